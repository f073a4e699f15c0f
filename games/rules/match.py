"""A match: hands played until one total reaches the target."""

from dataclasses import dataclass, replace
from typing import Self

from games.rules.results import Result
from games.rules.rulesets import GinRules, Rules

GAME_BONUS = 100
HAND_BONUS = 25


@dataclass(frozen=True, slots=True)
class FinalScore:
    points: int
    game_bonus: int
    hand_bonus: int

    @property
    def total(self) -> int:
        return self.points + self.game_bonus + self.hand_bonus


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    players: int = 2
    target: int = 100
    results: tuple[Result, ...] = ()

    def after(self, result: Result) -> Self:
        return replace(self, results=(*self.results, result))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(result.points for result in self.results if result.winner == seat)
            for seat in range(self.players)
        )

    @property
    def leader(self) -> int:
        """Who leads the next hand. The lead stays after a void one."""
        return sum(result.winner is not None for result in self.results) % self.players

    @property
    def winner(self) -> int | None:
        return next((seat for seat, score in enumerate(self.scores) if score >= self.target), None)

    def final_scores(self) -> list[FinalScore]:
        """The last score sheet. Its bonuses never count toward the target."""
        if not (isinstance(self.rules, GinRules) and self.rules.has_match_bonuses):
            return [FinalScore(score, 0, 0) for score in self.scores]
        won = [sum(result.winner == seat for result in self.results) for seat in (0, 1)]
        game_bonus = GAME_BONUS if all(won) else 2 * GAME_BONUS
        return [
            FinalScore(score, game_bonus if seat == self.winner else 0, HAND_BONUS * won[seat])
            for seat, score in enumerate(self.scores)
        ]
