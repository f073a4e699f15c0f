"""The Canasta coach's reasons."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards
from games.rules.wording import Translator, gettext_noop


@dataclass(frozen=True)
class TakesPile(Claim):
    code = "canasta.takes_pile"
    cards: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "The pile gives your side %(cards)s card, which you lay at once.",
            "The pile gives your side %(cards)s cards, and keeps them from the other side.",
            self.cards,
        )


@dataclass(frozen=True)
class LeavesPile(Claim):
    code = "canasta.leaves_pile"
    cards: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "The pile holds only %(cards)s card so far.",
            "The pile holds only %(cards)s cards so far.",
            self.cards,
        )


@dataclass(frozen=True)
class PlaysOn(Claim):
    code = "canasta.plays_on"
    own: int
    theirs: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Going out would end the hand, with your side at %(own)s on the table "
            "and the other at %(theirs)s."
        )


@dataclass(frozen=True)
class MakesCanasta(Claim):
    code = "canasta.makes_canasta"
    bonus: int

    def _template(self, words: Translator) -> str:
        return words.gettext("This earns %(bonus)s in canasta bonuses.")


@dataclass(frozen=True)
class FeedsMeld(Claim):
    code = "canasta.feeds_meld"
    caption = gettext_noop("Their meld")
    other: Card
    meld: Cards

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s fits a meld of the other side, and the pile is not frozen."
        )

    @property
    def shown(self) -> Cards:
        return self.meld


@dataclass(frozen=True)
class HoldsPair(Claim):
    code = "canasta.holds_pair"
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The next player picked up a pair that matches the %(other)s.")


@dataclass(frozen=True)
class ThrowsOwn(Claim):
    code = "canasta.throws_own"
    other: Card
    together: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s is one of %(together)s of its rank in your hand and your melds."
        )


@dataclass(frozen=True)
class FewerUnseen(Claim):
    code = "canasta.fewer_unseen"
    card: Card
    unseen: int
    other: Card
    other_unseen: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Unseen cards that match the %(card)s: %(unseen)s. The %(other)s: %(other_unseen)s."
        )


@dataclass(frozen=True)
class StopsPile(Claim):
    code = "canasta.stops_pile"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The next player cannot take the pile with the %(card)s on top.")


@dataclass(frozen=True)
class Freezes(Claim):
    code = "canasta.freezes"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s freezes the pile, so only a pair in hand can take it.")


@dataclass(frozen=True)
class KeepsPair(Claim):
    code = "canasta.keeps_pair"
    caption = gettext_noop("They go together")
    pair: Cards

    def _template(self, words: Translator) -> str:
        return words.gettext("This keeps a pair in hand, with which you may take the pile.")

    @property
    def shown(self) -> Cards:
        return self.pair
