"""Which steps and moves are legal in Rommé and Rami."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

from games.rules.cards import JOKER, Cards, face, faces, joker_as
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.jokers import namings
from games.rules.moves import Action, Move
from games.rules.opening.draft import Draft
from games.rules.romme import melds

if TYPE_CHECKING:
    from games.rules.romme.variant import RommeRules


@dataclass(frozen=True, slots=True, kw_only=True)
class RommeDraft(Draft):
    rules: RommeRules
    has_clean_run: bool = False  # among this move's melds
    has_laid: bool = False
    jokers_owed: int = 0

    ways_to_lay: ClassVar[tuple[Action, ...]] = (Action.MELD, Action.LAYOFF, Action.SWAP)

    @property
    def may_lay_off(self) -> bool:
        return self.is_open or (self.has_laid and not self._short_of_opening())

    def _short_of_opening(self) -> IllegalMove | None:
        if self.worth < self.minimum:
            return IllegalMove(Fault.BELOW_MINIMUM, minimum=self.minimum, worth=self.worth)
        if self.rules.needs_clean_run and not self.has_clean_run:
            return IllegalMove(Fault.NEEDS_CLEAN_RUN)
        return None

    def _take(self) -> Self:
        if len(self.held) == 1:
            raise IllegalMove(Fault.ONE_CARD_DRAWS_STOCK)
        top = self.pile[-1]
        owed = None if self.rules.free_discard else top
        return replace(self, held=(*self.held, top), pile=self.pile[:-1], has_drawn=True, owed=owed)

    def _lay(self, step: Move, kept: Cards) -> Self:
        owing = max(self.jokers_owed - faces(step.cards).count(JOKER), 0)
        worth, has_clean_run = self.worth, self.has_clean_run
        if step.meld is None:
            cards = melds.as_meld(step.cards, self.rules.one_joker)
            worth += melds.worth(cards)
            has_clean_run |= melds.is_clean_run(cards)
        elif not self.may_lay_off:
            raise IllegalMove(Fault.OPEN_FIRST)
        elif step.action is Action.SWAP:
            cards = self._swapped(step, self.melds[step.meld - 1].cards)
            kept, owing = (*kept, JOKER), owing + 1
        else:
            cards = self._joined(step, self.melds[step.meld - 1].cards)
        return replace(
            self,
            held=kept,
            melds=self._with_meld(step.meld, cards),
            worth=worth,
            has_clean_run=has_clean_run,
            has_laid=True,
            jokers_owed=owing,
            owed=None,
        )

    def _swapped(self, step: Move, meld: Cards) -> Cards:
        if step.cards[0] not in melds.swaps(meld):
            raise IllegalMove(Fault.FREES_NO_JOKER, card=step.cards[0])
        return melds.as_meld(melds.swapped(meld, step.cards[0]), self.rules.one_joker)

    def _joined(self, step: Move, meld: Cards) -> Cards:
        try:
            return melds.as_meld(meld + step.cards, self.rules.one_joker)
        except IllegalMove as refusal:
            if refusal.fault is not Fault.NOT_A_MELD:
                raise
        fault = Fault.DO_NOT_FIT if len(step.cards) > 1 else Fault.DOES_NOT_FIT
        raise IllegalMove(fault, card=step.cards[0])

    def lack(self) -> IllegalMove | None:
        if self.owed:
            return IllegalMove(Fault.LAY_BURIED_FIRST, card=self.owed)
        if self.jokers_owed:
            return IllegalMove(Fault.LAY_THE_JOKER)
        if not self.held:
            return IllegalMove(Fault.KEEP_ONE)
        if self.is_open or not self.has_laid or len(self.held) == 1:
            return None
        return self._short_of_opening()

    def readings(self, step: Move) -> list[Move]:
        """One for each meaning of its jokers, and a swap if its one card would free a joker."""
        if step.meld is not None and not 1 <= step.meld <= len(self.melds):
            return [step]
        meld = self.melds[step.meld - 1].cards if step.meld else ()
        if wild := step.cards.count(JOKER):
            others = tuple(card for card in step.cards if card != JOKER)
            # Where nothing fits, any names will do for the refusal.
            named = namings(meld + others, wild, True) or [(joker_as("AS"),) * wild]
            return [replace(step, cards=others + each) for each in named]
        frees = len(step.cards) == 1 and step.cards[0] in melds.swaps(meld)
        return [replace(step, action=Action.SWAP), step] if frees else [step]

    def cards_for(self, number: int) -> Cards:
        meld = self.melds[number - 1].cards
        wanted = map(face, melds.layoffs(meld, self.rules.one_joker) + melds.swaps(meld))
        return tuple(card for card in dict.fromkeys(wanted) if card in self.held)
