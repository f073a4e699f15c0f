"""How a hand ends."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    KNOCK = "knock"
    UNDERCUT = "undercut"
    GIN = "gin"
    BIG_GIN = "big gin"
    OUT = "out"
    RUMMY = "rummy"
    VOID = "void"
    STOCK = "stock"  # Rummy 500 or Canasta with nobody out
    CONCEALED = "concealed"
    DECLARED = "declared"
    DROPPED = "dropped"


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    winner: int | None
    points: int  # the winner's
    scores: tuple[int, ...] = ()  # for each seat, in a game where others than the winner score

    def seat_scores(self, players: int) -> tuple[int, ...]:
        """What the hand adds to each seat's total, which may be negative."""
        return self.scores or tuple(self.points * (seat == self.winner) for seat in range(players))

    def as_json(self) -> dict[str, object]:
        scores = {"scores": list(self.scores)} if self.scores else {}
        return {
            "outcome": self.outcome.value,
            "winner": self.winner,
            "points": self.points,
            **scores,
        }


VOID = Result(Outcome.VOID, None, 0)


@dataclass(frozen=True, slots=True)
class FinalScore:
    """A seat's line on a match's last score sheet."""

    points: int
    game_bonus: int
    hand_bonus: int

    @property
    def total(self) -> int:
        return self.points + self.game_bonus + self.hand_bonus
