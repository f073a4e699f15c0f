from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.canasta import listing, melds
from games.rules.canasta.draft import CanastaDraft
from games.rules.canasta.scoring import CONCEALED, Tally
from games.rules.canasta.state import CanastaState
from games.rules.canasta.variant import CanastaView
from games.rules.cards import JOKER, Card, Cards, by_rank
from games.rules.errors import Fault, IllegalMove
from games.rules.moves import DRAW_STOCK, Action
from games.rules.results import Outcome
from games.tables.presenters.families.base import Meld, Offer, Pile, ScoreBreakdown, ShownHand
from games.tables.presenters.families.opening import OpeningFamily
from games.tables.presenters.words import signed

BIG_PILE, WARN_FROM = 8, 6  # cards


@dataclass(frozen=True)
class SideMeld:
    meld: Meld
    wilds: int
    kind: str  # "natural" or "mixed", once it is a canasta
    spoken: str


@dataclass(frozen=True)
class Side:
    seats: Sequence[int]
    label: str  # "" for a watcher, who is shown their names
    notes: Sequence[str]
    melds: Sequence[SideMeld]


def _side_meld(meld: Meld) -> SideMeld:
    kinds = {
        melds.NATURAL_BONUS: ("natural", _("a natural canasta")),
        melds.MIXED_BONUS: ("mixed", _("a mixed canasta")),
    }
    kind, spoken = kinds.get(melds.bonus(meld.cards), ("", ""))
    # A squared canasta shows its first card: by custom a red one if it is natural.
    suits = "DH" if kind == "natural" else "CS"
    cards = sorted(meld.cards, key=lambda card: (card in melds.WILD, card[1] not in suits))
    return SideMeld(replace(meld, cards=tuple(cards)), melds.wilds_in(meld.cards), kind, spoken)


def _side(view: CanastaView, side: int, laid: Sequence[Meld]) -> Side:
    notes = []
    if not view.tally(side).melds:
        notes.append(_("First meld: %(minimum)d") % {"minimum": view.minimums[side]})
    if count := len(view.red_threes[side]):
        threes = ngettext("%(count)d red three", "%(count)d red threes", count)
        notes.append(threes % {"count": count})
    label = "" if view.seat is None else _("Us") if view.seat % 2 == side else _("Them")
    own = sorted((m for m in laid if m.owner % 2 == side), key=lambda m: _stack_of(m.cards[0]))
    return Side(
        view.rules.sides(len(view.hand_sizes))[side],
        label,
        notes,
        [_side_meld(meld) for meld in own],
    )


def _stack_of(card: Card) -> int:
    return 13 if card == JOKER else f"3{melds.NATURAL_RANKS}2".index(card[0])


def _draw_prompt(view: CanastaView, draft: CanastaDraft, proposal: str) -> str:
    if not view.legal or draft.has_drawn:
        return ""
    if DRAW_STOCK not in view.legal:
        must = IllegalMove(Fault.MUST_TAKE_PILE, card=view.pile[-1])
        return _("Tap the pile to take it.") if view.stock_size else must.sentence(translation)
    if not view.stock_size:
        ending = _("The stock is empty: tap it to end the hand.")
        return " ".join([ending, _("Or tap the pile to take it.")]) if proposal else ending
    if proposal:
        return _("Draw from the stock, or tap the pile to take it.")
    if listing.takings(draft):  # A lesson asks for the stock.
        return ""
    return " ".join([_("Draw from the stock."), listing.why_no_taking(draft).sentence(translation)])


def _moment(view: CanastaView) -> str:
    """The latest of a canasta and a big pile, in the reader's last move or since."""
    since = list(takewhile(lambda event: event.seat != view.seat, reversed(view.log)))
    recent = since if since and view.seat is not None else view.log[-1:]
    lengths = [len(meld.cards) for meld in view.melds]
    for event in recent:
        for step in reversed(event.move.steps):
            if step.action is Action.MELD:
                size = lengths.pop()
            elif step.meld:
                size = lengths[step.meld - 1]
                lengths[step.meld - 1] -= len(step.cards)
            else:
                continue
            if size >= melds.CANASTA > size - len(step.cards):
                return _("Canasta!")
        if event.move.action is Action.DRAW_DISCARD and len(event.taken) >= BIG_PILE:
            return _("A pile of %(count)d!") % {"count": len(event.taken)}
    return ""


def _parts(tally: Tally) -> list[tuple[str, str]]:
    natural = ngettext("%(count)d natural canasta", "%(count)d natural canastas", tally.natural)
    mixed = ngettext("%(count)d mixed canasta", "%(count)d mixed canastas", tally.mixed)
    threes = ngettext("%(count)d red three", "%(count)d red threes", tally.red_threes)
    parts = [
        (tally.melded, _("cards melded")),
        (tally.natural * melds.NATURAL_BONUS, natural % {"count": tally.natural}),
        (tally.mixed * melds.MIXED_BONUS, mixed % {"count": tally.mixed}),
        (tally.for_red_threes, threes % {"count": tally.red_threes}),
        (
            tally.going_out,
            _("going out concealed") if tally.going_out == CONCEALED else _("going out"),
        ),
        (-melds.points(tally.held), _("in hand")),
    ]
    return [
        (f"+{points}" if points > 0 else signed(points), why) for points, why in parts if points
    ]


class Canasta(OpeningFamily):
    middle = "tables/families/canasta.html"

    def _with_own_parts(self, offer: Offer, view: CanastaView, draft: CanastaDraft) -> Offer:
        own = (view.seat or 0) % 2
        laid = [replace(meld, is_open=meld.owner % 2 == own) for meld in offer.melds]
        under = next((card for card in reversed(view.pile[:-1]) if card in melds.FREEZING), None)
        is_frozen = view.rules.freezes(view.pile)
        left = ngettext(
            "%(cards)d card left in the stock", "%(cards)d cards left in the stock", view.stock_size
        )
        return replace(
            offer,
            melds=laid,
            middle=[_side(view, side, laid) for side in (1 - own, own)],
            wild=melds.WILD,
            stack_of=_stack_of,
            pile=Pile(len(view.pile), is_frozen, under),
            draw_prompt=_draw_prompt(view, draft, offer.proposal),
            moment="" if offer.staged else _moment(view),
            warning=left % {"cards": view.stock_size} if 0 < view.stock_size <= WARN_FROM else "",
        )

    def moment(self, state: CanastaState) -> str:
        words = {Outcome.OUT: _("Out!"), Outcome.CONCEALED: _("Concealed!")}
        return words.get(state.result.outcome, "") if state.result else ""

    def breakdown(self, state: CanastaState) -> ScoreBreakdown:
        hands = [
            ShownHand(
                seat=side,
                label=_("Total"),
                count=tally.score,
                melds=[(meld, ()) for meld in (*tally.melds, state.red_threes[side]) if meld],
                loose=by_rank(tally.held),
                parts=_parts(tally),
            )
            for side, tally in enumerate(map(state.tally, (0, 1)))
        ]
        return ScoreBreakdown(hands, ())

    def wild(self, state: CanastaState) -> Collection[Card]:
        return melds.WILD

    def face_up(self, state: CanastaState | CanastaView) -> Sequence[tuple[str, Cards]]:
        top = _("Top of a pile of %(count)d") % {"count": len(state.pile)}
        froze = tuple(card for card in state.pile[:-1] if card in melds.FREEZING)[-1:]
        return [(top, state.pile[-1:]), *[(_("It froze the pile"), froze)] * len(froze)]
