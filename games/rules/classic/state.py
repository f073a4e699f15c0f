"""The Classic Rummy engine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.cards import Cards, total
from games.rules.classic.melds import as_meld, fits, melds_in
from games.rules.errors import Fault, IllegalMove
from games.rules.moves import Action, Move
from games.rules.results import Outcome, Result
from games.rules.state import HandState, Phase

if TYPE_CHECKING:
    from games.rules.classic.variant import ClassicRules

MAX_TURNOVERS = 2


@dataclass(frozen=True, slots=True)
class LaidMeld:
    owner: int
    cards: Cards


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicState(HandState):
    rules: ClassicRules
    melds: tuple[LaidMeld, ...] = ()
    opened: frozenset[int] = frozenset()  # seats that laid in an earlier turn: no Rummy for them

    @property
    def turnovers(self) -> int:
        return sum(event.turned_over for event in self.log)

    @property
    def can_take_back(self) -> bool:
        return bool(self.log) and self.log[-1].move.action in (Action.MELD, Action.LAYOFF)

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            return [moves.DRAW_STOCK, moves.DRAW_DISCARD]
        if len(self.held) == 1:
            return [moves.discard(self.held[0])]
        different = dict.fromkeys(self.held)
        return [
            *(moves.discard(card) for card in different if card != self.taken),
            *(moves.meld(meld) for meld in melds_in(self.held) if len(meld) < len(self.held)),
            *(
                moves.layoff(card, number)
                for number, meld in enumerate(self.melds, 1)
                for card in different
                if fits(card, meld.cards)
            ),
        ]

    def _play(self, move: Move) -> Self:
        match move.action:
            case Action.DRAW_STOCK | Action.DRAW_DISCARD:
                return self._draw(move)
            case Action.MELD | Action.LAYOFF:
                return self._lay(move)
            case Action.DISCARD:
                return self._end_turn(move)
            case Action.KNOCK:
                raise IllegalMove(Fault.NO_KNOCKING)
        raise IllegalMove(Fault.NO_PASSING)

    def _lay(self, move: Move) -> Self:
        kept = self._kept_after(move.cards)
        melds = list(self.melds)
        if move.meld is None:
            if not (laid := as_meld(move.cards)):
                raise IllegalMove(Fault.NOT_A_MELD)
            melds.append(LaidMeld(self.to_move, laid))
        else:
            if not 1 <= move.meld <= len(melds):
                raise IllegalMove(Fault.NO_SUCH_MELD, number=move.meld)
            joined = melds[move.meld - 1]
            if not (laid := as_meld(joined.cards + move.cards)):
                raise IllegalMove(Fault.DOES_NOT_FIT, card=move.cards[0])
            melds[move.meld - 1] = LaidMeld(joined.owner, laid)
        if not kept:
            raise IllegalMove(Fault.KEEP_A_DISCARD)
        return self._after(move, hands=self._holding(kept), melds=tuple(melds))

    def _end_turn(self, move: Move) -> Self:
        seat = self.to_move
        after = self._discard(move)
        if not after.hands[seat]:
            penalties = sum(map(total, after.hands))
            if seat in self.opened:
                return after._ended(Result(Outcome.OUT, seat, penalties))
            return after._ended(Result(Outcome.RUMMY, seat, 2 * penalties))
        if self.log[-1].move.action in (Action.MELD, Action.LAYOFF):
            after = replace(after, opened=self.opened | {seat})
        return after._next_turn(stock_spent=not self.stock and self.turnovers == MAX_TURNOVERS)
