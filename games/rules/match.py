"""A match: the results of its hands so far. Its variant says what they add up to."""

from dataclasses import dataclass, replace
from typing import Self

from games.rules.gin.variant import GAME_BONUS, HAND_BONUS
from games.rules.results import FinalScore, Result
from games.rules.variant import Variant

__all__ = ["GAME_BONUS", "HAND_BONUS", "FinalScore", "Match"]


@dataclass(frozen=True, slots=True)
class Match:
    rules: Variant
    players: int = 2
    target: int = 100
    results: tuple[Result, ...] = ()

    def after(self, result: Result) -> Self:
        return replace(self, results=(*self.results, result))

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rules.totals(self)

    @property
    def leader(self) -> int:
        """Who leads the next hand."""
        return self.rules.next_leader(self)

    @property
    def places(self) -> tuple[int, ...]:
        return self.rules.finishing_order(self)

    @property
    def winner(self) -> int | None:
        """None until the match has ended."""
        return self.places.index(1) if self.rules.ends(self) else None

    def final_scores(self) -> list[FinalScore]:
        return self.rules.final_scores(self)
