"""A move while it is being made. It knows only the mover's cards and what lies face up."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Self

from games.rules.cards import Card, Cards, faces
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.engine import LaidMeld
from games.rules.moves import Action, Move
from games.rules.state import kept_after


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft(ABC):
    seat: int
    held: Cards
    melds: tuple[LaidMeld, ...]
    pile: Cards
    has_drawn: bool
    is_open: bool  # as it was before this move
    minimum: int
    worth: int = 0  # what this move has laid toward the minimum
    owed: Card | None = None  # the top discard, which the next step must lay

    ways_to_lay: ClassVar[tuple[Action, ...]]

    def after(self, step: Move) -> Self:
        """Raises IllegalMove if the step is not legal in its turn."""
        if step.action is Action.DRAW_DISCARD:
            if self.has_drawn:
                raise IllegalMove(Fault.ALREADY_DRAWN)
            if step.depth != 1:
                raise IllegalMove(Fault.NOT_IN_THIS_GAME)
            return self._take()
        if step.action in (Action.DRAW_STOCK, Action.DISCARD):
            raise IllegalMove(Fault.STANDS_ALONE)
        if step.action not in self.ways_to_lay:
            raise IllegalMove(Fault.NOT_IN_THIS_GAME)
        if not self.has_drawn:
            raise IllegalMove(Fault.DRAW_FIRST)
        kept = kept_after(self.held, faces(step.cards))
        if self.owed and self.owed not in faces(step.cards):
            raise IllegalMove(Fault.LAY_BURIED_FIRST, card=self.owed)
        if step.meld is not None and not 1 <= step.meld <= len(self.melds):
            raise IllegalMove(Fault.NO_SUCH_MELD, number=step.meld)
        return self._lay(step, kept)

    def staged(self, move: Move) -> Self:
        """After every step, without the checks that wait for the move's end."""
        draft = self
        for step in move.steps:
            draft = draft.after(step)
        return draft

    def made(self, move: Move) -> Self:
        """Raises IllegalMove unless the whole move is legal."""
        draft = self.staged(move)
        if lack := draft.lack():
            raise lack
        return draft

    def allows(self, move: Move) -> bool:
        try:
            self.made(move)
        except IllegalMove:
            return False
        return True

    def only_reading(self, step: Move) -> Move:
        """Raises IllegalMove if there is a choice."""
        readings, legal = self.readings(step), []
        for reading in readings:
            with suppress(IllegalMove):
                self.after(reading)
                legal.append(reading)
        if len(legal) > 1:
            raise IllegalMove(Fault.NAME_THE_JOKER)
        return (legal or readings)[0]

    def _with_meld(self, number: int | None, cards: Cards) -> tuple[LaidMeld, ...]:
        if number is None:
            return (*self.melds, LaidMeld(self.seat, cards))
        changed = LaidMeld(self.melds[number - 1].owner, cards)
        return (*self.melds[: number - 1], changed, *self.melds[number:])

    @abstractmethod
    def lack(self) -> IllegalMove | None:
        """Why the move may not end here, if it may not."""

    @abstractmethod
    def readings(self, step: Move) -> list[Move]:
        """What a player may mean by laying these cards there. Each has yet to be checked."""

    @abstractmethod
    def cards_for(self, number: int) -> Cards:
        """The cards in hand that could go on that meld by themselves."""

    @abstractmethod
    def _take(self) -> Self: ...

    @abstractmethod
    def _lay(self, step: Move, kept: Cards) -> Self: ...
