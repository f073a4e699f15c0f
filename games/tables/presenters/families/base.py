"""What a family of games tells the table, in terms that every template and script understands."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from games.rules.cards import Card, Cards
from games.rules.moves import Move
from games.tables.presenters.words import signed


@dataclass(frozen=True)
class Choice:
    """What a button says and does while one card is selected."""

    label: str
    move: str
    asks: bool = False  # the button's question comes first


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    key: str  # its shortcut
    enabled: bool
    name: str = "play"  # `play` acts on the cards ticked; `move` is a whole move
    value: str = ""
    path: str = ""  # an action other than a move
    note: str = ""  # under the label
    asks: bool = False  # it only opens the offer's question
    primary: bool = False
    optimistic: bool = False  # its answer shows nothing new, so a further tap may wait behind it
    sends: str = ""  # the id of where the selected cards go; dropping them there presses it
    takes: int = 1  # so many cards, at least
    choices: Mapping[Card, Choice] = field(default_factory=dict)  # "" is for no card selected

    @property
    def choices_json(self) -> str:
        return json.dumps({card: asdict(choice) for card, choice in self.choices.items()})


def discard_button(*, enabled: bool) -> Button:
    return Button("throw", _("Discard"), "x", enabled, value="discard", sends="discard")


@dataclass(frozen=True)
class Question:
    """Asked before a move that gives something up."""

    title: str
    text: str
    anyway: Button
    better: Choice | None = None


@dataclass(frozen=True)
class Way:
    """One meaning of a move that could have several."""

    move: str
    cards: Cards  # what its jokers stand for
    makes: str
    field: str = "move"  # of the form


@dataclass(frozen=True)
class GroupKind:
    label: str
    melded: bool


@dataclass(frozen=True)
class Figure:
    """A number on a seat's tag, beside its score."""

    value: int
    label: str


@dataclass(frozen=True)
class Flag:
    """A word on a card in the hand."""

    mark: str
    label: str
    spoken: str


@dataclass(frozen=True)
class Meld:
    number: int
    owner: int
    cards: Cards
    name: str
    fits: Cards  # those of the reader's cards that could be laid off on it now
    is_staged: bool = False
    is_open: bool = True  # to the reader's lay-offs
    frees_joker: bool = False  # for a card that the reader holds


@dataclass(frozen=True)
class Pile:
    """In a game where it is taken whole."""

    size: int
    is_frozen: bool
    under: Card | None  # the card that froze it, which shows beneath the top one


@dataclass(frozen=True, kw_only=True)
class Offer:
    """The family's part of a hand in play, for one seat."""

    buttons: Sequence[Button]
    prompt: str  # what to do once a card has been drawn
    draw_prompt: str = ""  # where there is more to say than which piles are open
    idle_prompt: str = ""  # where the reader has no turn to wait for
    question: Question | None = None
    count: int | None = None  # where it is not the best arrangement's deadwood
    flags: Mapping[Card, Flag] = field(default_factory=dict)
    wild: Collection[Card] = ()
    group_kind: Callable[[Cards], GroupKind] | None = None  # where the player makes groups
    figures: Mapping[int, Figure] = field(default_factory=dict)  # by seat
    out: Collection[int] = ()  # seats that take no more turns in this hand
    melds: Sequence[Meld] = ()
    stakes: Sequence[str] = ()
    warning: str = ""
    staged: str | None = None  # in a game that stages moves: the steps so far
    proposal: str = ""  # what a tap on the discard pile stages
    progress: str = ""  # toward a first meld
    moment: str = ""  # something to celebrate, since the reader's last move
    pile: Pile | None = None
    stack_of: Callable[[Card], int] | None = None  # where a large hand is stacked: a card's place
    middle: object = None  # whatever else the family's own template shows


@dataclass(frozen=True, kw_only=True)
class ShownHand:
    seat: int
    label: str
    count: int
    melds: Sequence[tuple[Cards, Cards]] = ()  # each with the cards laid off on it
    loose: Cards = ()
    parts: Sequence[tuple[str, str]] = ()  # of its count: each figure, and what it is for

    @property
    def figure(self) -> str:
        return signed(self.count)


@dataclass(frozen=True)
class ScoreBreakdown:
    """The cards that the rules lay face up, and the sum that gives the points."""

    hands: Sequence[ShownHand]
    terms: Sequence[tuple[str, str]]  # some figures, and what they are for
    winner_scores: bool = True


class Family(ABC):
    """Its methods take that family's own views, states and variants."""

    middle: str  # the template for the middle of the table
    selects_many = False

    @property
    @abstractmethod
    def counter(self) -> str:
        """The name of the hand's unmelded total."""

    @abstractmethod
    def offer(self, view: Any, *, moving: bool) -> Offer: ...

    @abstractmethod
    def breakdown(self, state: Any) -> ScoreBreakdown:
        """Of a hand that ended with a score."""

    @abstractmethod
    def keys(self, rules: Any) -> list[tuple[str, str]]:
        """The shortcuts that not every game has."""

    def count(self, view: Any) -> int:
        """The figure that `counter` names."""
        return int(view.arrangement.deadwood)

    def with_staged(self, view: Any, staged: Move) -> tuple[Any, Offer]:
        """The view as those steps would leave it, and what is on offer then."""
        return view, self.offer(view, moving=True)

    def moment(self, state: Any) -> str:
        """A word for a hand's end, in place of the outcome's usual one."""
        return ""

    def ways(self, view: Any, tried: Move, staged: Move | None) -> Sequence[Way]:
        """What a move that was refused for being unclear could mean."""
        return ()

    def wild(self, state: Any) -> Collection[Card]:
        return ()

    def face_up(self, state: Any) -> Sequence[tuple[str, Cards]]:
        """For a replay: what lies beside the stock, each with its name."""
        return [(_("Top discard"), state.pile[-1:])]

    def laid(self, state: Any) -> Sequence[tuple[int, Cards]]:
        """The melds on the table in the order laid, each with its owner."""
        return ()

    def surprises(self, rules: Any) -> str:
        """What to tell someone who knows the family, at their first hand of this game."""
        return ""
