"""The coach's reasons that hold in Canasta, Rommé and Rami alike."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card
from games.rules.wording import Translator


@dataclass(frozen=True)
class GoesOut(Claim):
    code = "opening.goes_out"

    def _template(self, words: Translator) -> str:
        return words.gettext("This lets you go out now, while the others still hold cards.")


@dataclass(frozen=True)
class Opens(Claim):
    code = "opening.opens"
    cards: int

    def _template(self, words: Translator) -> str:
        return words.gettext("This opens with %(cards)s cards, and after that no minimum applies.")


@dataclass(frozen=True)
class LaysPoints(Claim):
    code = "opening.lays_points"
    points: int

    def _template(self, words: Translator) -> str:
        return words.gettext("This lays %(points)s points that would count against you in hand.")


@dataclass(frozen=True)
class SavesWild(Claim):
    code = "opening.saves_wild"

    def _template(self, words: Translator) -> str:
        return words.gettext("This keeps a wild card for later, and the other move gives it up.")


@dataclass(frozen=True)
class Dearer(Claim):
    code = "opening.dearer"
    card: Card
    points: int
    other: Card
    other_points: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Left in your hand, the %(card)s counts %(points)s and the %(other)s %(other_points)s."
        )
