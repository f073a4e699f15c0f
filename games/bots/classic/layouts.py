"""Every way to meld and lay off in one turn."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from games.rules import moves
from games.rules.cards import DECK, RANKS, SUITS, Card, Cards, meanings, without
from games.rules.classic.variant import ClassicView
from games.rules.melding.melds import as_meld, melds_in
from games.rules.moves import Action, Move

Table = tuple[Cards, ...]

LADDER = RANKS + "A"
RUNS_OF_THREE = [
    tuple(rank + suit for rank in LADDER[low : low + 3]) for suit in SUITS for low in range(12)
]
# The pairs that make a run with each card.
RUN_MATES = {card: [without(run, [card]) for run in RUNS_OF_THREE if card in run] for card in DECK}
SAME_RANK = {card: tuple(card[0] + suit for suit in SUITS) for card in DECK}
# The cards that could share a meld of three with each card.
NEIGHBOURS = {
    card: tuple(dict.fromkeys(sum(RUN_MATES[card], without(SAME_RANK[card], [card]))))
    for card in DECK
}


class Terms(NamedTuple):
    ace_high: bool = True
    may_lay_off: bool = True  # before laying a meld


USUAL = Terms()


def terms_of(view: ClassicView) -> Terms:
    return Terms(view.rules.ace_high, view.laying.may_lay_off)


@dataclass(eq=False, slots=True)
class Layout:
    """The hand and the table, part of the way through a turn."""

    kept: Cards
    table: Table
    first: Move | None = None  # the first move on the way here
    onward: dict[Move, "Layout"] = field(default_factory=dict)

    def discards(self, taken: Card | None) -> Cards:
        if len(self.kept) == 1:
            return self.kept
        return tuple(card for card in dict.fromkeys(self.kept) if card != taken)


def table_of(view: ClassicView) -> Table:
    """With each joker as the card that it stands for."""
    return tuple(meanings(meld.cards) for meld in view.melds)


@lru_cache(maxsize=4096)
def extensions(meld: Cards, ace_high: bool = True) -> dict[Card, Cards]:
    """Each card that can be laid off on the meld, with the meld that it makes."""
    near = dict.fromkeys((*SAME_RANK[meld[0]], *NEIGHBOURS[meld[0]], *NEIGHBOURS[meld[-1]]))
    return {card: longer for card in near if (longer := as_meld((*meld, card), ace_high))}


def openings(table: Table, ace_high: bool = True) -> Cards:
    """The cards that can be laid off."""
    return tuple(dict.fromkeys(card for meld in table for card in extensions(meld, ace_high)))


def completing(hand: Cards, ace_high: bool = True) -> set[Card]:
    """The cards that would make a meld with two of these."""
    outs: set[Card] = set()
    for card in hand:
        if sum(map(hand.count, SAME_RANK[card])) >= 2:
            outs.update(SAME_RANK[card])
        for low, high in RUN_MATES[card]:
            if not ace_high and {card[0], low[0], high[0]} == set("QKA"):
                continue
            if low in hand:
                outs.add(high)
            if high in hand:
                outs.add(low)
    return outs


def rummy_is_on(view: ClassicView) -> bool:
    """Whether the seat that has drawn would still score Rummy by going out in a later turn."""
    laid = view.log[-1].move.action in (Action.MELD, Action.LAYOFF)
    return view.rules.rummy_doubles and not laid and view.to_move not in view.opened


def goes_out(hand: Cards, table: Table, terms: Terms = USUAL) -> bool:
    """Whether all the cards can be laid but one, to discard."""
    return len(layouts(hand, table, terms)[-1].kept) == 1


def layouts(hand: Cards, table: Table, terms: Terms = USUAL) -> list[Layout]:
    """Where melds and lay-offs can lead, the fullest hand first: so the first lays nothing.

    Ways that keep the same cards, with the same lay-offs still to be had, count as one.
    """
    found = [Layout(hand, table)]
    seen: dict[tuple[Cards, Cards], Layout] = {}
    melds = [(moves.meld(meld), meld) for meld in melds_in(hand, terms.ace_high)]
    for layout in found:
        held, laid = layout.kept, layout.table
        steps = [
            (move, (*laid, meld))
            for move, meld in melds
            if all(meld.count(card) <= held.count(card) for card in meld)
        ]
        steps += [
            (moves.layoff(card, index + 1), (*laid[:index], longer, *laid[index + 1 :]))
            for index, meld in enumerate(laid)
            for card, longer in extensions(meld, terms.ace_high).items()
            if card in held and (terms.may_lay_off or layout.first)
        ]
        for move, after in steps:
            if kept := without(held, move.cards):
                fitting = sorted(
                    c for meld in after for c in extensions(meld, terms.ace_high) if c in kept
                )
                key = kept, tuple(fitting)
                if key not in seen:
                    seen[key] = Layout(kept, after, layout.first or move)
                    found.append(seen[key])
                layout.onward[move] = seen[key]
    return sorted(found, key=lambda layout: -len(layout.kept))
