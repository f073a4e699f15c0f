"""What a game's coach says of a position: the ground for hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Protocol

from games.rules.cards import Card, Cards
from games.rules.moves import Move
from games.rules.wording import ENGLISH, Translator, card_name


@dataclass(frozen=True, slots=True)
class Option:
    move: Move
    # Expected points, scaled by what they mean for the match. Only differences mean anything.
    worth: float
    chance: float | None = None  # of winning the match, where a move on offer would settle it


@dataclass(frozen=True, slots=True)
class Belief:
    """What the coach thinks that the next player holds."""

    seat: int
    chances: Mapping[Card, float]  # of at least one copy


@dataclass(frozen=True)
class Claim(ABC):
    """A reason that can be checked, kept as a code and plain values until it is shown.

    Stored reviews hold the code and the names of the fields, so neither may ever change. A field
    named `card` belongs to the better move, and one named `other` to the move that it is set
    against.
    """

    code: ClassVar[str]
    caption: ClassVar[str] = ""  # of the cards that it shows

    def sentence(self, words: Translator = ENGLISH) -> str:
        return self._template(words) % self._placeholders(words)

    @property
    def shown(self) -> Cards:
        """The cards that the claim is about, for a page to show."""
        return ()

    def as_json(self) -> dict[str, Any]:
        values = {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in asdict(self).items()
        }
        return {"code": self.code, "values": values}

    @abstractmethod
    def _template(self, words: Translator) -> str: ...

    def _placeholders(self, words: Translator) -> dict[str, object]:
        return {
            name: card_name(value, words) if name in ("card", "other") else value
            for name, value in asdict(self).items()
        }


class Coach(Protocol):
    """A family's `coach` module. Views and rules are that family's own."""

    def appraise(self, view: Any, also: Move | None = None) -> list[Option]: ...
    def beliefs(self, view: Any) -> Belief: ...
    def compare(self, view: Any, better: Move, other: Move) -> Claim | None: ...
    def describe(self, view: Any, move: Move) -> Claim | None: ...
    def live_draws(self, hand: Cards, view: Any) -> Cards: ...
    def penalty(self, hand: Cards, view: Any) -> int: ...
    def strength(self, hand: Cards, view: Any) -> float: ...
