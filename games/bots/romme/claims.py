"""The reasons of the coach in Rommé and Rami."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards
from games.rules.wording import Translator, gettext_noop


@dataclass(frozen=True)
class UsesDiscard(Claim):
    code = "romme.uses_discard"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("You can use the %(card)s at once.")


@dataclass(frozen=True)
class HoldsOn(Claim):
    code = "romme.holds_on"

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "While you have not opened, you can still go out in one turn, which doubles."
        )


@dataclass(frozen=True)
class FreesJoker(Claim):
    code = "romme.frees_joker"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s frees a joker for your own use.")


@dataclass(frozen=True)
class HidesMeld(Claim):
    code = "romme.hides_meld"

    def _template(self, words: Translator) -> str:
        return words.gettext("Nobody can lay off on cards that stay in your hand.")


@dataclass(frozen=True)
class _ShowsMeld(Claim):
    other: Card
    meld: Cards

    @property
    def shown(self) -> Cards:
        return self.meld


@dataclass(frozen=True)
class BreaksMeld(_ShowsMeld):
    code = "romme.breaks_meld"
    caption = gettext_noop("They go together")

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(other)s belongs to a meld in your hand.")


@dataclass(frozen=True)
class FitsTable(_ShowsMeld):
    code = "romme.fits_table"
    caption = gettext_noop("On the table")

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(other)s fits a meld on the table, for whoever has opened.")


@dataclass(frozen=True)
class BreaksPair(_ShowsMeld):
    code = "romme.breaks_pair"
    caption = gettext_noop("They go together")

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(other)s is in a pair that one more card would make a meld.")
