"""The engine of Rommé and Rami."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules import moves
from games.rules.cards import JOKER
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.engine import LaidMeld
from games.rules.moves import Action, Move
from games.rules.results import Outcome, Result
from games.rules.romme import listing
from games.rules.romme.draft import RommeDraft
from games.rules.state import MAX_TURNOVERS, Event, HandState, Phase

if TYPE_CHECKING:
    from games.rules.romme.variant import RommeRules


@dataclass(frozen=True, slots=True, kw_only=True)
class RommeState(HandState):
    rules: RommeRules
    melds: tuple[LaidMeld, ...] = ()
    opened_earlier: frozenset[int] = frozenset()  # than this turn

    @property
    def draft(self) -> RommeDraft:
        return self.rules.draft(self.to_move, self.held, self)

    @property
    def can_take_back(self) -> bool:
        laid = bool(self.log) and self.log[-1].move.action in RommeDraft.ways_to_lay
        return laid and not self.result

    def owed_by(self, seat: int) -> int:
        """Before any doubling."""
        is_open = any(meld.owner == seat for meld in self.melds)
        return self.rules.payment(self.hands[seat], is_open=is_open)

    def completed(self, move: Move) -> Move:
        """Names the jokers, where they can stand for only one thing."""
        if all(JOKER not in step.cards or step.action is Action.DISCARD for step in move.steps):
            return move
        draft, steps = self.draft, []
        for step in move.steps:
            steps.append(draft.only_reading(step) if JOKER in step.cards else step)
            draft = draft.after(steps[-1])
        return moves.joined(steps)

    def legal_moves(self) -> list[Move]:
        if self.phase is Phase.OVER:
            return []
        if self.phase is Phase.DRAW:
            return [moves.DRAW_STOCK, *listing.takings(self.draft)]
        return [
            *map(moves.discard, listing.discards(self.held, self.taken)),
            *listing.layings(self.draft),
        ]

    def _play(self, move: Move) -> Self:
        if move == moves.DRAW_STOCK:
            return self._draw(move)
        if move.action is Action.DISCARD and not move.then:
            return self._end_turn(move)
        if move == moves.DRAW_DISCARD and self.phase is Phase.DRAW and not self.rules.free_discard:
            if not listing.takings(self.draft):
                raise listing.why_no_taking(self.draft)
            raise IllegalMove(Fault.SAY_HOW_TO_LAY, card=self.pile[-1])
        draft = self.draft.made(move)
        top = self.pile[-1] if move.action is Action.DRAW_DISCARD else None
        return replace(
            self,
            log=(*self.log, Event(self.to_move, move, top, public=True)),
            hands=self._holding(draft.held),
            melds=draft.melds,
            pile=draft.pile,
            phase=Phase.DISCARD,
            # Twins cannot be told apart.
            taken=self.taken if top is None else None if top in self.held else top,
        )

    def _end_turn(self, move: Move) -> Self:
        after = self._discard(move)
        if move.cards[0] not in listing.discards(self.held, self.taken):
            raise IllegalMove(Fault.JOKER_GOES_LAST)
        if not after.hands[self.to_move]:
            return after._gone_out(self.to_move)
        after = replace(after, opened_earlier=frozenset(meld.owner for meld in self.melds))
        is_last = after.turnovers == MAX_TURNOVERS or len(after.pile) < 2
        return after._next_turn(stock_spent=not after.stock and is_last)

    def _gone_out(self, out: int) -> Self:
        doubled = out not in self.opened_earlier
        paid = [self.owed_by(seat) * (1 + doubled) for seat in range(len(self.hands))]
        scores = tuple(sum(paid) if seat == out else -each for seat, each in enumerate(paid))
        return self._ended(
            Result(Outcome.RUMMY if doubled else Outcome.OUT, out, sum(paid), scores)
        )
