"""The variant and the view of a game whose moves may have several steps."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

from games.rules import moves
from games.rules.cards import Cards, by_rank
from games.rules.errors import IllegalMove
from games.rules.melding.engine import LaidMeld
from games.rules.moves import Action, Move
from games.rules.opening.draft import Draft
from games.rules.seat_view import SeatView
from games.rules.state import Phase
from games.rules.variant import Variant


class OpeningRules(Variant):
    __slots__ = ()

    record_format: ClassVar[int] = 3
    scores_every_seat: ClassVar[bool] = True

    def parse_move(self, text: str) -> Move:
        return moves.parse_steps(text)

    def decks(self, players: int) -> int:
        return 2

    @abstractmethod
    def points(self, held: Cards) -> int:
        """What the cards count in the hand."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpeningView(SeatView):
    melds: tuple[LaidMeld, ...]
    if TYPE_CHECKING:
        rules: OpeningRules

    @property
    def draft(self) -> Draft:
        """Of this seat's next move, before its first step."""
        raise NotImplementedError

    @property
    def proposal(self) -> Move | None:
        """The least that the seat must lay to take from the pile, if it can."""
        takes = [move for move in self.legal if move.action is Action.DRAW_DISCARD]
        return min(takes, key=self._outlay, default=None)

    def _outlay(self, move: Move) -> tuple[int, ...]:
        return (len(move.played),)

    def with_staged(self, move: Move) -> Self:
        """The table as those steps would leave it. No buried card shows, or is in the hand yet."""
        draft = self.draft.staged(move)
        return replace(
            self,
            hand=by_rank(draft.held),
            melds=draft.melds,
            pile=() if move.action is Action.DRAW_DISCARD else self.pile,
            phase=Phase.DISCARD,
            legal=(),
        )

    def readings(self, staged: Move | None, step: Move) -> list[Move]:
        """The staged move with one more step, in each way that it could be meant.

        Raises IllegalMove if there is none.
        """
        steps = staged.steps if staged else ()
        draft = self.draft.staged(staged) if staged else self.draft
        found, refusals = [], []
        for reading in draft.readings(step):
            move = self._joined(steps, reading)
            try:
                self.draft.staged(move)
                found.append(move)
            except IllegalMove as refusal:
                refusals.append(refusal)
        if not found:
            raise refusals[0]
        return found

    def _joined(self, steps: tuple[Move, ...], step: Move) -> Move:
        """Cards that are added to a staged meld become part of it, and so count toward opening."""
        new = [n for n, each in enumerate(steps) if each.action is Action.MELD]
        place = (step.meld or 0) - len(self.melds) - 1
        if step.action is not Action.LAYOFF or self.draft.is_open or not 0 <= place < len(new):
            return moves.joined([*steps, step])
        grown = moves.meld(steps[new[place]].cards + step.cards)
        return moves.joined([*steps[: new[place]], grown, *steps[new[place] + 1 :]])

    def goes_at_once(self, move: Move) -> bool:
        """One plain step by a player who has opened needs no staging."""
        return self.draft.is_open and not move.then and self.draft.allows(move)
