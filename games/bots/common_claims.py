"""The claims that hold in any game, the coach's bare figures among them.

A live draw is a card that may be in the stock and would meld or lay off.
"""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card
from games.rules.wording import Translator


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
class Lead(Claim):
    code = "lead"
    points: float

    def _template(self, words: Translator) -> str:
        return words.gettext("The coach rates this %(points)s points above its next choice.")


@dataclass(frozen=True)
class Loss(Claim):
    code = "loss"
    points: float

    def _template(self, words: Translator) -> str:
        return words.gettext("The coach rates your move %(points)s points below its own choice.")


@dataclass(frozen=True)
class UpcardAddsDraws(Claim):
    code = "upcard_adds_draws"
    card: Card
    before: int
    after: int

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s can raise your live draws from %(before)s to %(after)s.")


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
                "Discarding the %(card)s keeps %(draws)s live draw; the %(other)s keeps none.",
                "Discarding the %(card)s keeps %(draws)s live draws; the %(other)s keeps none.",
                self.draws,
            )
        return words.ngettext(
            "Discarding the %(card)s keeps %(draws)s live draw; the %(other)s keeps "
            "%(other_draws)s.",
            "Discarding the %(card)s keeps %(draws)s live draws; the %(other)s keeps "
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
class Verbatim(Claim):
    """A reason that was stored as an English sentence. The coach never makes one."""

    code = "verbatim"
    text: str

    def _template(self, words: Translator) -> str:
        return "%(text)s"
