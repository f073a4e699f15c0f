from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import moves
from games.rules.cards import without
from games.rules.gin.melds import deadwood
from games.rules.gin.state import DEAD_STOCK, GinState
from games.rules.gin.variant import GinRules, GinView
from games.rules.moves import Action, Move
from games.rules.results import Outcome
from games.tables.presenters.families.base import (
    Button,
    Choice,
    Family,
    Flag,
    Offer,
    Question,
    ScoreBreakdown,
    ShownHand,
    discard_button,
)

WARN_FROM = 4  # draws before the hand is void


class Knocks:
    """The knocks on offer, best first."""

    def __init__(self, view: GinView) -> None:
        self.rules = view.rules
        legal = [move for move in view.legal if move.action is Action.KNOCK]
        self.left = {move: deadwood(without(view.hand, move.cards), view.rules) for move in legal}
        self.moves = sorted(legal, key=self._rank)
        self.gin_in_hand = bool(legal) and not self.left[self.moves[0]]

    def _rank(self, move: Move) -> tuple[int, int]:
        return self.left[move], len(move.cards)

    def _choice(self, move: Move) -> Choice:
        big = self.rules.knocks_by_discarding and not move.cards
        label = _("Knock") if self.left[move] else _("Big gin") if big else _("Gin")
        for_less = self.gin_in_hand and self._rank(move) > self._rank(self.moves[0])
        return Choice(label, str(move), for_less)

    def button(self) -> Button:
        if not self.moves:
            return Button("knock", _("Knock"), "k", enabled=False, value="knock", primary=True)
        best = self._choice(self.moves[0])
        by_card = {move.cards[0]: self._choice(move) for move in self.moves if move.cards}
        # With no script to make the label follow the selection, Gin must still mean gin.
        whole = self.gin_in_hand or not by_card
        return Button(
            "knock",
            best.label,
            "k",
            enabled=True,
            name="move" if whole else "play",
            value=best.move if whole else "knock",
            primary=True,
            sends="discard" if by_card else "",
            choices=by_card and {"": best, **by_card},
        )

    def question(self) -> Question | None:
        if not any(self._choice(move).asks for move in self.moves):
            return None
        best = self._choice(self.moves[0])
        return Question(
            _("You have gin") if self.moves[0].cards else _("You have big gin"),
            _("Knocking with the selected card gives up its bonus."),
            Button(
                "knock-anyway",
                _("Knock for less"),
                "",
                enabled=True,
                value="knock",
                sends="discard",
            ),
            best,
        )

    def flags(self) -> dict[str, Flag]:
        knocks, gins = (
            Flag("knocks", _("knock"), _("can knock")),
            Flag("gins", _("gin"), _("makes gin")),
        )
        return {
            move.cards[0]: knocks if self.left[move] else gins for move in self.moves if move.cards
        }

    def prompt(self) -> str:
        if not self.moves:
            return _("Choose a card to discard.")
        if self.gin_in_hand:
            return _("You have gin. Go out with it, or discard and play on.")
        if self.moves[0].cards:
            return _("Discard, or knock with a marked card.")
        return _("Knock, or discard and play on.")


def _stakes(view: GinView) -> list[str]:
    if not view.rules.upcard_sets_stakes and "knock_limit" not in view.rules.options:
        return []
    limit = _("Knock at %(limit)d") % {"limit": view.knock_limit}
    return [
        limit if view.knock_limit else _("Gin only"),
        *[_("Points doubled")] * (view.multiplier > 1),
    ]


def _warning(view: GinView) -> str:
    draws = view.stock_size - DEAD_STOCK
    if view.rules.turns_pile_over or draws > WARN_FROM:
        return ""
    if not draws:
        return _("Last turn, then nobody scores")
    return ngettext(
        "%(draws)d draw left, then nobody scores",
        "%(draws)d draws left, then nobody scores",
        draws,
    ) % {"draws": draws}


class Gin(Family):
    middle = "tables/families/gin.html"

    @property
    def counter(self) -> str:
        return _("Deadwood")

    def offer(self, view: GinView, *, moving: bool) -> Offer:
        knocks = Knocks(view)
        if moves.PASS in view.legal:
            first = Button("pass", _("Pass"), "p", enabled=True, name="move", value="pass")
        else:
            first = discard_button(enabled=moving and view.phase == "discard")
        return Offer(
            buttons=[first, knocks.button()],
            prompt=knocks.prompt(),
            question=knocks.question(),
            flags=knocks.flags(),
            stakes=_stakes(view),
            warning=_warning(view),
        )

    def breakdown(self, state: GinState) -> ScoreBreakdown:
        showdown = state.showdown
        assert showdown
        laid, defence = showdown.laid, showdown.defence
        all_count = not state.rules.defender_melds and bool(laid.unmelded)
        label = _("Every card counts") if all_count else self.counter
        if layoffs := sum(map(len, showdown.layoffs)):
            label = _("Cards laid off: %(cards)d") % {"cards": layoffs} + f" · {label}"
        knocker = ShownHand(
            seat=showdown.knocker,
            label=self.counter,
            count=laid.deadwood,
            melds=list(zip(laid.melds, showdown.layoffs, strict=True)),
            loose=laid.unmelded,
        )
        defender = ShownHand(
            seat=1 - showdown.knocker,
            label=label,
            count=defence.deadwood,
            melds=[(meld, ()) for meld in defence.melds],
            loose=defence.unmelded,
        )
        lower, higher = sorted((laid.deadwood, defence.deadwood))
        doubled = showdown.multiplier > 1
        terms = [(f"{'(' * doubled}{higher} − {lower}", "")]
        bonuses = {
            Outcome.UNDERCUT: _("for undercut"),
            Outcome.GIN: _("for gin"),
            Outcome.BIG_GIN: _("for big gin"),
        }
        if showdown.bonus:
            terms.append((f" + {showdown.bonus}", bonuses[showdown.outcome]))
        if doubled:
            terms.append((f") × {showdown.multiplier}", _("for the spade")))
        return ScoreBreakdown([knocker, defender], terms)

    def keys(self, rules: GinRules) -> list[tuple[str, str]]:
        passing = [("P", _("Pass the first upcard"))] * rules.offers_first_upcard
        return [("K", _("Knock")), *passing]

    def surprises(self, rules: GinRules) -> str:
        if rules.defender_melds:
            return ""
        return _(
            "Unlike standard gin: melds stop at four cards, and after a knock "
            "every card that the defender holds counts, melded or not."
        )
