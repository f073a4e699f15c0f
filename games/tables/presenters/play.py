"""A hand in play, from one seat's view."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _

from games.bots.claims import claim_from_json
from games.play import lesson, seating
from games.play.models import Seat
from games.play.table_state import TableState
from games.rules import moves
from games.rules.cards import Card
from games.rules.moves import Action, Move, parse_move
from games.rules.seat_view import SeatView
from games.rules.state import Phase
from games.tables.presenters import words
from games.tables.presenters.families import family_of
from games.tables.presenters.families.base import Meld, Offer
from games.tables.presenters.hand import OwnHand, own_hand
from games.tables.presenters.seats import Sitter

MOVES_SHOWN = 30  # enough for five opponents' turns


@dataclass(frozen=True)
class Place:
    sitter: Sitter
    cards: int
    to_move: bool
    drew: str


@dataclass(frozen=True)
class Status:
    earlier: Sequence[str]  # the turns before the latest, since the reader's own
    latest: str
    notice: str = ""


@dataclass(frozen=True)
class Guidance:
    """What to do now, with the move that a hint or the lesson points at and why."""

    prompt: str
    move: Move | None = None
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Play:
    phase: str
    middle: str
    selects_many: bool
    counter: str
    offer: Offer
    melds: Sequence[tuple[Meld, Sitter]]
    own: Place | None
    others: Sequence[Place]
    hand: OwnHand | None
    stock: int
    upcard: Card | None
    can_draw: bool
    can_take: bool
    hints: bool
    status: Status
    guidance: Guidance
    log: str  # the latest moves as JSON, for the browser to act out
    moved: str  # the cards in them


def _since_own_move(view: SeatView, stand_in_moves: Sequence[int]) -> int:
    """Where in the log the moves begin that the reader has not made, or a watcher's latest turn."""
    start = len(view.log)
    while start and len(view.log) - start < MOVES_SHOWN:
        mover = view.log[start - 1].seat
        if mover == view.seat and start - 1 not in stand_in_moves:
            break
        if view.seat is None and mover != view.log[-1].seat:
            break
        start -= 1
    return start


def status_of(now: TableState, view: SeatView, names: Sequence[str]) -> Status:
    by_bots = now.hand.stand_in_moves
    start = min(_since_own_move(view, by_bots), max(0, len(view.log) - 1))
    turns = words.turns_of(view.log, by_bots, start)
    *earlier, latest = [words.turn_told(turn, names, view.seat) for turn in turns] or [""]
    own = now.seat(view.seat)
    if own and own.timeouts and not own.away and turns and turns[-1].seat == own.number:
        return Status(earlier, f"{_('Your time ran out.')} {latest}")
    stood_in = [
        turn.seat for turn in turns[:-1] if turn.by_stand_in and not now.seats[turn.seat].away
    ]
    if view.seat in stood_in:
        return Status(earlier, latest, _("A bot played your last turn."))
    if stood_in:
        return Status(
            earlier, latest, _("A bot played for %(name)s.") % {"name": names[stood_in[-1]]}
        )
    return Status(earlier, latest)


def _prompt(now: TableState, view: SeatView, offer: Offer, names: Sequence[str]) -> str:
    own = now.seat(view.seat)
    if not now.people:
        return _("The table is paused until someone is back.")
    if own and own.away:
        resigned = seating.has_resigned(now, own)
        return _("You have resigned.") if resigned else _("A bot is keeping your seat.")
    if view.to_move != view.seat:
        return _("Waiting for %(name)s.") % {"name": names[view.to_move]}
    if view.phase is Phase.DISCARD:
        return offer.prompt
    if moves.PASS in view.legal:
        return _("Take the %(card)s, or pass.") % {"card": words.card_name(view.pile[-1])}
    if moves.DRAW_DISCARD in view.legal:
        return _("Draw from the stock or take the discard.")
    return _("Draw from the stock.")


def _guidance(now: TableState, view: SeatView, offer: Offer, names: Sequence[str]) -> Guidance:
    own = now.seat(view.seat)
    if now.hand.policy.guided:
        step = lesson.step(view.log)
        return Guidance(_(step.task), step.move, _(step.teaching))
    if own and own.hint:
        move = parse_move(own.hint["move"])
        onto = offer.melds[move.meld - 1].cards if move.meld else ()
        prompt = _("The Expert would %(move)s.") % {"move": words.advice(move, onto)}
        return Guidance(prompt, move, claim_from_json(own.hint["claim"]).sentence(translation))
    new_to_it = own and own.player and view.rules.id not in own.player.games_met
    note = family_of(view.rules).surprises(view.rules) if new_to_it else ""
    return Guidance(_prompt(now, view, offer, names), note=note)


def _places(view: SeatView, sitters: Sequence[Sitter]) -> list[Place]:
    """From the reader's seat round the table."""
    source = {Action.DRAW_STOCK: _("drew from stock"), Action.DRAW_DISCARD: _("took the discard")}
    recent = (event for event in view.log[-MOVES_SHOWN:] if event.move.action in source)
    drew = {event.seat: source[event.move.action] for event in recent}
    places = [
        Place(sitter, view.hand_sizes[n], n == view.to_move, drew.get(n, ""))
        for n, sitter in enumerate(sitters)
    ]
    return places[view.seat or 0 :] + places[: view.seat or 0]


def _log(view: SeatView, start: int) -> list[tuple[int, int, str, Sequence[str]]]:
    latest = list(enumerate(view.log))[max(0, start - 1) :]
    return [
        (n, each.seat, each.move.action, each.move.cards or [each.drawn or ""])
        for n, each in latest
    ]


def play_of(now: TableState, seat: Seat | None, sitters: Sequence[Sitter]) -> Play:
    view, family = now.view(seat.number if seat else None), family_of(now.match.rules)
    moving = seat is not None and view.to_move == seat.number and not seat.away
    if not moving:
        view = replace(view, legal=())
    elif now.hand.policy.guided:
        view = replace(view, legal=(lesson.step(view.log).move,))
    names = [sitter.name for sitter in sitters]
    offer = family.offer(view, moving=moving)
    guidance = _guidance(now, view, offer, names)
    if now.hand.policy.guided and guidance.move and guidance.move.action is not Action.DISCARD:
        buttons = [
            replace(each, enabled=False) if each.id == "throw" else each for each in offer.buttons
        ]
        offer = replace(offer, buttons=buttons)
    places, log = _places(view, sitters), _log(view, _since_own_move(view, now.hand.stand_in_moves))
    hand = None
    if seat and seat.player:
        advised = guidance.move.cards if guidance.move else ()
        hand = own_hand(view, seat.player.sort, seat.order.split(), offer.flags, advised)
    return Play(
        phase=view.phase.value if moving else "waiting",
        middle=family.middle,
        selects_many=family.selects_many,
        counter=family.counter,
        offer=offer,
        melds=[(meld, sitters[meld.owner]) for meld in offer.melds],
        own=places[0] if seat else None,
        others=places[1:] if seat else places,
        hand=hand,
        stock=view.stock_size,
        upcard=view.upcard,
        can_draw=moves.DRAW_STOCK in view.legal,
        can_take=moves.DRAW_DISCARD in view.legal,
        hints=moving and now.hand.policy.hints,
        status=status_of(now, view, names),
        guidance=guidance,
        log=json.dumps(log, separators=(",", ":")),
        moved=" ".join(dict.fromkeys(card for *__, cards in log for card in cards)),
    )
