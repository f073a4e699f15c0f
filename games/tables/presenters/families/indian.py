from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.rules import moves, wording
from games.rules.cards import JOKER, Card, Cards
from games.rules.errors import Fault
from games.rules.indian.counting import MAX_COUNT
from games.rules.indian.melds import Kind, points, wild_cards
from games.rules.indian.state import IndianState, Payment
from games.rules.indian.variant import IndianRules, IndianView
from games.rules.moves import Action
from games.rules.state import MAX_TURNOVERS
from games.tables.presenters.families.base import (
    Button,
    Choice,
    Family,
    Figure,
    Flag,
    GroupKind,
    Offer,
    Question,
    ScoreBreakdown,
    ShownHand,
    discard_button,
)


@dataclass(frozen=True)
class Cut:
    card: Card
    wild: str  # in words


def _cut(cut: Card) -> Cut:
    rank = _(wording.RANK_NAMES["A" if cut == JOKER else cut[0]])
    return Cut(cut, _("Wild: %(rank)s") % {"rank": rank})


def _drop(view: IndianView) -> tuple[Button, Question]:
    price = {"price": view.drop_price}
    allowed, label = moves.DROP in view.legal, _("Drop for %(price)d") % price
    note = _("costs %(price)d") % price
    text = _("You pay %(price)d. If you play on and lose, you pay your count, up to %(most)d.")
    if view.drop_ends_match:
        note, label = _("ends your match"), _("Drop, and lose the match")
        text = _("This ends your match: you pay %(price)d, and at %(limit)d you are out.")
    return (
        Button("drop", _("Drop"), "q", allowed, asks=True, note=note),
        Question(
            _("Drop out of this hand?"),
            text % (price | {"most": MAX_COUNT, "limit": view.rules.pool_limit}),
            Button("drop-anyway", label, "", allowed, name="move", value=str(moves.DROP)),
        ),
    )


def _lack(view: IndianView) -> str:
    """What stands between the cards and a declaration."""
    if not (missing := view.missing()):
        return ""
    if missing.fault is Fault.NEEDS_PURE_SEQUENCE:
        return _("no pure sequence")
    if missing.fault is Fault.NEEDS_SECOND_SEQUENCE:
        return _("only 1 sequence")
    return _("%(count)d left to meld") % missing.values


def _declare(view: IndianView, finishing: Sequence[moves.Move]) -> Button:
    label = _("Declare")
    if not finishing:
        playing = view.seat is not None and view.seat not in view.dropped
        return Button("declare", label, "k", False, primary=True, note=_lack(view) * playing)
    by_card = {move.cards[0]: Choice(label, str(move)) for move in finishing}
    return Button(
        "declare",
        label,
        "k",
        enabled=True,
        name="move",
        value=str(finishing[0]),
        primary=True,
        sends="discard",
        choices={"": Choice(label, str(finishing[0])), **by_card},
    )


def _shown(seat: int, payment: Payment, cut: Card, *, won: bool) -> ShownHand:
    grouping = payment.grouping
    if payment.dropped:
        label = _("Dropped:")
    elif grouping and payment.halved and not won:
        label = _("Never drew, so half of %(count)d:") % {"count": grouping.count}
    elif grouping and Kind.PURE_SEQUENCE not in grouping.kinds:
        label = _("No pure sequence, so all cards count:")
    elif grouping and grouping.count > points(grouping.unmelded, cut):
        label = _("Only one sequence, so sets count:")
    else:
        label = _("Count")
    return ShownHand(
        seat=seat,
        label=label,
        count=payment.pays,
        melds=[(meld, ()) for meld in grouping.melds] if grouping else (),
        loose=grouping.unmelded if grouping else (),
    )


class Indian(Family):
    middle = "tables/families/indian.html"
    selects_many = True

    @property
    def counter(self) -> str:
        return _("Count")

    def offer(self, view: IndianView, *, moving: bool) -> Offer:
        def group_kind(group: Cards) -> GroupKind:
            kind = view.kind_of(group)
            return GroupKind(_(kind.value), melded=kind is not Kind.NOT_YET)

        finishing = [move for move in view.legal if move.action is Action.DECLARE]
        drop, question = _drop(view)
        drawn = moving and view.phase == "discard"
        return Offer(
            buttons=[discard_button(enabled=True) if drawn else drop, _declare(view, finishing)],
            prompt=_("You can declare.") if finishing else _("Choose a card to discard."),
            idle_prompt=_("You are out of this hand.") if view.seat in view.dropped else "",
            question=question if drop.enabled else None,
            flags={m.cards[0]: Flag("gins", _("spare"), _("can declare")) for m in finishing},
            wild=view.wild,
            group_kind=group_kind,
            figures={
                seat: Figure(view.drop_prices[seat], pgettext("a seat's label", "drop"))
                for seat in view.dropped
            },
            out=view.dropped,
            warning=_("If the stock runs out again, nobody scores")
            * (view.turnovers == MAX_TURNOVERS),
            middle=_cut(view.cut),
        )

    def breakdown(self, state: IndianState) -> ScoreBreakdown:
        assert state.result
        winner = state.result.winner
        shown = [
            _shown(seat, each, state.cut, won=seat == winner)
            for seat, each in enumerate(state.payments)
        ]
        paying = [hand for hand in shown if hand.seat != winner]
        declared = [hand for hand in shown if hand.seat == winner and hand.melds]
        # In a pool only the payments are added up, and the winner scores nothing.
        added = [(" + ".join(str(hand.count) for hand in paying), "")]
        terms = added if len(paying) > 1 and not state.rules.is_pool else []
        return ScoreBreakdown(declared + paying, terms, winner_scores=not state.rules.is_pool)

    def keys(self, rules: IndianRules) -> list[tuple[str, str]]:
        return [("G", _("Group the selected cards")), ("K", _("Declare")), ("Q", _("Drop"))]

    def wild(self, state: IndianState) -> frozenset[Card]:
        return wild_cards(state.cut)

    def face_up(self, state: IndianState) -> Sequence[tuple[str, Cards]]:
        return [*super().face_up(state), (_cut(state.cut).wild, (state.cut,))]
