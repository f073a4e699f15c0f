"""Where the coach believed the next player's cards to lie, as a grid of suits and ranks."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.bots.families import bot_family_of
from games.rules.cards import DECK, RANKS, SUITS
from games.rules.records import Record
from games.rules.state import HandState
from games.rules.wording import SUIT_NAMES
from games.tables.presenters.words import rank_letter

SHADES = (1, 25, 45, 70)  # the percentages at which each begins


@dataclass(frozen=True)
class Cell:
    percent: int
    held: bool

    @property
    def shade(self) -> int:
        return bisect(SHADES, self.percent)


@dataclass(frozen=True)
class SuitRow:
    suit: str
    name: str
    cells: Sequence[Cell]


@dataclass(frozen=True)
class Truth:
    """The mean of the coach's percentages, among the cards that it was unsure of."""

    on_held: int
    on_others: int


@dataclass(frozen=True, kw_only=True)
class Beliefs:
    name: str
    ranks: Sequence[str]
    rows: Sequence[SuitRow]
    with_truth: bool
    truth: Truth | None


def _truth(cells: Sequence[Cell]) -> Truth | None:
    unsure = [cell for cell in cells if 0 < cell.percent < 100]
    held, others = (
        [each.percent for each in unsure if each.held is side] for side in (True, False)
    )
    if not held or not others:
        return None
    return Truth(round(sum(held) / len(held)), round(sum(others) / len(others)))


def beliefs_at(
    record: Record, state: HandState, names: Sequence[str], *, with_truth: bool
) -> Beliefs:
    """From the view of the seat to move."""
    belief = bot_family_of(record.rules).coach.beliefs(record.view(state, state.to_move))
    held = state.hands[belief.seat] if with_truth else ()
    cells = {card: Cell(round(100 * belief.chances[card]), card in held) for card in DECK}
    return Beliefs(
        name=names[belief.seat],
        ranks=[rank_letter(rank) for rank in RANKS],
        rows=[
            SuitRow(suit.lower(), _(SUIT_NAMES[suit]), [cells[rank + suit] for rank in RANKS])
            for suit in SUITS
        ],
        with_truth=with_truth,
        truth=_truth(list(cells.values())),
    )
