"""Classic Rummy's terms, and what a seat sees of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from games.rules.arrangements import Arrangement
from games.rules.cards import JOKER, VALUE_WITH_JOKER, Card, Cards
from games.rules.classic.state import ClassicState
from games.rules.melding import options
from games.rules.melding.engine import MeldingRules, MeldingView
from games.rules.melding.melds import best_arrangement
from games.rules.options import HANDS, Option
from games.rules.seats import HandSeat


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicView(MeldingView):
    rules: "ClassicRules"
    opened: frozenset[int]
    turnovers: int


@dataclass(frozen=True, slots=True)
class ClassicRules(MeldingRules):
    id: str
    name: str
    about: str = ""
    picture: str = ""
    cards: int | None = None
    jokers: bool = False
    ace_high: bool = True
    last_discard: bool = True
    meld_first: bool = False
    rummy_doubles: bool = True
    hands: int | None = None

    family: ClassVar[str] = "classic"

    @property
    def targets(self) -> tuple[int, ...]:
        return (100, 500)

    @property
    def choices(self) -> tuple[Option, ...]:
        return (
            options.CARDS,
            options.JOKERS,
            options.ACE_HIGH,
            options.LAST_DISCARD,
            options.MELD_FIRST,
            options.RUMMY_DOUBLES,
            HANDS,
        )

    @property
    def values(self) -> Mapping[Card, int]:
        return VALUE_WITH_JOKER

    def hand_size(self, players: int) -> int:
        return self.cards or (10 if players == 2 else 7 if players <= 4 else 6)

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> ClassicState:
        return ClassicState.dealt(self, deck, players, leader)

    def view(
        self, state: ClassicState, seat: HandSeat | None, scores: tuple[int, ...], target: int
    ) -> ClassicView:
        laid = {"melds": state.melds, "opened": state.opened, "turnovers": state.turnovers}
        return ClassicView.of(state, seat, scores, target, rules=self, **laid)

    def arrange(self, held: Cards) -> Arrangement:
        if self.ace_high and JOKER not in held:
            return best_arrangement(held)
        return MeldingRules.arrange(self, held)
