"""A hand in play, from one seat's view."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.bots.claims import claim_from_json
from games.bots.families import bot_family_of
from games.play import seating
from games.play.models import Seat
from games.play.table_state import TableState
from games.rules import moves
from games.rules.cards import Card, Cards, faces
from games.rules.moves import Action, Move
from games.rules.seat_view import SeatView
from games.rules.seats import HandSeat
from games.rules.state import Phase
from games.tables.presenters import words
from games.tables.presenters.families import family_of
from games.tables.presenters.families.base import Button, Figure, Meld, Offer, Way
from games.tables.presenters.hand import OwnHand, own_hand
from games.tables.presenters.seats import SeatDisplay

STATUS_ROOM = 85  # characters
MOVES_SHOWN = 30  # enough for five opponents' turns


@dataclass(frozen=True)
class Place:
    seat_display: SeatDisplay
    cards: int
    to_move: bool
    drew: str
    figure: Figure | None
    out: bool


@dataclass(frozen=True)
class Status:
    earlier: Sequence[str]  # the turns before the latest, since the reader's own
    latest: str
    notice: str = ""

    @property
    def has_more(self) -> bool:
        """Than a small screen's status line can hold."""
        return bool(self.earlier) or len(self.notice + self.latest) > STATUS_ROOM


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
    melds: Sequence[tuple[Meld, SeatDisplay]]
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
    ways: Sequence[Way]

    @property
    def advised(self) -> str:
        return (
            str(self.guidance.move.steps[0]) if self.guidance.move and not self.offer.staged else ""
        )


def _reader(table_state: TableState, view: SeatView) -> Seat | None:
    return None if view.seat is None else table_state.dealt_in[view.seat]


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


def status_of(table_state: TableState, view: SeatView, names: Sequence[str]) -> Status:
    by_bots = table_state.hand.stand_in_moves
    start = min(_since_own_move(view, by_bots), max(0, len(view.log) - 1))
    turns = words.turns_of(view.log, by_bots, start)
    strict = table_state.match.policy.strict
    told = [words.turn_told(turn, names, view.seat, strict=strict) for turn in turns]
    *earlier, latest = told or [""]
    own = _reader(table_state, view)
    if own and own.timeouts and not own.away and turns and turns[-1].seat == view.seat:
        return Status(earlier, " ".join([_("Your time ran out."), latest]))
    stood_in = [
        turn.seat
        for turn in turns[:-1]
        if turn.by_stand_in and not table_state.dealt_in[turn.seat].away
    ]
    if strict:
        missed = _("Your time ran out. Three in a row lose the match.")
        return Status(earlier, latest, missed if view.seat in stood_in else "")
    if view.seat in stood_in:
        return Status(earlier, latest, _("A bot played your last turn."))
    if stood_in:
        return Status(
            earlier, latest, _("A bot played for %(name)s.") % {"name": names[stood_in[-1]]}
        )
    return Status(earlier, latest)


def _prompt(table_state: TableState, view: SeatView, offer: Offer, names: Sequence[str]) -> str:
    own = _reader(table_state, view)
    if not table_state.people:
        return _("The table is paused until someone is back.")
    if table_state.match.paused_at:
        return _("The match is paused.")
    if own and own.is_awaited:
        return _("The others are waiting for you.")
    if table_state.mover.is_awaited:
        return _("%(name)s has left. Wait, or let a bot stand in.") % {"name": names[view.to_move]}
    if own and own.away:
        gave_up = seating.has_given_up(table_state, own)
        return _("You have given the match up.") if gave_up else _("A bot is keeping your seat.")
    if view.to_move != view.seat:
        sentence = (
            _("%(name)s is thinking.")
            if table_state.match.thinking_since
            else _("Waiting for %(name)s.")
        )
        waiting = sentence % {"name": names[view.to_move]}
        return f"{offer.idle_prompt} {waiting}".strip()
    if view.phase is Phase.DISCARD or offer.staged:
        return offer.prompt
    if offer.draw_prompt:
        return offer.draw_prompt
    if moves.PASS in view.legal:
        return _("Take the %(card)s, or pass.") % {"card": words.card_name(view.pile[-1])}
    if moves.DRAW_DISCARD in view.legal:
        return _("Draw from the stock or take the discard.")
    return _("Draw from the stock.")


def _guidance(
    table_state: TableState, view: SeatView, offer: Offer, names: Sequence[str]
) -> Guidance:
    own = _reader(table_state, view)
    if table_state.hand.policy.guided:
        step = bot_family_of(view.rules).lesson.step(view.log)
        return Guidance(_(step.task), step.move, _(step.teaching))
    if own and own.hint:
        move = table_state.match.rules.parse_move(own.hint["move"])
        laid = (meld for __, meld in family_of(view.rules).laid(view))
        prompt = _("The coach would %(move)s.") % {"move": words.advice(move, laid)}
        return Guidance(prompt, move, claim_from_json(own.hint["claim"]).sentence(translation))
    new_to_it = own and own.player and view.rules.id not in own.player.games_met
    note = family_of(view.rules).surprises(view.rules) if new_to_it else ""
    return Guidance(_prompt(table_state, view, offer, names), note=note)


def _places(view: SeatView, offer: Offer, seat_displays: Sequence[SeatDisplay]) -> list[Place]:
    """From the reader's seat round the table."""
    source = {Action.DRAW_STOCK: _("drew from stock"), Action.DRAW_DISCARD: _("took the discard")}
    recent = (event for event in view.log[-MOVES_SHOWN:] if event.move.action in source)
    drew = {event.seat: source[event.move.action] for event in recent}
    places = [
        Place(
            seat_display,
            view.hand_sizes[n],
            to_move=n == view.to_move,
            drew=pgettext("a seat's label", "dropped")
            if n in offer.out
            else drew.get(HandSeat(n), ""),
            figure=offer.figures.get(n),
            out=n in offer.out,
        )
        for n, seat_display in enumerate(seat_displays)
    ]
    return places[view.seat or 0 :] + places[: view.seat or 0]


def _log(table_state: TableState, view: SeatView) -> list[tuple[int, int, str, Sequence[str]]]:
    start, seats = _since_own_move(view, table_state.hand.stand_in_moves), table_state.hand.dealt_in
    return [
        (n, seats[each.seat], step.action, faces(step.cards) or [each.drawn or ""])
        for n, each in list(enumerate(view.log))[max(0, start - 1) :]
        for step in each.move.steps
    ]


def _only_for(move: Move, buttons: Sequence[Button]) -> list[Button]:
    """In a lesson, no other button is lit."""
    return [
        each if each.value.startswith(move.action) else replace(each, enabled=False)
        for each in buttons
    ]


def _yet_to_stage(move: Move, staged: Move | None) -> Cards:
    """The cards of the move's next step."""
    steps = move.steps[len(staged.steps) if staged else 0 :]
    return steps[0].cards if steps else ()


def play_of(
    table_state: TableState,
    seat: Seat | None,
    seat_displays: Sequence[SeatDisplay],
    tried: Move | None = None,
) -> Play:
    """`tried` is a move that has just been refused."""
    view, family = (
        table_state.view(seat.number if seat else None),
        family_of(table_state.match.rules),
    )
    seat_displays, guided = (
        table_state.hand.of_dealt_in(seat_displays),
        table_state.hand.policy.guided,
    )
    moving = seat is table_state.mover and not (
        table_state.mover.away or table_state.match.paused_at
    )
    if not moving:
        view = replace(view, legal=())
    elif guided:
        view = replace(view, legal=(bot_family_of(view.rules).lesson.step(view.log).move,))
    names = [seat_display.name for seat_display in seat_displays]
    staged = view.rules.parse_move(seat.staged) if moving and seat and seat.staged else None
    shown, offer = (
        family.with_staged(view, staged) if staged else (view, family.offer(view, moving=moving))
    )
    if table_state.forbids_signals:
        offer = replace(offer, buttons=[each for each in offer.buttons if each.id != "take-back"])
    guidance = _guidance(table_state, view, offer, names)
    if guided and guidance.move and not staged:
        offer = replace(offer, buttons=_only_for(guidance.move, offer.buttons))
    places, log, hand = _places(view, offer, seat_displays), _log(table_state, view), None
    if (own := _reader(table_state, view)) and own.player:
        advised = _yet_to_stage(guidance.move, staged) if guidance.move else ()
        hand = own_hand(shown, offer, own.player.sort, own.order, advised)
    return Play(
        phase=shown.phase.value if moving else "waiting",
        middle=family.middle,
        selects_many=family.selects_many,
        counter=family.counter,
        offer=offer,
        melds=[(meld, seat_displays[meld.owner]) for meld in offer.melds],
        own=places[0] if own else None,
        others=places[1:] if own else places,
        hand=hand,
        stock=view.stock_size,
        upcard=shown.upcard,
        can_draw=moves.DRAW_STOCK in shown.legal,
        can_take=moves.DRAW_DISCARD in shown.legal or bool(offer.proposal),
        hints=moving and table_state.hand.policy.hints,
        status=status_of(table_state, view, names),
        guidance=guidance,
        log=json.dumps(log, separators=(",", ":")),
        moved=" ".join(dict.fromkeys(card for *__, cards in log for card in cards)),
        ways=family.ways(view, tried, staged) if tried and moving else (),
    )
