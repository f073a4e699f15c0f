"""What a coach can claim wherever melds are laid on the table, under any house rule.

A `plan` is moves in record notation that show the claim to be true.
"""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards
from games.rules.wording import Translator, card_name


@dataclass(frozen=True)
class DrawGoesOut(Claim):
    code = "table.draw_goes_out"
    card: Card
    plan: tuple[str, ...]

    def _template(self, words: Translator) -> str:
        return words.gettext("Taking the %(card)s lets you go out this turn.")


@dataclass(frozen=True)
class DrawLays(Claim):
    code = "table.draw_lays"
    card: Card
    depth: int
    count: int  # the cards that can be laid, this one among them
    plan: tuple[str, ...]

    def _template(self, words: Translator) -> str:
        if self.depth == 1:
            return words.gettext("You can lay the %(card)s at once.")
        return words.ngettext(
            "Taking %(depth)s cards, down to the %(card)s, lets you lay %(count)s card this turn.",
            "Taking %(depth)s cards, down to the %(card)s, lets you lay %(count)s cards this turn.",
            self.count,
        )


@dataclass(frozen=True)
class DrawFillsHand(Claim):
    code = "table.draw_fills_hand"
    other: Card
    points: int
    fewest: int  # the cards in the smallest other hand

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Digging for the %(other)s brings %(points)s more points into your hand, and a rival "
            "is down to %(fewest)s card.",
            "Digging for the %(other)s brings %(points)s more points into your hand, and a rival "
            "is down to %(fewest)s cards.",
            self.fewest,
        )


@dataclass(frozen=True)
class TakesJoker(Claim):
    code = "table.takes_joker"

    def _template(self, words: Translator) -> str:
        return words.gettext("The top discard is a joker, which can stand for any card.")


@dataclass(frozen=True)
class UpcardUnplayable(Claim):
    code = "table.upcard_unplayable"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(card)s makes no meld with your cards, and fits none on the table."
        )


@dataclass(frozen=True)
class GoesOut(Claim):
    code = "table.goes_out"
    plan: tuple[str, ...]  # after the move

    def _template(self, words: Translator) -> str:
        return words.gettext("With this move you can go out this turn.")


@dataclass(frozen=True)
class LaysPoints(Claim):
    code = "table.lays_points"
    points: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "This lays %(points)s point that would count against you in your hand.",
            "This lays %(points)s points that would count against you in your hand.",
            self.points,
        )


@dataclass(frozen=True)
class KeepsJoker(Claim):
    code = "table.keeps_joker"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Discarding the %(card)s keeps your joker, which can stand for any card."
        )


@dataclass(frozen=True)
class GivesLayoff(Claim):
    code = "table.gives_layoff"
    card: Card
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(other)s fits a meld on the table, and the %(card)s does not.")


@dataclass(frozen=True)
class GivesMeld(Claim):
    code = "table.gives_meld"
    other: Card
    pair: Cards

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The next player could take the %(other)s and meld it with the %(first)s and the "
            "%(second)s."
        )

    def _placeholders(self, words: Translator) -> dict[str, object]:
        first, second = (card_name(card, words) for card in self.pair)
        return super()._placeholders(words) | {"first": first, "second": second}


@dataclass(frozen=True)
class HasPartner(Claim):
    code = "table.has_partner"
    card: Card
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s has a neighbour in your hand to meld with, and the %(card)s has none."
        )


@dataclass(frozen=True)
class ShedsMore(Claim):
    code = "table.sheds_more"
    card: Card
    points: int
    other: Card
    other_points: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(card)s counts %(points)s against you, and the %(other)s only %(other_points)s."
        )
