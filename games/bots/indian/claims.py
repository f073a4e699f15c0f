"""What the Indian coach can claim."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card
from games.rules.wording import Translator


@dataclass(frozen=True)
class Declares(Claim):
    code = "indian.declares"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("Without the %(card)s all your cards meld, so you can declare.")


@dataclass(frozen=True)
class UpcardDeclares(Claim):
    code = "indian.upcard_declares"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s lets you declare this turn.")


@dataclass(frozen=True)
class UpcardIsWild(Claim):
    code = "indian.upcard_is_wild"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s can stand for any card, and only now may it be taken.")


@dataclass(frozen=True)
class UpcardMakesPure(Claim):
    code = "indian.upcard_makes_pure"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s gives you the pure sequence that you lack.")


@dataclass(frozen=True)
class UpcardMelds(Claim):
    code = "indian.upcard_melds"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s makes a meld with two of your cards, with no joker.")


@dataclass(frozen=True)
class UpcardNoMeld(Claim):
    code = "indian.upcard_no_meld"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("Without a joker, the %(card)s makes no meld with your cards.")


@dataclass(frozen=True)
class DropWinsMatch(Claim):
    code = "indian.drop_wins_match"
    price: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "This is the last deal, and after paying %(price)s you still win the match."
        )


@dataclass(frozen=True)
class DropIsCheaper(Claim):
    code = "indian.drop_is_cheaper"
    price: int
    count: int

    def _template(self, words: Translator) -> str:
        return words.gettext("Dropping costs %(price)s, and your count is %(count)s.")


@dataclass(frozen=True)
class CountIsLower(Claim):
    code = "indian.count_is_lower"
    price: int
    count: int

    def _template(self, words: Translator) -> str:
        return words.gettext("Your count is only %(count)s, and dropping would cost %(price)s.")


@dataclass(frozen=True)
class KeepsWild(Claim):
    code = "indian.keeps_wild"
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s can stand for any card, and counts nothing against you."
        )


@dataclass(frozen=True)
class KeepsPure(Claim):
    code = "indian.keeps_pure"
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("Discarding the %(other)s would leave you with no pure sequence.")


@dataclass(frozen=True)
class HasPartner(Claim):
    code = "indian.has_partner"
    card: Card
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s has a neighbour in your hand to meld with, and the %(card)s has none."
        )


@dataclass(frozen=True)
class LowerCount(Claim):
    code = "indian.lower_count"
    card: Card
    count: int
    other: Card
    other_count: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Discarding the %(card)s leaves a count of %(count)s; the %(other)s leaves "
            "%(other_count)s."
        )


@dataclass(frozen=True)
class AllMelded(Claim):
    code = "indian.all_melded"

    def _template(self, words: Translator) -> str:
        return words.gettext("All your cards meld, so you can declare whatever you draw.")


@dataclass(frozen=True)
class DropLosesMatch(Claim):
    code = "indian.drop_loses_match"
    price: int

    def _template(self, words: Translator) -> str:
        return words.gettext("Paying %(price)s to drop loses you the match.")


@dataclass(frozen=True)
class HoldsPure(Claim):
    code = "indian.holds_pure"
    price: int

    def _template(self, words: Translator) -> str:
        return words.gettext("Dropping costs %(price)s, and you already hold a pure sequence.")


@dataclass(frozen=True)
class HoldsJokers(Claim):
    code = "indian.holds_jokers"
    price: int
    count: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Dropping costs %(price)s, and you hold %(count)s joker.",
            "Dropping costs %(price)s, and you hold %(count)s jokers.",
            self.count,
        )


@dataclass(frozen=True)
class HasDraws(Claim):
    code = "indian.has_draws"
    price: int
    draws: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Dropping costs %(price)s, and your hand has %(draws)s helpful card to draw.",
            "Dropping costs %(price)s, and your hand has %(draws)s helpful cards to draw.",
            self.draws,
        )


@dataclass(frozen=True)
class UpcardLowersCount(Claim):
    code = "indian.upcard_lowers_count"
    card: Card
    before: int
    after: int

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s takes your count from %(before)s to %(after)s.")


@dataclass(frozen=True)
class UpcardOnlySet(Claim):
    code = "indian.upcard_only_set"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s makes only a set, and you still lack a pure sequence.")


@dataclass(frozen=True)
class UpcardSparesNothing(Claim):
    code = "indian.upcard_spares_nothing"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s makes a meld, but not one that lowers your count.")


@dataclass(frozen=True)
class SpareTwin(Claim):
    code = "indian.spare_twin"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("You hold the %(card)s twice, and a meld can use only one.")


@dataclass(frozen=True)
class LessUnmelded(Claim):
    code = "indian.less_unmelded"
    card: Card
    points: int
    other: Card
    other_points: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Discarding the %(card)s leaves %(points)s outside your melds; the %(other)s leaves "
            "%(other_points)s."
        )


@dataclass(frozen=True)
class MoreNeighbours(Claim):
    code = "indian.more_neighbours"
    card: Card
    count: int
    other: Card
    other_count: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s could meld with %(other_count)s of your cards, and the %(card)s with "
            "%(count)s."
        )
