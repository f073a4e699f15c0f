"""The Indian Rummy engine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.cards import Card
from games.rules.errors import Fault, IllegalMove
from games.rules.indian.counting import Grouping, HandCounter, best_grouping
from games.rules.indian.melds import wild_cards
from games.rules.moves import Action, Move
from games.rules.results import VOID, Outcome, Result
from games.rules.seats import HandSeat
from games.rules.state import MAX_TURNOVERS, HandState, Phase

if TYPE_CHECKING:
    from games.rules.indian.variant import IndianRules

FIRST_DROP = 20
MIDDLE_DROP = 40


@dataclass(frozen=True, slots=True)
class Payment:
    """A seat's part in a scored hand."""

    pays: int
    dropped: bool = False
    grouping: Grouping | None = None  # None unless the cards are shown
    halved: bool = False  # it never drew


@dataclass(frozen=True, slots=True, kw_only=True)
class IndianState(HandState):
    rules: IndianRules
    cut: Card
    has_drawn: frozenset[int] = frozenset()
    dropped: frozenset[int] = frozenset()
    payments: tuple[Payment, ...] = ()  # for each seat, once the hand is scored

    def drop_price(self, seat: int) -> int:
        return MIDDLE_DROP if seat in self.has_drawn else FIRST_DROP

    @property
    def _may_take_upcard(self) -> bool:
        return not self.turns or self.upcard not in wild_cards(self.cut)

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            return [moves.DRAW_STOCK, *[moves.DRAW_DISCARD] * self._may_take_upcard, moves.DROP]
        finishing = HandCounter(self.held, self.cut).declarations()
        return [
            *(moves.discard(card) for card in dict.fromkeys(self.held) if card != self.taken),
            *(moves.declare(card) for card in finishing if card != self.taken),
        ]

    def _play(self, move: Move) -> Self:
        match move.action:
            case Action.DRAW_STOCK | Action.DRAW_DISCARD:
                after = self._draw(move)
                if move.action is Action.DRAW_DISCARD and not self._may_take_upcard:
                    raise IllegalMove(Fault.JOKER_ON_PILE)
                return replace(after, has_drawn=self.has_drawn | {self.to_move})
            case Action.DISCARD:
                spent = not self.stock and self.turnovers == MAX_TURNOVERS
                after = self._discard(move)._past_droppers()._next_turn(stock_spent=spent)
                if after.result:
                    return after._ended(replace(VOID, scores=(0,) * len(self.hands)))
                return after
            case Action.DECLARE:
                after = self._discard(move)
                if refusal := HandCounter(self.held, self.cut).missing(move.cards[0]):
                    raise refusal
                return after._won(Outcome.DECLARED, self.to_move)
            case Action.DROP:
                return self._drop(move)
            case Action.MELD | Action.LAYOFF:
                raise IllegalMove(Fault.NOTHING_IS_LAID)
        raise IllegalMove(Fault.NOT_IN_THIS_GAME)

    def _drop(self, move: Move) -> Self:
        if self.phase is not Phase.DRAW:
            raise IllegalMove(Fault.DROP_BEFORE_DRAWING)
        after = self._after(move, dropped=self.dropped | {self.to_move})._past_droppers()
        if len(after.dropped) + 1 < len(self.hands):
            return after
        return after._won(Outcome.DROPPED, after.to_move)

    def _past_droppers(self) -> Self:
        seat = self.to_move
        while seat in self.dropped:
            seat = HandSeat((seat + 1) % len(self.hands))
        return self if seat == self.to_move else replace(self, to_move=seat)

    def _won(self, outcome: Outcome, winner: int) -> Self:
        payments = tuple(self._payment(seat, outcome) for seat in range(len(self.hands)))
        won = sum(payment.pays for payment in payments)
        scores = tuple(won if seat == winner else -each.pays for seat, each in enumerate(payments))
        return self._ended(Result(outcome, winner, won, scores), payments=payments)

    def _payment(self, seat: int, outcome: Outcome) -> Payment:
        if seat in self.dropped:
            return Payment(self.drop_price(seat), dropped=True)
        if outcome is Outcome.DROPPED:
            return Payment(0)
        grouping, halved = best_grouping(self.hands[seat], self.cut), seat not in self.has_drawn
        return Payment(grouping.count // (1 + halved), grouping=grouping, halved=halved)
