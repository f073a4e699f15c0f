"""Classic Rummy's terms, and what a seat sees of it."""

from dataclasses import dataclass
from typing import ClassVar

from games.rules.arrangements import Arrangement
from games.rules.cards import Cards
from games.rules.classic.melds import best_arrangement
from games.rules.classic.state import ClassicState, LaidMeld
from games.rules.seat_view import SeatView
from games.rules.variant import Variant


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicView(SeatView):
    rules: "ClassicRules"
    melds: tuple[LaidMeld, ...]
    opened: frozenset[int]
    turnovers: int


@dataclass(frozen=True, slots=True)
class ClassicRules(Variant):
    id: str
    name: str
    about: str = ""

    family: ClassVar[str] = "classic"
    table_sizes: ClassVar[tuple[int, ...]] = (2, 3, 4, 5, 6)
    targets: ClassVar[tuple[int, ...]] = (100, 500)

    def decks(self, players: int) -> int:
        return 1 if players <= 4 else 2

    def hand_size(self, players: int) -> int:
        return 10 if players == 2 else 7 if players <= 4 else 6

    def deal(self, deck: Cards, players: int = 2, leader: int = 0) -> ClassicState:
        return ClassicState.dealt(self, deck, players, leader)

    def view(
        self, state: ClassicState, seat: int | None, scores: tuple[int, ...], target: int
    ) -> ClassicView:
        laid = {"melds": state.melds, "opened": state.opened, "turnovers": state.turnovers}
        return ClassicView.of(state, seat, scores, target, rules=self, **laid)

    def arrange(self, held: Cards) -> Arrangement:
        return best_arrangement(held)
