"""A position as its mover saw it, with the moves on offer. It is made from the view alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.bots.pile_memory import PileMemory
from games.rules.arrangements import Arrangement
from games.rules.cards import Card, Cards
from games.rules.moves import DRAW_DISCARD, DRAW_STOCK, Action, Move
from games.rules.seat_view import SeatView
from games.rules.state import Phase
from games.tables.presenters import words
from games.tables.presenters.families import family_of


@dataclass(frozen=True, kw_only=True)
class OtherSeat:
    name: str
    size: int
    taken: Cards  # from the pile, and still held
    thrown: Cards


@dataclass(frozen=True)
class WholeMove:
    notation: str
    label: str
    note: str
    id: str  # where pressing a pile makes the move


@dataclass(frozen=True, kw_only=True)
class Position:
    told: str
    stakes: Sequence[str]
    others: Sequence[OtherSeat]
    own_thrown: Cards
    stock: int
    face_up: Sequence[tuple[str, Cards]]
    laid: Sequence[Cards]
    wild: Collection[Card]
    hand: Arrangement
    drawn: Card | None
    counter: str
    count: int
    verbs: Sequence[tuple[str, str]]  # what can be done with a chosen card
    moves: Sequence[WholeMove]
    draws_stock: bool
    takes_upcard: bool


def label_of(move: Move, view: SeatView) -> str:
    if move.action is Action.DRAW_DISCARD and not move.then:
        values = {"card": words.card_name(view.pile[-move.depth]), "count": move.depth}
        deep = _("Take %(count)d, down to the %(card)s")
        return (deep if move.depth > 1 else _("Take the %(card)s")) % values
    laid = family_of(view.rules).laid(view)
    return capfirst(words.advice(move, (meld for __, meld in laid)))


def _told(view: SeatView, names: Sequence[str], stand_in_moves: Collection[int]) -> str:
    """The turn before, and the mover's own so far."""
    turns = words.turns_of(view.log, stand_in_moves)[-1 if view.phase is Phase.DRAW else -2 :]
    told = (words.turn_told(turn, names, view.seat) for turn in turns)
    return " ".join(told) or _("The cards have just been dealt, and you lead.")


def position_of(
    view: SeatView, names: Sequence[str], stand_in_moves: Collection[int] = ()
) -> Position:
    family, memory, own = family_of(view.rules), PileMemory(view), view.to_move
    offer = family.offer(view, moving=True)
    verbs = {
        Action.DISCARD: _("Discard"),
        Action.KNOCK: _("Discard and knock"),
        Action.DECLARE: _("Discard and declare"),
    }
    with_a_card = [move for move in view.legal if move.action in verbs and move.cards]
    whole = [move for move in view.legal if move not in with_a_card]
    notes = {button.id: button.note for button in offer.buttons}
    ids = {DRAW_STOCK: "draw-stock", DRAW_DISCARD: "draw-discard"}
    face_up = family.face_up(view)
    whole_pile_shows = any(cards == view.pile for __, cards in face_up)
    return Position(
        told=_told(view, names, stand_in_moves),
        stakes=[*offer.stakes, *filter(None, [offer.warning])],
        others=[
            OtherSeat(
                name=names[seat],
                size=size,
                taken=tuple(memory.shown[seat]),
                thrown=tuple(memory.thrown[seat]),
            )
            for seat, size in enumerate(view.hand_sizes)
            if seat != own and seat not in offer.out
        ],
        own_thrown=() if whole_pile_shows else tuple(memory.thrown[own]),
        stock=view.stock_size,
        face_up=face_up,
        laid=[meld for __, meld in family.laid(view)],
        wild=offer.wild,
        hand=view.arrangement,
        drawn=view.log[-1].drawn if view.phase is Phase.DISCARD else None,
        counter=family.counter,
        count=family.count(view),
        verbs=[each for each in verbs.items() if any(m.action is each[0] for m in with_a_card)],
        draws_stock=DRAW_STOCK in whole,
        takes_upcard=DRAW_DISCARD in whole,
        moves=[
            WholeMove(
                str(move), label_of(move, view), notes.get(move.action, ""), ids.get(move, "")
            )
            for move in sorted(
                whole, key=lambda move: (move != DRAW_STOCK, move.action, move.depth)
            )
        ],
    )
