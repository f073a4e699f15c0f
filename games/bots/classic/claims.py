"""What the Classic coach can claim."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards
from games.rules.wording import (
    RANK_NAMES,
    SUIT_NAMES,
    Translator,
    card_name,
    rank_plural,
)


def _meld_name(meld: Cards, words: Translator) -> str:
    """By its cards, which are in table order: melds have no numbers on screen."""
    first, last, suit = meld[0][0], meld[-1][0], meld[0][1]
    if first == last:
        return words.gettext("set of %(ranks)s") % {"ranks": rank_plural(first, words)}
    return words.gettext("run from %(first)s to %(last)s of %(suit)s") % {
        "first": words.gettext(RANK_NAMES[first]),
        "last": words.gettext(RANK_NAMES[last]),
        "suit": words.gettext(SUIT_NAMES[suit]),
    }


@dataclass(frozen=True)
class _AboutMeld(Claim):
    meld: Cards

    def _placeholders(self, words: Translator) -> dict[str, object]:
        return super()._placeholders(words) | {"meld": _meld_name(self.meld, words)}


@dataclass(frozen=True)
class _AboutLaying(_AboutMeld):
    layoff: Card | None  # the card that joins `meld`; None if `meld` itself is being laid

    def _placeholders(self, words: Translator) -> dict[str, object]:
        named = {"layoff": card_name(self.layoff, words)} if self.layoff else {}
        return super()._placeholders(words) | named


@dataclass(frozen=True)
class UpcardGoesOut(Claim):
    code = "classic.upcard_goes_out"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s lets you go out this turn.")


@dataclass(frozen=True)
class UpcardPlays(_AboutMeld):
    code = "classic.upcard_plays"
    card: Card
    lays_off: bool

    def _template(self, words: Translator) -> str:
        if self.lays_off:
            return words.gettext("The %(card)s can be laid off on the %(meld)s.")
        return words.gettext("The %(card)s makes the %(meld)s.")


@dataclass(frozen=True)
class UpcardUnplayable(Claim):
    code = "classic.upcard_unplayable"
    card: Card
    draws: int

    def _template(self, words: Translator) -> str:
        if not self.draws:
            return words.gettext("The %(card)s gives you no meld or lay-off to play.")
        return words.ngettext(
            "The %(card)s gives you no meld or lay-off to play, and your hand has %(draws)s live "
            "draw.",
            "The %(card)s gives you no meld or lay-off to play, and your hand has %(draws)s live "
            "draws.",
            self.draws,
        )


@dataclass(frozen=True)
class GoesOut(_AboutLaying):
    code = "classic.goes_out"
    rummy: bool

    def _template(self, words: Translator) -> str:
        if self.layoff and self.rummy:
            return words.gettext(
                "Laying off the %(layoff)s on the %(meld)s lets you go out this turn, for Rummy "
                "and double points."
            )
        if self.layoff:
            return words.gettext(
                "Laying off the %(layoff)s on the %(meld)s lets you go out this turn."
            )
        if self.rummy:
            return words.gettext(
                "Melding the %(meld)s lets you go out this turn, for Rummy and double points."
            )
        return words.gettext("Melding the %(meld)s lets you go out this turn.")


@dataclass(frozen=True)
class LaysMore(_AboutLaying):
    code = "classic.lays_more"
    left: int  # after the discard, and the other move cannot get so low

    def _template(self, words: Translator) -> str:
        if self.layoff:
            return words.ngettext(
                "Laying off the %(layoff)s on the %(meld)s lets you end the turn with only "
                "%(left)s card.",
                "Laying off the %(layoff)s on the %(meld)s lets you end the turn with only "
                "%(left)s cards.",
                self.left,
            )
        return words.ngettext(
            "Melding the %(meld)s lets you end the turn with only %(left)s card.",
            "Melding the %(meld)s lets you end the turn with only %(left)s cards.",
            self.left,
        )


@dataclass(frozen=True)
class UsesCard(_AboutLaying):
    code = "classic.uses_card"
    other: Card

    def _template(self, words: Translator) -> str:
        if self.layoff:
            return words.gettext(
                "The %(other)s can be laid off on the %(meld)s, and discarding it gives that up."
            )
        return words.gettext(
            "Melding the %(meld)s puts the %(other)s to use, and discarding it gives that up."
        )


@dataclass(frozen=True)
class LaysPoints(_AboutLaying):
    code = "classic.lays_points"
    points: int

    def _template(self, words: Translator) -> str:
        if self.layoff:
            return words.ngettext(
                "Laying off the %(layoff)s on the %(meld)s takes %(points)s point out of your "
                "hand.",
                "Laying off the %(layoff)s on the %(meld)s takes %(points)s points out of your "
                "hand.",
                self.points,
            )
        return words.ngettext(
            "Melding the %(meld)s takes %(points)s point out of your hand.",
            "Melding the %(meld)s takes %(points)s points out of your hand.",
            self.points,
        )


@dataclass(frozen=True)
class LastCard(Claim):
    code = "classic.last_card"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("Discarding the %(card)s takes you out.")


@dataclass(frozen=True)
class KeepsRummy(Claim):
    code = "classic.keeps_rummy"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Discarding the %(card)s with nothing laid keeps Rummy, for double points, possible."
        )


@dataclass(frozen=True)
class HandsOver(Claim):
    code = "classic.hands_over"
    other: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The next player, down to one card, could lay off the %(other)s and go out."
        )


@dataclass(frozen=True)
class SpareCard(_AboutMeld):
    code = "classic.spare_card"
    card: Card
    other: Card
    lays_off: bool

    def _template(self, words: Translator) -> str:
        if self.lays_off:
            return words.gettext(
                "The %(other)s can be laid off on the %(meld)s; the %(card)s cannot be played now."
            )
        return words.gettext("The %(other)s makes the %(meld)s; the %(card)s cannot be played now.")


@dataclass(frozen=True)
class ShedsMore(Claim):
    code = "classic.sheds_more"
    card: Card
    points: int
    other: Card
    other_points: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Discarding the %(card)s sheds %(points)s point; the %(other)s sheds %(other_points)s.",
            "Discarding the %(card)s sheds %(points)s points; the %(other)s sheds "
            "%(other_points)s.",
            self.points,
        )


@dataclass(frozen=True)
class Keeps(Claim):
    code = "classic.keeps"
    card: Card
    draws: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Discarding the %(card)s keeps %(draws)s live draw.",
            "Discarding the %(card)s keeps %(draws)s live draws.",
            self.draws,
        )
