"""The one interface through which the site knows a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from games.rules import moves
from games.rules.arrangements import Arrangement
from games.rules.cards import DECK, Card, Cards
from games.rules.errors import Fault, Malformed, quoted
from games.rules.options import HANDS, Option, OptionValue
from games.rules.results import FinalScore
from games.rules.seat_view import SeatView
from games.rules.seats import HandSeat
from games.rules.state import HandState
from games.rules.wording import ENGLISH, Translator

if TYPE_CHECKING:
    from games.rules.match import MatchState


class Variant(ABC):
    """A frozen dataclass whose fields are its rules. A family of games is one subclass."""

    __slots__ = ()

    id: str  # permanent: different rules get a new one
    name: str
    about: str
    picture: str  # three cards that stand for it
    family: ClassVar[str]  # picks the presenter, the bots and the coach
    table_sizes: ClassVar[tuple[int, ...]]
    scores_every_seat: ClassVar[bool] = False  # so totals can be negative
    losers_pay: ClassVar[bool] = False  # so a hand's scores add up to nothing
    lowest_wins: ClassVar[bool] = False  # so a match's totals are what each has paid
    never_held: ClassVar[frozenset[Card]] = frozenset()  # They are laid out as soon as they come.
    at_home_in: str = ""  # the language whose speakers know it best
    # A game that an older reader would misjudge has a later format, with or without house rules.
    record_format: ClassVar[int] = 1
    if TYPE_CHECKING:

        @property
        def hands(self) -> int | None:
            """The scored hands in a match, if that and not a target ends it."""

    # Options

    @property
    @abstractmethod
    def targets(self) -> tuple[int, ...]:
        """The usual one first."""

    @property
    @abstractmethod
    def choices(self) -> tuple[Option, ...]:
        """All that a table may choose. Each is a field of the variant, under the same name."""

    @property
    def house_rules(self) -> tuple[Option, ...]:
        return tuple(option for option in self.choices if not option.match_choice)

    @property
    def match_choices(self) -> tuple[Option, ...]:
        return tuple(option for option in self.choices if option.match_choice)

    @property
    def options(self) -> dict[str, OptionValue]:
        """The choices that differ from the usual, as `with_options` takes them."""
        return self._unusual(self.choices)

    @property
    def house_options(self) -> dict[str, OptionValue]:
        """The options that change a hand, and so go in its record."""
        return self._unusual(self.house_rules)

    def _unusual(self, among: tuple[Option, ...]) -> dict[str, OptionValue]:
        chosen = ((option, getattr(self, option.name)) for option in among)
        return {option.name: value for option, value in chosen if value != option.usual}

    def option(self, name: str) -> Option:
        for option in self.choices:
            if option.name == name:
                return option
        raise Malformed(Fault.NO_SUCH_OPTION, option=quoted(name))

    def with_options(self, options: Mapping[str, Any]) -> Self:
        for name, value in options.items():
            self.option(name).check(value)
        return replace(self, **options) if options else self  # type: ignore[type-var]

    def summary(self, words: Translator = ENGLISH) -> list[str]:
        """A phrase for each unusual choice, but for those that `match_phrase` tells."""
        return [
            self.option(name).phrase(value, words)
            for name, value in self.options.items()
            if not self.option(name).ends_match
        ]

    # What the match so far changes in a hand. Each is a field, and a key of the hand's record.

    @property
    def hand_terms(self) -> dict[str, Any]:
        """This hand's, as JSON."""
        return {}

    def next_hand_terms(self, match: "MatchState") -> dict[str, Any]:
        return {}

    def with_hand_terms(self, given: Mapping[str, Any], players: int) -> Self:
        """Takes its own keys from a record or a stored hand. Raises Malformed if they are wrong."""
        return self

    def seen_from(self, seat: int) -> Self:
        """The same hand's terms, with the seats numbered from that one."""
        return self

    # A hand
    def parse_move(self, text: str) -> moves.Move:
        """Raises Malformed."""
        return moves.parse_move(text)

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
    def view(
        self, state: Any, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> SeatView:
        """All that the seat may know of a state that this variant dealt."""

    def shows_hand(self, move: moves.Move) -> bool:
        """Whether the move is legal only with certain cards left in the hand."""
        return False

    @abstractmethod
    def arrange(self, held: Cards) -> Arrangement:
        """The best way to meld the cards."""

    # A match

    def sides(self, players: int) -> tuple[tuple[int, ...], ...]:
        """The seats that win and lose together. Partners always have the same score."""
        return tuple((seat,) for seat in range(players))

    def side_of(self, seat: int, players: int) -> tuple[int, ...]:
        return next(side for side in self.sides(players) if seat in side)

    def side_totals(self, totals: Sequence[int], seat: int) -> list[int]:
        """One for each side, that seat's first."""
        in_order = [*totals[seat:], *totals[:seat]]
        return in_order[: len(self.sides(len(totals)))]

    def has_partners(self, players: int) -> bool:
        return len(self.sides(players)) < players

    def match_phrase(self, target: int, words: Translator = ENGLISH) -> str:
        """How the match ends: "to 100", "3 hands"."""
        if self.hands:
            return HANDS.phrase(self.hands, words)
        return words.gettext("to %(target)d") % {"target": target}

    @property
    def short_match(self) -> Self:
        """The usual rules, in a match that strangers will sit through."""
        return self.with_options({HANDS.name: 3}) if HANDS in self.choices else self

    def lasting(self, hands: int) -> Self:
        """A match of so many hands, even in a game whose tables have no such choice."""
        return replace(self, hands=hands)  # type: ignore[type-var]

    def is_full_match(self, target: int) -> bool:
        """False for one that was made short, which counts on no board of matches won."""
        return target >= self.targets[0] and HANDS.name not in self.options

    def dealt_in(self, match: "MatchState") -> tuple[int, ...]:
        return tuple(range(match.players))

    def totals(self, match: "MatchState") -> tuple[int, ...]:
        hands = [result.seat_scores(match.players) for result in match.results]
        return tuple(sum(hand[seat] for hand in hands) for seat in range(match.players))

    def next_leader(self, match: "MatchState") -> int:
        return match.hands_scored % match.players

    def ends(self, match: "MatchState") -> bool:
        """Level leaders play on."""
        totals = match.side_scores
        reached = match.hands_scored >= self.hands if self.hands else max(totals) >= match.target
        return reached and totals.count(max(totals)) == 1

    def finishing_order(self, match: "MatchState") -> tuple[int, ...]:
        """Each seat's place as the match stands, from 1. Partners and level sides share one."""
        sides = match.side_scores
        return tuple(1 + sum(other > total for other in sides) for total in match.scores)

    def final_scores(self, match: "MatchState") -> list[FinalScore]:
        """The last score sheet. Its bonuses never count toward the target."""
        return [FinalScore(total, 0, 0) for total in match.scores]
