"""The Rummy 500 engine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.cards import Card, Cards
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.engine import MeldingState
from games.rules.melding.laying import Laying
from games.rules.moves import Action, Move
from games.rules.results import Outcome, Result
from games.rules.state import MAX_TURNS, Event, Phase

if TYPE_CHECKING:
    from games.rules.rummy500.variant import Rummy500Rules


@dataclass(frozen=True, slots=True)
class DeepDraw(Event):
    """`drawn` is the buried card."""

    above: Cards = ()

    @property
    def taken(self) -> Cards:
        return (self.drawn, *self.above) if self.drawn else ()


@dataclass(frozen=True, slots=True)
class LaidCard:
    card: Card  # a joker with its meaning
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Tally:
    laid: int
    held: int

    @property
    def score(self) -> int:
        return self.laid - self.held


@dataclass(frozen=True, slots=True, kw_only=True)
class Rummy500State(MeldingState):
    rules: Rummy500Rules
    laid: tuple[tuple[LaidCard, ...], ...] = ()  # for each meld, card for card
    laid_points: tuple[int, ...]
    owed: Card | None = None  # the buried card, until it is laid

    @property
    def laying(self) -> Laying:
        return self.rules.laying(self.held, self.melds, self.to_move, self.owed)

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return tuple(map(Tally, self.laid_points, map(self.rules.points, self.hands)))

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            depths = filter(self._may_take, range(1, len(self.pile) + 1))
            return [moves.DRAW_STOCK, *map(moves.draw_deep, depths)]
        return ([] if self.owed else self._discards()) + self.laying.moves()

    def _may_take(self, depth: int) -> bool:
        if not self.rules.is_deep(depth):
            return True
        laying = self.rules.laying(self.held + self.pile[-depth:], self.melds, self.to_move)
        return any(laying.moves_with(self.pile[-depth]))

    def _play(self, move: Move) -> Self:
        match move.action:
            case Action.DRAW_DISCARD if self.rules.is_deep(move.depth):
                return self._draw_deep(move)
            case Action.DRAW_STOCK | Action.DRAW_DISCARD:
                return self._draw(move)
            case Action.MELD | Action.LAYOFF:
                after = self._lay(move)._credited(move)
                return after if after.held else after._scored(self.to_move)
            case Action.DISCARD:
                return self._end_turn(move)
        raise IllegalMove(Fault.NOT_IN_THIS_GAME)

    def _draw_deep(self, move: Move) -> Self:
        if self.phase is not Phase.DRAW:
            raise IllegalMove(Fault.ALREADY_DRAWN)
        if not 1 <= move.depth <= len(self.pile):
            raise IllegalMove(Fault.PILE_DEPTH, size=len(self.pile))
        taken = self.pile[-move.depth :]
        if not self._may_take(move.depth):
            fault = Fault.CANNOT_LAY_BURIED if move.depth > 1 else Fault.CANNOT_LAY_TOP
            raise IllegalMove(fault, card=taken[0])
        return replace(
            self,
            log=(*self.log, DeepDraw(self.to_move, move, taken[0], public=True, above=taken[1:])),
            hands=self._holding(self.held + taken),
            pile=self.pile[: -move.depth],
            owed=taken[0],
            phase=Phase.DISCARD,
        )

    def _credited(self, move: Move) -> Self:
        """Fixes the value of the cards that the move has just laid."""
        index = (move.meld or len(self.melds)) - 1
        meld, points = self.melds[index].cards, list(self.laid_points)
        fresh = [LaidCard(c, self.to_move, self.rules.laid_value(c, meld)) for c in move.cards]
        points[self.to_move] += sum(each.points for each in fresh)
        every = [*(self.laid[index] if move.meld else ()), *fresh]
        ordered = tuple(sorted(every, key=lambda each: meld.index(each.card)))
        laid = (*self.laid[:index], ordered, *self.laid[index + 1 :])
        return replace(self, laid=laid, laid_points=tuple(points), owed=None)

    def _end_turn(self, move: Move) -> Self:
        if self.owed:
            raise self.laying.owing()
        after = self._discard(move)
        if not after.hands[self.to_move]:
            return after._scored(self.to_move)
        return after._scored(None) if not after.stock or after.turns >= MAX_TURNS else after

    def _scored(self, out: int | None) -> Self:
        scores = tuple(tally.score for tally in self.tallies)
        if out is None:
            return self._ended(Result(Outcome.STOCK, None, 0, scores))
        return self._ended(Result(Outcome.OUT, out, scores[out], scores))
