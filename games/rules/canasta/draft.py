"""Which steps and moves are legal in Canasta."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

from games.rules.canasta.melds import (
    CANASTA,
    MOST_WILDS,
    RED_THREES,
    VALUE,
    WILD,
    as_meld,
    points,
    wilds_in,
)
from games.rules.cards import Cards
from games.rules.errors import Fault, IllegalMove
from games.rules.moves import Action, Move
from games.rules.opening.draft import Draft

if TYPE_CHECKING:
    from games.rules.canasta.variant import CanastaRules


@dataclass(frozen=True, slots=True, kw_only=True)
class CanastaDraft(Draft):
    rules: CanastaRules
    needed: int  # the canastas that going out takes
    took_pile: bool = False
    laid_threes: bool = False

    ways_to_lay: ClassVar[tuple[Action, ...]] = (Action.MELD, Action.LAYOFF)

    @property
    def own(self) -> dict[str, tuple[int, Cards]]:
        """The side's melds by rank, each with its number."""
        return {
            meld.cards[0][0]: (number, meld.cards)
            for number, meld in enumerate(self.melds, 1)
            if meld.owner % 2 == self.seat % 2
        }

    @property
    def canastas(self) -> int:
        return sum(len(cards) >= CANASTA for _, cards in self.own.values())

    @property
    def is_frozen(self) -> bool:
        """Against this side."""
        return not self.is_open or self.rules.freezes(self.pile)

    @property
    def buried(self) -> Cards:
        """The cards that would reach the hand with the pile."""
        return tuple(card for card in self.pile[:-1] if card not in RED_THREES)

    @property
    def kept(self) -> Cards:
        """The hand, if the move ends here."""
        return self.held + self.buried if self.took_pile else self.held

    def stop(self) -> IllegalMove | None:
        """What keeps the side from the pile, whatever it holds."""
        top = self.pile[-1]
        if top in WILD or top[0] == "3":
            return IllegalMove(Fault.PILE_IS_STOPPED)
        if self.rules.closed_canastas and len(self.own.get(top[0], (0, ()))[1]) >= CANASTA:
            return IllegalMove(Fault.CANASTA_IS_CLOSED)
        return None

    def _take(self) -> Self:
        if stop := self.stop():
            raise stop
        top = self.pile[-1]
        return replace(self, held=(*self.held, top), has_drawn=True, took_pile=True, owed=top)

    def _lay(self, step: Move, kept: Cards) -> Self:
        if any(card not in VALUE for card in step.cards):
            raise IllegalMove(Fault.WILDS_ARE_UNNAMED)
        if step.meld is None:
            cards = as_meld(step.cards)
            if cards[0][0] in self.own:
                raise IllegalMove(Fault.ONE_MELD_A_RANK)
        else:
            cards = self._joined(step.cards, step.meld)
        if self.owed and self.is_frozen and len(step.cards) - wilds_in(step.cards) < 3:
            raise IllegalMove(Fault.FROZEN if self.is_open else Fault.FROZEN_UNTIL_OPEN)
        return replace(
            self,
            held=kept,
            melds=self._with_meld(step.meld, cards),
            worth=self.worth + points(step.cards),
            owed=None,
            laid_threes=self.laid_threes or cards[0][0] == "3",
        )

    def _joined(self, cards: Cards, number: int) -> Cards:
        meld = self.melds[number - 1]
        if meld.owner % 2 != self.seat % 2:
            raise IllegalMove(Fault.NOT_YOUR_MELD)
        for card in cards:
            if card not in WILD and card[0] != meld.cards[0][0]:
                raise IllegalMove(Fault.DOES_NOT_FIT, card=card)
        return as_meld(meld.cards + cards)

    def lack(self) -> IllegalMove | None:
        if self.owed:
            return IllegalMove(Fault.LAY_BURIED_FIRST, card=self.owed)
        goes_out = len(self.kept) < 2
        if goes_out and self.canastas < self.needed:
            return IllegalMove(Fault.KEEP_TWO if self.needed == 1 else Fault.KEEP_TWO_UNTIL_TWO)
        if self.laid_threes and not goes_out:
            return IllegalMove(Fault.THREES_GO_OUT)
        excused = self.is_open or (goes_out and not self.took_pile)
        if not excused and self.worth < self.minimum:
            return IllegalMove(Fault.BELOW_MINIMUM, minimum=self.minimum, worth=self.worth)
        return None

    def readings(self, step: Move) -> list[Move]:
        """Cards of a rank that the side has melded can only join that meld."""
        ranks = {card[0] for card in step.cards if card not in WILD}
        if step.action is Action.MELD and len(ranks) == 1 and (own := self.own.get(ranks.pop())):
            return [Move(Action.LAYOFF, step.cards, own[0])]
        return [step]

    def cards_for(self, number: int) -> Cards:
        cards = self.melds[number - 1].cards
        if self.melds[number - 1].owner % 2 != self.seat % 2:
            return ()
        takes_wild = wilds_in(cards) < MOST_WILDS and cards[0][0] != "3"
        return tuple(
            card
            for card in dict.fromkeys(self.held)
            if (takes_wild if card in WILD else card[0] == cards[0][0])
        )
