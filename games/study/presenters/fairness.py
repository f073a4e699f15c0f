"""A player's own deals and draws, beside their opponents' and what chance allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.bots.fairness import KINDS, SIDES, Tally, tally_in
from games.bots.statistics import added
from games.study.statistics import Counts

_MARGIN = 15  # percent of a bar, on each side of the range


@dataclass(frozen=True)
class Side:
    name: str
    tally: Tally

    @property
    def seen(self) -> int:
        return round(self.tally.seen)

    @property
    def place(self) -> int:
        """In percent, along a bar whose middle is the range."""
        low, high = self.tally.range
        along = (self.tally.seen - low) / (high - low) if high > low else 0.5
        return round(min(max(_MARGIN + (100 - 2 * _MARGIN) * along, 2), 98))


@dataclass(frozen=True)
class Comparison:
    title: str
    sides: Sequence[Side]


@dataclass(frozen=True)
class FairnessRecord:
    hands: int
    comparisons: Sequence[Comparison]

    @property
    def is_usual(self) -> bool:
        return all(side.tally.is_usual for each in self.comparisons for side in each.sides)


def record_of(counts: Counts) -> FairnessRecord | None:
    total = added(*(each["ever"] for game in counts.values() for each in game.values()))
    titles = (
        _("Pairs dealt that could grow into a meld"),
        _("Jokers dealt"),
        _("Draws that were a joker, or melded with two cards in hand"),
    )
    names = dict(zip(SIDES, (_("You"), _("Your opponents")), strict=True))
    comparisons = [
        Comparison(title, [Side(name, tally_in(total, side, kind)) for side, name in names.items()])
        for kind, title in zip(KINDS, titles, strict=True)
        if any(tally_in(total, side, kind).mean for side in SIDES)
    ]
    return FairnessRecord(round(total["shuffled"]), comparisons) if "shuffled" in total else None
