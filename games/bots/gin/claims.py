"""What the gin coach can claim."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards
from games.rules.wording import Translator


@dataclass(frozen=True)
class UpcardNoMeld(Claim):
    code = "gin.upcard_no_meld"
    card: Card
    draws: int

    def _template(self, words: Translator) -> str:
        if not self.draws:
            return words.gettext("The %(card)s makes no meld.")
        return words.ngettext(
            "The %(card)s makes no meld, and your hand has %(draws)s helpful card to draw.",
            "The %(card)s makes no meld, and your hand has %(draws)s helpful cards to draw.",
            self.draws,
        )


@dataclass(frozen=True)
class UpcardDisplaces(Claim):
    code = "gin.upcard_displaces"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s melds only by pushing another card out of a meld.")


@dataclass(frozen=True)
class UpcardMakesGin(Claim):
    code = "gin.upcard_makes_gin"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s gives you gin.")


@dataclass(frozen=True)
class UpcardKnocks(Claim):
    code = "gin.upcard_knocks"
    card: Card
    deadwood: int

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s lets you knock at once, with %(deadwood)s deadwood.")


@dataclass(frozen=True)
class UpcardCutsDeadwood(Claim):
    code = "gin.upcard_cuts_deadwood"
    card: Card
    melds: bool
    before: int
    after: int

    def _template(self, words: Translator) -> str:
        if self.melds:
            return words.gettext(
                "The %(card)s melds, and takes your deadwood from %(before)s to %(after)s."
            )
        return words.gettext("The %(card)s can cut your deadwood from %(before)s to %(after)s.")


@dataclass(frozen=True)
class Gin(Claim):
    code = "gin.gin"
    bonus: int  # after any doubling
    doubled: bool

    def _template(self, words: Translator) -> str:
        if self.doubled:
            return words.gettext(
                "That is gin: %(bonus)s points and twice their deadwood, with no lay-offs and no "
                "undercut."
            )
        return words.gettext(
            "That is gin: %(bonus)s points and their deadwood, with no lay-offs and no undercut."
        )


@dataclass(frozen=True)
class BigGin(Claim):
    code = "gin.big_gin"
    bonus: int  # after any doubling
    doubled: bool

    def _template(self, words: Translator) -> str:
        if self.doubled:
            return words.gettext(
                "All eleven cards meld. That is big gin, which pays %(bonus)s and twice their "
                "deadwood."
            )
        return words.gettext(
            "All eleven cards meld. That is big gin, which pays %(bonus)s and their deadwood."
        )


@dataclass(frozen=True)
class LowerKnock(Claim):
    code = "gin.lower_knock"
    card: Card
    deadwood: int
    other: Card
    other_deadwood: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Knocking with the %(card)s leaves %(deadwood)s deadwood; the %(other)s leaves "
            "%(other_deadwood)s."
        )


@dataclass(frozen=True)
class KnockCountsAll(Claim):
    code = "gin.knock_counts_all"
    deadwood: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "You can knock with %(deadwood)s deadwood, and every card that they cannot lay off "
            "counts against them, melded or not."
        )


@dataclass(frozen=True)
class LastChance(Claim):
    code = "gin.last_chance"
    deadwood: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "You can knock with %(deadwood)s deadwood. A plain discard ends the hand with no score."
        )


@dataclass(frozen=True)
class GinIsFar(Claim):
    code = "gin.gin_is_far"
    deadwood: int
    other: Card
    draws: int

    def _template(self, words: Translator) -> str:
        if not self.draws:
            return words.gettext(
                "You can knock with %(deadwood)s deadwood. Playing on without the %(other)s "
                "leaves no card to draw for gin."
            )
        return words.ngettext(
            "You can knock with %(deadwood)s deadwood. Playing on without the %(other)s leaves "
            "only %(draws)s card to draw for gin.",
            "You can knock with %(deadwood)s deadwood. Playing on without the %(other)s leaves "
            "only %(draws)s cards to draw for gin.",
            self.draws,
        )


@dataclass(frozen=True)
class PlayOnForGin(Claim):
    code = "gin.play_on_for_gin"
    card: Card
    draws: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Discarding the %(card)s without knocking keeps %(draws)s card to draw for gin.",
            "Discarding the %(card)s without knocking keeps %(draws)s cards to draw for gin.",
            self.draws,
        )


@dataclass(frozen=True)
class UndercutRisk(Claim):
    code = "gin.undercut_risk"
    deadwood: int
    example: Cards  # the proof: a hand that they may hold, and that would undercut

    def _template(self, words: Translator) -> str:
        return words.gettext("Knocking with %(deadwood)s deadwood risks an undercut.")


@dataclass(frozen=True)
class BreaksMeld(Claim):
    code = "gin.breaks_meld"
    card: Card
    deadwood: int
    other: Card
    other_deadwood: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Throwing the %(other)s breaks into a meld and leaves %(other_deadwood)s deadwood; "
            "the %(card)s leaves %(deadwood)s."
        )


@dataclass(frozen=True)
class MoreDrawsToKnock(Claim):
    code = "gin.more_draws_to_knock"
    card: Card
    draws: int
    other: Card
    other_draws: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Discarding the %(card)s keeps %(draws)s draw that would let you knock; the %(other)s "
            "keeps %(other_draws)s.",
            "Discarding the %(card)s keeps %(draws)s draws that would let you knock; the "
            "%(other)s keeps %(other_draws)s.",
            self.draws,
        )


@dataclass(frozen=True)
class MoreDrawsToGin(Claim):
    code = "gin.more_draws_to_gin"
    card: Card
    draws: int
    other: Card
    other_draws: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Discarding the %(card)s keeps %(draws)s card to draw for gin; the %(other)s keeps "
            "%(other_draws)s.",
            "Discarding the %(card)s keeps %(draws)s cards to draw for gin; the %(other)s keeps "
            "%(other_draws)s.",
            self.draws,
        )


@dataclass(frozen=True)
class LessDeadwood(Claim):
    code = "gin.less_deadwood"
    card: Card
    deadwood: int
    other: Card
    other_deadwood: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Discarding the %(card)s leaves %(deadwood)s deadwood; the %(other)s leaves "
            "%(other_deadwood)s."
        )


@dataclass(frozen=True)
class Leaves(Claim):
    code = "gin.leaves"
    card: Card
    deadwood: int
    draws: int

    def _template(self, words: Translator) -> str:
        if not self.draws:
            return words.gettext("Discarding the %(card)s leaves %(deadwood)s deadwood.")
        return words.ngettext(
            "Discarding the %(card)s leaves %(deadwood)s deadwood "
            "and %(draws)s helpful card to draw.",
            "Discarding the %(card)s leaves %(deadwood)s deadwood "
            "and %(draws)s helpful cards to draw.",
            self.draws,
        )
