"""What a coach can claim wherever melds are laid on the table, under any house rule.

A `plan` is moves in record notation that show the claim to be true. Codes are permanent, so some
say `classic` though both games use them.
"""

from dataclasses import dataclass

from games.bots.advice import Claim
from games.rules.cards import Card, Cards, by_rank
from games.rules.moves import Action, parse_move
from games.rules.wording import (
    RANK_NAMES,
    SUIT_NAMES,
    Translator,
    card_name,
    gettext_noop,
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
class AboutMeld(Claim):
    caption = gettext_noop("The meld")
    meld: Cards

    def _placeholders(self, words: Translator) -> dict[str, object]:
        return super()._placeholders(words) | {"meld": _meld_name(self.meld, words)}

    @property
    def shown(self) -> Cards:
        return self.meld


class _WithPlan(Claim):
    caption = gettext_noop("You could lay")
    plan: tuple[str, ...]

    @property
    def shown(self) -> Cards:
        made = (move for move in map(parse_move, self.plan) if move.action is not Action.DISCARD)
        return tuple(card for move in made for card in move.cards)


@dataclass(frozen=True)
class DrawGoesOut(_WithPlan):
    code = "table.draw_goes_out"
    card: Card
    plan: tuple[str, ...]

    def _template(self, words: Translator) -> str:
        return words.gettext("Taking the %(card)s lets you go out this turn.")


@dataclass(frozen=True)
class DrawLays(_WithPlan):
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
            "Going down to the %(other)s brings %(points)s more points into your hand, and a rival "
            "is down to %(fewest)s card.",
            "Going down to the %(other)s brings %(points)s more points into your hand, and a rival "
            "is down to %(fewest)s cards.",
            self.fewest,
        )


@dataclass(frozen=True)
class TakesJoker(Claim):
    code = "table.takes_joker"

    def _template(self, words: Translator) -> str:
        return words.gettext("The top discard is a joker, which can stand for any card.")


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
    caption = gettext_noop("The meld given away")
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

    @property
    def shown(self) -> Cards:
        return by_rank((self.other, *self.pair))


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


@dataclass(frozen=True)
class UpcardPlays(AboutMeld):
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
            "The %(card)s gives you no meld or lay-off to play, and your hand has %(draws)s "
            "helpful card to draw.",
            "The %(card)s gives you no meld or lay-off to play, and your hand has %(draws)s "
            "helpful cards to draw.",
            self.draws,
        )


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
class SpareCard(AboutMeld):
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
class Keeps(Claim):
    code = "classic.keeps"
    card: Card
    draws: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "Discarding the %(card)s keeps %(draws)s helpful card to draw.",
            "Discarding the %(card)s keeps %(draws)s helpful cards to draw.",
            self.draws,
        )


@dataclass(frozen=True)
class DrawAddsPoints(Claim):
    code = "table.draw_adds_points"
    other: Card
    count: int  # the cards above it
    points: int

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "With the %(other)s comes %(count)s more card, which counts %(points)s against you "
            "until it is laid.",
            "With the %(other)s come %(count)s more cards, which count %(points)s against you "
            "until they are laid.",
            self.count,
        )


@dataclass(frozen=True)
class UpcardIsLow(Claim):
    code = "table.upcard_is_low"
    card: Card
    points: int

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s is worth only %(points)s, and you give up a new card.")


@dataclass(frozen=True)
class UpcardOnlyLaysOff(AboutMeld):
    code = "table.upcard_only_lays_off"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("The %(card)s fits the %(meld)s, but makes no meld with your cards.")


@dataclass(frozen=True)
class GoesOutForRummy(Claim):
    code = "table.goes_out_for_rummy"
    plan: tuple[str, ...]  # after the move

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "With this move you can go out this turn, for Rummy and double points."
        )


@dataclass(frozen=True)
class LaysInAll(Claim):
    code = "table.lays_in_all"
    count: int
    plan: tuple[str, ...]  # after the move

    def _template(self, words: Translator) -> str:
        return words.ngettext(
            "With this move you can lay %(count)s card this turn.",
            "With this move you can lay %(count)s cards this turn.",
            self.count,
        )


@dataclass(frozen=True)
class SparesJoker(Claim):
    code = "table.spares_joker"

    def _template(self, words: Translator) -> str:
        return words.gettext("This move needs no joker, so you keep yours for another meld.")


@dataclass(frozen=True)
class TooFewToMeld(Claim):
    code = "table.too_few_to_meld"

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "Laying now leaves you too few cards to meld again, so you would need lay-offs."
        )


@dataclass(frozen=True)
class OpensLayoffs(Claim):
    code = "table.opens_layoffs"
    caption = gettext_noop("Others could lay off")
    cards: Cards  # that would fit, and that others may hold or draw

    def _template(self, words: Translator) -> str:
        return words.gettext("Laying now gives the others new places to lay off.")

    @property
    def shown(self) -> Cards:
        return self.cards


@dataclass(frozen=True)
class ScoresMore(Claim):
    code = "table.scores_more"
    card: Card
    points: int
    other: Card
    other_points: int

    def _template(self, words: Translator) -> str:
        return words.gettext(
            "The %(other)s is worth %(other_points)s to whoever lays it, and the %(card)s only "
            "%(points)s."
        )


@dataclass(frozen=True)
class UpcardNeedsJoker(Claim):
    code = "table.upcard_needs_joker"
    card: Card

    def _template(self, words: Translator) -> str:
        return words.gettext("To lay the %(card)s at once, you would have to spend a joker.")
