"""What is counted in a player's hands, and the figures that follow from the counts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.bots.match_score import points_gained
from games.rules.state import HandState
from games.rules.wording import gettext_noop as _

Counts = Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Measure:
    """One count divided by another. Their names are stored."""

    count: str
    label: str
    among: str = "hands"
    percent: bool = False

    def of(self, counts: Counts) -> float | None:
        if not counts.get(self.among):
            return None
        return counts.get(self.count, 0) / counts[self.among] * (100 if self.percent else 1)


COMMON = (
    Measure("points", _("Points gained a hand")),
    Measure("won", _("Hands won"), percent=True),
)


@dataclass(frozen=True, slots=True)
class Statistics:
    """A family's own."""

    measures: Sequence[Measure]
    count: Callable[[Any, int], Counts]  # of a finished hand, for one seat

    def counts(self, end: HandState, seat: int) -> dict[str, float]:
        assert end.result
        points = points_gained(end.rules, end.result.seat_scores(len(end.hands)), seat)
        won = end.result.winner in end.rules.side_of(seat, len(end.hands)) and points > 0
        found = {"hands": 1, "points": points, "won": won, **self.count(end, seat)}
        return {name: float(value) for name, value in found.items() if value}


def added(*counts: Counts) -> dict[str, float]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return {name: round(value, 4) for name, value in total.items()}


def turns_taken(end: HandState, seat: int) -> int:
    return sum(event.seat == seat and event.drawn is not None for event in end.log)
