"""The Classic Rummy engine."""

from dataclasses import dataclass, replace
from typing import Self

from games.rules import moves
from games.rules.cards import Cards, card_name, total
from games.rules.classic_melds import as_meld, fits, melds_in
from games.rules.errors import IllegalMove
from games.rules.moves import Action, Move
from games.rules.results import Outcome, Result
from games.rules.rulesets import ClassicRules
from games.rules.state import HandState, Phase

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
                raise IllegalMove("There is no knocking in Classic Rummy: play out all your cards.")
        raise IllegalMove("There is no passing in Classic Rummy.")

    def _lay(self, move: Move) -> Self:
        kept = self._kept_after(move.cards)
        melds = list(self.melds)
        if move.meld is None:
            if not (laid := as_meld(move.cards)):
                raise IllegalMove(
                    "A meld is three or four cards of one rank, or three or more in a row in one "
                    "suit."
                )
            melds.append(LaidMeld(self.to_move, laid))
        else:
            if not 1 <= move.meld <= len(melds):
                raise IllegalMove(f"There is no meld {move.meld} on the table.")
            joined = melds[move.meld - 1]
            if not (laid := as_meld(joined.cards + move.cards)):
                raise IllegalMove(f"The {card_name(move.cards[0])} doesn't fit that meld.")
            melds[move.meld - 1] = LaidMeld(joined.owner, laid)
        if not kept:
            raise IllegalMove("You must keep a card to discard.")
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
