from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import moves
from games.rules.cards import Card, Cards, by_rank
from games.rules.errors import Fault
from games.rules.rummy500.state import Rummy500State
from games.rules.rummy500.variant import Rummy500Rules, Rummy500View
from games.tables.presenters.families.base import Figure, Flag, Offer, ScoreBreakdown, ShownHand
from games.tables.presenters.families.classic import LayingFamily
from games.tables.presenters.words import card_name

WARN_FROM = 4  # cards in the stock


@dataclass(frozen=True)
class Buried:
    """A card of the pile, under the top one."""

    card: Card
    move: moves.Move
    label: str
    open: bool
    says: str  # when it is touched


def _buried(view: Rummy500View) -> list[Buried]:
    found, depths, choosing = [], view.depths, moves.DRAW_STOCK in view.legal
    for place, card in enumerate(view.pile[:-1]):
        depth = len(view.pile) - place
        values = {"count": depth, "card": card_name(card)}
        label = _("Take %(count)d cards, down to the %(card)s") % values
        if depth in depths:
            says = _("Tap again to take %(count)d cards, and then lay the %(card)s.")
        else:
            says = _(Fault.CANNOT_LAY_BURIED.value) if choosing else ""
        found.append(Buried(card, moves.draw_deep(depth), label, depth in depths, says % values))
    return found


def _draw_prompt(view: Rummy500View) -> str:
    if any(depth > 1 for depth in view.depths):
        return _("Draw a card, or take from the pile.")
    return ""


def _warning(view: Rummy500View) -> str:
    if view.stock_size > WARN_FROM:
        return ""
    if not view.stock_size:
        return _("The hand ends with this turn")
    return ngettext(
        "%(cards)d card left, then the hand ends",
        "%(cards)d cards left, then the hand ends",
        view.stock_size,
    ) % {"cards": view.stock_size}


def _laid_by(state: Rummy500State, seat: int) -> list[Cards]:
    """The seat's own cards in each meld, whoever began it."""
    return [tuple(each.card for each in meld if each.seat == seat) for meld in state.laid]


class Rummy500(LayingFamily):
    middle = "tables/families/rummy500.html"

    @property
    def counter(self) -> str:
        return _("In hand")

    def count(self, view: Rummy500View) -> int:
        return view.points_held

    def offer(self, view: Rummy500View, *, moving: bool) -> Offer:  # type: ignore[override]
        offer = replace(
            super().offer(view, moving=moving),
            count=self.count(view),
            draw_prompt=_draw_prompt(view),
            figures={seat: Figure(n, _("on table")) for seat, n in enumerate(view.laid_points)},
            warning=_warning(view),
            middle=_buried(view),
        )
        if not (moving and view.owed):
            return offer
        prompt = _("Now meld or lay off the %(card)s.") % {"card": card_name(view.owed)}
        if (owing := view.laying.owing()).fault is Fault.LAY_BURIED_WITH:
            prompt = owing.sentence(translation)
        return replace(
            offer,
            prompt=prompt,
            flags={view.owed: Flag("owed", _("lay"), _("must be laid"))},
        )

    def breakdown(self, state: Rummy500State) -> ScoreBreakdown:
        hands = [
            ShownHand(
                seat=seat,
                label=_("%(laid)d laid − %(held)d held =") % {"laid": each.laid, "held": each.held},
                count=each.score,
                melds=[(laid, ()) for laid in _laid_by(state, seat) if laid],
                loose=by_rank(state.hands[seat]),
            )
            for seat, each in enumerate(state.tallies)
        ]
        return ScoreBreakdown(hands, ())

    def keys(self, rules: Rummy500Rules) -> list[tuple[str, str]]:  # type: ignore[override]
        buried = ("B", _("Go to a buried card that you can take, then Enter"))
        return [buried, *super().keys(rules)]

    def face_up(self, state: Rummy500State) -> Sequence[tuple[str, Cards]]:
        return [(_("Discard pile"), state.pile)]
