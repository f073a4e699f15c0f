"""The claims that hold in any game, and what the coach says when it has no reason.

A helpful card is one that may be in the stock and would meld or lay off.
"""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards
from games.rules.wording import Translator, card_name, gettext_noop


@dataclass(frozen=True)
class OnlyMove(Claim):
    code = "only_move"

    def _template(self, words: Translator) -> str:
        return words.gettext("This is your only move.")


@dataclass(frozen=True)
class Level(Claim):
    """Said of the coach's own move."""

    code = "level"

    def _template(self, words: Translator) -> str:
        return words.gettext("The coach rates this and its next choice about the same.")


@dataclass(frozen=True)
class AsGood(Claim):
    code = "as_good"

    def _template(self, words: Translator) -> str:
        return words.gettext("The coach rates this about the same as its own choice.")


@dataclass(frozen=True)
class Preferred(Claim):
    """Said of the coach's own move."""

    code = "preferred"

    def _template(self, words: Translator) -> str:
        return words.gettext("The coach rates this above every other move.")


@dataclass(frozen=True)
class NoReason(Claim):
    code = "no_reason"

    def _template(self, words: Translator) -> str:
        return words.gettext("The coach can point to no one card that explains it.")


@dataclass(frozen=True)
class UpcardAddsDraws(Claim):
    code = "upcard_adds_draws"
    card: Card
    before: int
    after: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(card)s can raise the cards that would help you from %(before)s to %(after)s."
        )


@dataclass(frozen=True)
class MoreDraws(Claim):
    code = "more_draws"
    card: Card
    draws: int
    other: Card
    other_draws: int

    def _template(self, words: Translator) -> str:
        if not self.other_draws:
            return words.ngettext(
                "Discarding the %(card)s keeps %(draws)s helpful card to draw; "
                "the %(other)s keeps none.",
                "Discarding the %(card)s keeps %(draws)s helpful cards to draw; "
                "the %(other)s keeps none.",
                self.draws,
            )
        return words.ngettext(
            "Discarding the %(card)s keeps %(draws)s helpful card to draw; the %(other)s keeps "
            "%(other_draws)s.",
            "Discarding the %(card)s keeps %(draws)s helpful cards to draw; the %(other)s keeps "
            "%(other_draws)s.",
            self.draws,
        )


@dataclass(frozen=True)
class Safer(Claim):
    """An estimate, given only where the cards seen so far leave room for it."""

    code = "safer"
    card: Card
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The coach thinks the next player likelier to meld the %(other)s than the %(card)s."
        )


@dataclass(frozen=True)
class NearTaken(Claim):
    code = "near_taken"
    caption = gettext_noop("They go together")
    other: Card
    taken: Card  # by the next player, who still holds it

    def _template(self, words: Translator) -> str:
        return words.gettext("The next player took the %(taken)s, and the %(other)s goes with it.")

    def _placeholders(self, words: Translator) -> dict[str, object]:
        return super()._placeholders(words) | {"taken": card_name(self.taken, words)}

    @property
    def shown(self) -> Cards:
        return self.taken, self.other


WITHOUT_A_REASON = (Level, AsGood, Preferred, NoReason)
