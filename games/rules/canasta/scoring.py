"""What a side scores."""

from dataclasses import dataclass

from games.rules.canasta.melds import MIXED_BONUS, NATURAL_BONUS, bonus, points
from games.rules.cards import Cards

GOING_OUT, CONCEALED = 100, 200
RED_THREE, ALL_RED_THREES = 100, 800
# The least that a first meld is worth, and the total below which that holds.
MINIMUMS = {15: 0, 50: 1500, 90: 3000, 120: float("inf")}


def minimum_at(total: int) -> int:
    return next(minimum for minimum, below in MINIMUMS.items() if total < below)


@dataclass(frozen=True, slots=True)
class Tally:
    melds: tuple[Cards, ...]
    red_threes: int
    held: Cards = ()
    going_out: int = 0

    @property
    def melded(self) -> int:
        return sum(map(points, self.melds))

    @property
    def natural(self) -> int:
        return sum(bonus(meld) == NATURAL_BONUS for meld in self.melds)

    @property
    def mixed(self) -> int:
        return sum(bonus(meld) == MIXED_BONUS for meld in self.melds)

    @property
    def for_red_threes(self) -> int:
        worth = ALL_RED_THREES if self.red_threes == 4 else RED_THREE * self.red_threes
        return worth if self.melds else -worth

    @property
    def score(self) -> int:
        bonuses = sum(map(bonus, self.melds)) + self.for_red_threes + self.going_out
        return self.melded + bonuses - points(self.held)
