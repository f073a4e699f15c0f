"""A puzzle, and its line of JSON: an unfinished hand record with a few keys more."""

import json
from dataclasses import asdict, dataclass
from typing import Any, Self

from games.bots.puzzles.themes import Theme
from games.rules.records import Record, parse_record


@dataclass(frozen=True, slots=True)
class Candidate:
    move: str
    value: float  # in points, against the solution's
    margin: float  # of that, at 95%
    deals: int
    accepted: bool


@dataclass(frozen=True, slots=True)
class Puzzle:
    record: Record  # its unseen cards lie at random
    theme: Theme
    candidates: tuple[Candidate, ...]  # every legal move, the solution first
    rating: int  # a first guess

    @property
    def solution(self) -> str:
        return self.candidates[0].move

    @property
    def accepted(self) -> list[str]:
        return [each.move for each in self.candidates if each.accepted]

    @property
    def wrong(self) -> list[str]:
        """The nearest first."""
        return [each.move for each in self.candidates if not each.accepted]

    def as_json(self) -> dict[str, Any]:
        return self.record.as_json() | {
            "solution": self.solution,
            "theme": self.theme.value,
            "rating": self.rating,
            "candidates": [asdict(each) for each in self.candidates],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        candidates = tuple(Candidate(**each) for each in data["candidates"])
        return cls(parse_record(json.dumps(data)), Theme(data["theme"]), candidates, data["rating"])
