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


@dataclass(frozen=True, slots=True)
class Result:
    outcome: Outcome
    winner: int | None
    points: int

    def as_json(self) -> dict[str, object]:
        return {"outcome": self.outcome.value, "winner": self.winner, "points": self.points}


VOID = Result(Outcome.VOID, None, 0)
