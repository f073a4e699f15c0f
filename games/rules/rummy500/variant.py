"""Rummy 500's terms, and what a seat sees of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from games.rules.cards import VALUE_WITH_JOKER, Card, Cards, face, meanings
from games.rules.melding import options
from games.rules.melding.engine import MeldingRules, MeldingView
from games.rules.melding.laying import Laying
from games.rules.moves import Action
from games.rules.options import HANDS, Option
from games.rules.rummy500.state import LaidCard, Rummy500State
from games.rules.seats import HandSeat
from games.rules.wording import gettext_noop as _

_VALUES = {card: 15 if card[0] == "A" else value for card, value in VALUE_WITH_JOKER.items()}
_FIVES = {card: 5 if value < 10 else value for card, value in _VALUES.items()}


def _other_way_round(option: Option) -> Option:
    return replace(option, phrases=dict(reversed(list(option.phrases.items()))))


_CHOICES = (
    options.CARDS,
    _other_way_round(options.JOKERS),
    _other_way_round(options.LAST_DISCARD),
    options.MELD_FIRST,
    Option(
        "fives",
        _("Card values"),
        {False: _("cards count their number"), True: _("low cards count 5")},
    ),
    Option(
        "top_must_meld",
        _("Taking the top discard"),
        {False: _("the top discard may be kept"), True: _("the top discard must be laid")},
    ),
    HANDS,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rummy500View(MeldingView):
    rules: "Rummy500Rules"
    laid: tuple[tuple[LaidCard, ...], ...]  # for each meld, card for card
    laid_points: tuple[int, ...]
    owed: Card | None  # the buried card that the seat to move must lay next

    @property
    def laying(self) -> Laying:
        return self.rules.laying(self.hand, self.melds, self.seat, self.owed)

    @property
    def depths(self) -> tuple[int, ...]:
        """Each number of cards that the seat may take from the pile now."""
        return tuple(sorted(m.depth for m in self.legal if m.action is Action.DRAW_DISCARD))


@dataclass(frozen=True, slots=True)
class Rummy500Rules(MeldingRules):
    id: str
    name: str
    about: str = ""
    picture: str = ""
    cards: int | None = None
    jokers: bool = True
    last_discard: bool = False
    meld_first: bool = False
    fives: bool = False
    top_must_meld: bool = False
    hands: int | None = None

    family: ClassVar[str] = "rummy500"
    scores_every_seat: ClassVar[bool] = True

    @property
    def ace_high(self) -> bool:
        return True

    @property
    def targets(self) -> tuple[int, ...]:
        return (500, 250, 1000)

    @property
    def choices(self) -> tuple[Option, ...]:
        return _CHOICES

    @property
    def values(self) -> Mapping[Card, int]:
        return _FIVES if self.fives else _VALUES

    @property
    def low_ace(self) -> int:
        return 5 if self.fives else 1

    def laid_value(self, card: Card, meld: Cards) -> int:
        """What the card scores as it is laid, `meld` being the meld with it in."""
        if card[0] == "A":
            ranks = {each[0] for each in meanings(meld)}
            if "2" in ranks and "K" not in ranks:
                return self.low_ace
        return self.values[face(card)]

    def is_deep(self, depth: int) -> bool:
        return depth != 1 or self.top_must_meld

    def hand_size(self, players: int) -> int:
        return self.cards or (13 if players == 2 else 7)

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> Rummy500State:
        return Rummy500State.dealt(self, deck, players, leader, laid_points=(0,) * players)

    def view(
        self, state: Rummy500State, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> Rummy500View:
        table = {"melds": state.melds, "laid": state.laid, "laid_points": state.laid_points}
        return Rummy500View.of(state, seat, scores, target, rules=self, owed=state.owed, **table)
