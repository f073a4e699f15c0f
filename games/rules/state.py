"""What every game's hand has in common: the cards, the turn, drawing and discarding."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self

from games.rules.cards import Card, Cards, without
from games.rules.errors import Fault, IllegalMove
from games.rules.moves import Action, Move
from games.rules.results import VOID, Result
from games.rules.seats import HandSeat

if TYPE_CHECKING:
    from games.rules.variant import Variant

MAX_TURNS = 300
MAX_TURNOVERS = 2  # in the games that turn the pile over, but for Arcade


class Phase(StrEnum):
    DRAW = "draw"
    DISCARD = "discard"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Event:
    """A move, and what came of it. Only its mover sees what it drew, unless it is `public`."""

    seat: HandSeat
    move: Move
    drawn: Card | None = None
    turned_over: bool = False  # the discard pile became the stock as this turn ended
    public: bool = False

    def as_others_see_it(self) -> Event:
        """Built afresh, so that a card in any field of any kind of event is left out."""
        return self if self.public else Event(self.seat, self.move, turned_over=self.turned_over)

    @property
    def taken(self) -> Cards:
        """Every card that came to the hand."""
        return (self.drawn,) if self.drawn else ()

    @property
    def laid_out(self) -> Cards:
        """The cards that were drawn and went straight to the table, for all to see."""
        return ()


def kept_after(held: Cards, gone: Cards) -> Cards:
    """Raises IllegalMove unless all those cards are held."""
    for card in gone:
        if card not in held:
            raise IllegalMove(Fault.NOT_HELD, card=card)
        if gone.count(card) > held.count(card):
            raise IllegalMove(Fault.PLAYED_TWICE, card=card)
    return without(held, gone)


@dataclass(frozen=True, slots=True, kw_only=True)
class HandState(ABC):
    rules: Variant
    hands: tuple[Cards, ...]
    stock: Cards  # front first
    pile: Cards  # oldest first
    first_upcard: Card
    leader: int
    to_move: HandSeat
    phase: Phase = Phase.DRAW
    taken: Card | None = None  # came from the pile this turn, so it cannot go back
    turns: int = 0
    result: Result | None = None
    log: tuple[Event, ...] = ()

    @classmethod
    def dealt(cls, rules: Variant, deck: Cards, players: int, leader: int, **more: Any) -> Self:
        count = players * rules.hand_size(players)
        return cls(
            rules=rules,
            hands=tuple(
                deck[(seat - leader) % players : count : players] for seat in range(players)
            ),
            pile=(deck[count],),
            first_upcard=deck[count],
            stock=deck[count + 1 :],
            leader=leader,
            to_move=HandSeat(leader),
            **more,
        )

    @property
    def held(self) -> Cards:
        """The cards of the seat to move."""
        return self.hands[self.to_move]

    @property
    def upcard(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def turnovers(self) -> int:
        return sum(event.turned_over for event in self.log)

    @property
    def can_take_back(self) -> bool:
        """Whether the mover may undo the last move, which must have shown it no new card."""
        return False

    def completed(self, move: Move) -> Move:
        """The move with what a player need not say filled in. Raises IllegalMove."""
        return move

    def apply(self, move: Move) -> Self:
        """The next state, whose last `log` entry says what happened. Raises IllegalMove."""
        if self.result:
            raise IllegalMove(Fault.HAND_OVER)
        return self._play(move)

    @abstractmethod
    def legal_moves(self) -> list[Move]: ...

    @abstractmethod
    def _play(self, move: Move) -> Self: ...

    def _holding(self, held: Cards) -> tuple[Cards, ...]:
        return (*self.hands[: self.to_move], held, *self.hands[self.to_move + 1 :])

    def _after(self, move: Move, drawn: Card | None = None, **changes: Any) -> Self:
        public = drawn is None or move.action is Action.DRAW_DISCARD
        event = Event(self.to_move, move, drawn, public=public)
        return replace(self, log=(*self.log, event), **changes)

    def _draw(self, move: Move) -> Self:
        if self.phase is not Phase.DRAW:
            raise IllegalMove(Fault.ALREADY_DRAWN)
        if move.depth != 1:
            raise IllegalMove(Fault.TOP_CARD_ONLY)
        stock, pile, taken = self.stock, self.pile, None
        if move.action is Action.DRAW_STOCK:
            card, stock = stock[0], stock[1:]
        else:
            card, pile = pile[-1], pile[:-1]
            taken = None if card in self.held else card  # twins cannot be told apart
        hands = self._holding((*self.held, card))
        return self._after(
            move, card, hands=hands, stock=stock, pile=pile, taken=taken, phase=Phase.DISCARD
        )

    def _kept_after(self, gone: Cards) -> Cards:
        """The mover's cards once `gone` have left the hand."""
        if self.phase is not Phase.DISCARD:
            raise IllegalMove(Fault.DRAW_FIRST)
        return kept_after(self.held, gone)

    def _discard(self, move: Move) -> Self:
        """Throws the move's card, and ends the turn."""
        kept = self._kept_after(move.cards)
        if kept and move.cards[0] == self.taken:
            raise IllegalMove(Fault.JUST_TAKEN)
        return self._after(
            move,
            hands=self._holding(kept),
            pile=self.pile + move.cards,
            taken=None,
            turns=self.turns + 1,
            to_move=(self.to_move + 1) % len(self.hands),
            phase=Phase.DRAW,
        )

    def _next_turn(self, *, stock_spent: bool) -> Self:
        if stock_spent or self.turns >= MAX_TURNS:
            return self._ended(VOID)
        if self.stock:
            return self
        log = (*self.log[:-1], replace(self.log[-1], turned_over=True))
        return replace(self, stock=self.pile[:-1], pile=self.pile[-1:], log=log)

    def _ended(self, result: Result, **changes: Any) -> Self:
        return replace(self, phase=Phase.OVER, result=result, **changes)
