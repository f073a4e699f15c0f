"""Claims that are found only in stored reviews. The coach never makes one."""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.bots.melding.claims import AboutMeld
from games.rules.cards import Card
from games.rules.wording import Translator, card_name


@dataclass(frozen=True)
class Verbatim(Claim):
    """A reason that was stored as an English sentence."""

    code = "verbatim"
    text: str

    def _template(self, words: Translator) -> str:
        return "%(text)s"


@dataclass(frozen=True)
class UpcardUnplayable(Claim):
    code = "table.upcard_unplayable"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(card)s makes no meld with your cards, and fits none on the table."
        )


@dataclass(frozen=True)
class _AboutLaying(AboutMeld):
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
