"""The Classic Rummy engine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.cards import total
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.engine import LAYING, MeldingState
from games.rules.moves import Action, Move
from games.rules.results import Outcome, Result
from games.rules.state import MAX_TURNOVERS, Phase

if TYPE_CHECKING:
    from games.rules.classic.variant import ClassicRules


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicState(MeldingState):
    rules: ClassicRules
    opened: frozenset[int] = frozenset()  # seats that laid in an earlier turn: no Rummy for them

    @property
    def penalties(self) -> tuple[int, ...]:
        """What each seat holds. The winner scores their sum, doubled for Rummy."""
        return tuple(map(total, self.hands))

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            return [moves.DRAW_STOCK, moves.DRAW_DISCARD]
        return self._discards() + self.laying.moves()

    def _play(self, move: Move) -> Self:
        match move.action:
            case Action.DRAW_STOCK | Action.DRAW_DISCARD:
                return self._draw(move)
            case Action.MELD | Action.LAYOFF:
                after = self._lay(move)
                return after if after.held else after._gone_out(self.to_move)
            case Action.DISCARD:
                return self._end_turn(move)
            case Action.KNOCK:
                raise IllegalMove(Fault.NO_KNOCKING)
            case Action.PASS:
                raise IllegalMove(Fault.NO_PASSING)
        raise IllegalMove(Fault.NOT_IN_THIS_GAME)

    def _end_turn(self, move: Move) -> Self:
        seat = self.to_move
        after = self._discard(move)
        if not after.hands[seat]:
            return after._gone_out(seat)
        if self.log[-1].move.action in LAYING:
            after = replace(after, opened=self.opened | {seat})
        return after._next_turn(stock_spent=not self.stock and self.turnovers == MAX_TURNOVERS)

    def _gone_out(self, seat: int) -> Self:
        if seat in self.opened or not self.rules.rummy_doubles:
            return self._ended(Result(Outcome.OUT, seat, sum(self.penalties)))
        return self._ended(Result(Outcome.RUMMY, seat, 2 * sum(self.penalties)))
