"""What Classic and Rummy 500 have in common: melds that lie face up on the table."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from games.rules import moves
from games.rules.arrangements import Arrangement
from games.rules.cards import DECK, JOKER, Card, Cards, faces
from games.rules.melding.laying import Laying
from games.rules.melding.plans import arrangement
from games.rules.moves import Action, Move
from games.rules.seat_view import SeatView
from games.rules.state import HandState, Phase
from games.rules.variant import Variant

LAYING = (Action.MELD, Action.LAYOFF)


@dataclass(frozen=True, slots=True)
class LaidMeld:
    owner: int
    cards: Cards  # in table order, each joker with its meaning: `JK=4C`


class MeldingRules(Variant):
    __slots__ = ()

    jokers: bool
    last_discard: bool
    meld_first: bool
    table_sizes: ClassVar[tuple[int, ...]] = (2, 3, 4, 5, 6)
    if TYPE_CHECKING:

        @property
        def ace_high(self) -> bool: ...

    @property
    @abstractmethod
    def values(self) -> Mapping[Card, int]:
        """What each card counts in the hand."""

    def points(self, held: Cards) -> int:
        return sum(map(self.values.__getitem__, held))

    def decks(self, players: int) -> int:
        return 1 if players <= 4 else 2

    def all_cards(self, players: int) -> Cards:
        return (DECK + (JOKER, JOKER) * self.jokers) * self.decks(players)

    def arrange(self, held: Cards) -> Arrangement:
        return arrangement(held, self.values, self.ace_high)

    def laying(
        self, held: Cards, melds: tuple[LaidMeld, ...], seat: int | None, owed: Card | None = None
    ) -> Laying:
        may_lay_off = not self.meld_first or any(meld.owner == seat for meld in melds)
        table = tuple(meld.cards for meld in melds)
        return Laying(held, table, self.ace_high, self.last_discard, may_lay_off, owed)


@dataclass(frozen=True, slots=True, kw_only=True)
class MeldingView(SeatView):
    rules: MeldingRules
    melds: tuple[LaidMeld, ...]

    @property
    def laying(self) -> Laying:
        return self.rules.laying(self.hand, self.melds, self.seat)

    @property
    def points_held(self) -> int:
        return self.rules.points(self.hand)

    def ways_to_lay(self, selection: Cards) -> list[Move]:
        """Each legal meld or lay-off of exactly these cards, for each meaning of their jokers."""
        return self.laying.ways(selection) if self.legal and self.phase is Phase.DISCARD else []


@dataclass(frozen=True, slots=True, kw_only=True)
class MeldingState(HandState):
    rules: MeldingRules
    melds: tuple[LaidMeld, ...] = ()

    @property
    def laying(self) -> Laying:
        return self.rules.laying(self.held, self.melds, self.to_move)

    @property
    def can_take_back(self) -> bool:
        return not self.result and bool(self.log) and self.log[-1].move.action in LAYING

    def completed(self, move: Move) -> Move:
        """Names the jokers, where they can stand for only one thing."""
        if move.action not in LAYING or JOKER not in move.cards:
            return move
        self._kept_after(faces(move.cards))
        return self.laying.only_way(move)

    def _discards(self) -> list[Move]:
        if len(self.held) == 1:
            return [moves.discard(self.held[0])]
        return [moves.discard(card) for card in dict.fromkeys(self.held) if card != self.taken]

    def _lay(self, move: Move) -> Self:
        self._kept_after(faces(move.cards))
        after = self.laying.after(move)
        owners = (*(meld.owner for meld in self.melds), self.to_move)
        melds = tuple(map(LaidMeld, owners, after.table))
        return self._after(move, hands=self._holding(after.held), melds=melds)
