"""The gin engine, for Arcade, standard and Oklahoma alike."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.cards import VALUE, Card, Cards, without
from games.rules.errors import Fault, IllegalMove
from games.rules.gin.melds import deadwood
from games.rules.gin.showdown import Showdown, show_down
from games.rules.moves import Action, Move
from games.rules.state import HandState, Phase

if TYPE_CHECKING:
    from games.rules.gin.variant import GinRules

DEAD_STOCK = 2  # where the pile is not turned over, these last cards are never drawn
MOST_A_CARD_COUNTS = 10


def knock_limit(rules: GinRules, first_upcard: Card) -> int:
    if not rules.upcard_sets_stakes:
        return rules.knock_limit
    return 0 if first_upcard[0] == "A" else VALUE[first_upcard]


def multiplier(rules: GinRules, first_upcard: Card) -> int:
    doubles = rules.upcard_sets_stakes and rules.spades_double
    return 2 if doubles and first_upcard[1] == "S" else 1


@dataclass(frozen=True, slots=True, kw_only=True)
class GinState(HandState):
    rules: GinRules
    showdown: Showdown | None = None

    @property
    def knock_limit(self) -> int:
        return knock_limit(self.rules, self.first_upcard)

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            return self._draws()
        rules, limit = self.rules, self.knock_limit
        free = [card for card in self.held if card != self.taken]
        legal = [moves.discard(card) for card in free]
        left = deadwood(self.held, rules)
        if rules.knocks_by_discarding and left - MOST_A_CARD_COUNTS <= limit:
            legal += [
                moves.knock(card)
                for card in free
                if deadwood(without(self.held, [card]), rules) <= limit
            ]
        if rules.big_gin and left <= (0 if rules.knocks_by_discarding else limit):
            legal.append(moves.KNOCK)
        return legal

    def _draws(self) -> list[Move]:
        # Until the first turn has ended, the log holds only passes.
        if self.turns or not self.rules.offers_first_upcard:
            return [moves.DRAW_STOCK, moves.DRAW_DISCARD]
        return [moves.DRAW_DISCARD, moves.PASS] if len(self.log) < 2 else [moves.DRAW_STOCK]

    def _play(self, move: Move) -> Self:
        match move.action:
            case Action.DRAW_STOCK | Action.DRAW_DISCARD:
                if self.phase is Phase.DRAW and Move(move.action) not in self._draws():
                    raise IllegalMove(
                        Fault.UPCARD_ON_OFFER
                        if move.action is Action.DRAW_STOCK
                        else Fault.UPCARD_PASSED
                    )
                return self._draw(move)
            case Action.PASS:
                if self.phase is not Phase.DRAW or move not in self._draws():
                    raise IllegalMove(Fault.NOTHING_TO_PASS)
                return self._after(move, to_move=1 - self.to_move)
            case Action.DISCARD:
                spent = not self.rules.turns_pile_over and len(self.stock) <= DEAD_STOCK
                return self._discard(move)._next_turn(stock_spent=spent)
            case Action.KNOCK:
                return self._knock(move)
            case Action.DROP | Action.DECLARE:
                raise IllegalMove(Fault.NOT_IN_THIS_GAME)
        raise IllegalMove(Fault.MELDS_STAY_IN_HAND)

    def _knock(self, move: Move) -> Self:
        if move.cards and not self.rules.knocks_by_discarding:
            raise IllegalMove(Fault.KNOCK_KEEPS_ALL)
        kept = self._kept_after(move.cards)
        if not move.cards and not self.rules.big_gin:
            raise IllegalMove(Fault.NO_BIG_GIN)
        after = self._discard(move) if move.cards else self._after(move)
        self._check_deadwood(kept)
        showdown = show_down(
            self.rules,
            self.to_move,
            kept,
            self.hands[1 - self.to_move],
            multiplier(self.rules, self.first_upcard),
        )
        return after._ended(showdown.result, showdown=showdown)

    def _check_deadwood(self, kept: Cards) -> None:
        left, limit = deadwood(kept, self.rules), self.knock_limit
        if left and self.rules.knocks_by_discarding and kept == self.held:
            raise IllegalMove(Fault.KNOCK_NEEDS_CARD)
        if left and not limit:
            by_upcard = self.rules.upcard_sets_stakes
            raise IllegalMove(Fault.ACE_ALLOWS_GIN_ONLY if by_upcard else Fault.STRAIGHT_GIN)
        if left > limit:
            raise IllegalMove(Fault.TOO_MUCH_DEADWOOD, limit=limit, left=left)
