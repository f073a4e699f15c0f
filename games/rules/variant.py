"""The one interface through which the site knows a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from games.rules.arrangements import Arrangement
from games.rules.cards import DECK, Cards
from games.rules.errors import Fault, Malformed, quoted
from games.rules.results import FinalScore, Outcome
from games.rules.seat_view import SeatView
from games.rules.state import HandState

if TYPE_CHECKING:
    from games.rules.match import Match


class Variant(ABC):
    """A frozen dataclass whose fields are its rules. A family of games is one subclass."""

    __slots__ = ()

    id: str  # permanent: different rules get a new one
    name: str
    about: str
    family: ClassVar[str]  # picks the presenter, the bots and the coach
    table_sizes: ClassVar[tuple[int, ...]]
    targets: ClassVar[tuple[int, ...]]  # the usual one first

    # Options

    @property
    def house_rules(self) -> Mapping[str, tuple[object, ...]]:
        """The fields that a table may choose, each with its values, the usual one first."""
        return {}

    def with_options(self, options: Mapping[str, Any]) -> Self:
        for name, value in options.items():
            # By type too, as JSON's 0 is not its false.
            if (type(value), value) not in [(type(v), v) for v in self.house_rules.get(name, ())]:
                raise Malformed(Fault.NO_SUCH_OPTION, option=quoted(f"{name}={value}"))
        return replace(self, **options) if options else self  # type: ignore[type-var]

    # A hand

    @abstractmethod
    def decks(self, players: int) -> int: ...

    @abstractmethod
    def hand_size(self, players: int) -> int: ...

    def all_cards(self, players: int) -> Cards:
        return DECK * self.decks(players)

    @abstractmethod
    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> HandState:
        """The state gives the moves on offer, applies them, and in the end holds the result."""

    @abstractmethod
    def view(self, state: Any, seat: int | None, scores: tuple[int, ...], target: int) -> SeatView:
        """All that the seat may know of a state that this variant dealt."""

    @abstractmethod
    def arrange(self, held: Cards) -> Arrangement:
        """The best way to meld the cards."""

    # A match

    def totals(self, match: "Match") -> tuple[int, ...]:
        hands = [result.seat_scores(match.players) for result in match.results]
        return tuple(sum(hand[seat] for hand in hands) for seat in range(match.players))

    def next_leader(self, match: "Match") -> int:
        return sum(result.outcome is not Outcome.VOID for result in match.results) % match.players

    def ends(self, match: "Match") -> bool:
        return max(match.scores) >= match.target

    def finishing_order(self, match: "Match") -> tuple[int, ...]:
        """Each seat's place as the match stands, from 1. Level seats share a place."""
        totals = match.scores
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    def final_scores(self, match: "Match") -> list[FinalScore]:
        """The last score sheet. Its bonuses never count toward the target."""
        return [FinalScore(total, 0, 0) for total in match.scores]
