"""An Expert's judgement, as its own move and as the coach's figure for every other."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from games.bots.advice import Option
from games.rules.moves import Move
from games.rules.opening.engine import OpeningView
from games.rules.state import Phase


class Evaluation(ABC):
    view: OpeningView

    @abstractmethod
    def worth(self, move: Move) -> float:
        """Of any legal move, with the rest of the turn played well."""

    @abstractmethod
    def _after_drawing(self) -> Option: ...

    def best(self) -> Option:
        if self.view.phase is Phase.DISCARD:
            return self._after_drawing()
        return best_of({move: self.worth(move) for move in self.view.legal})

    def options(self, also: Move | None = None) -> list[Option]:
        """The Expert compares only a few plans, so no other may stand above its own."""
        best = self.best()
        others = dict.fromkeys(m for m in (*self.view.legal, also) if m and m != best.move)
        rated = (Option(move, min(self.worth(move), best.worth)) for move in others)
        return [best, *sorted(rated, key=lambda each: -each.worth)]


def best_of(worths: Mapping[Move, float]) -> Option:
    return Option(*max(worths.items(), key=lambda each: each[1]))
