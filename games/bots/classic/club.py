"""Club: counts the cards it has seen, and holds its melds back for Rummy while that looks safe."""

from collections import Counter

from games.bots.classic import casual, house_rules
from games.bots.classic.finishing_chances import FinishingChances, supply_terms
from games.bots.classic.layouts import (
    Layout,
    goes_out,
    layouts,
    openings,
    rummy_is_on,
    table_of,
    terms_of,
)
from games.rules import moves
from games.rules.cards import DECK, VALUE, Card, Cards, by_rank
from games.rules.classic.variant import ClassicView
from games.rules.moves import Move
from games.rules.state import Phase

UNSEEN = 0.12  # what a card still to come is worth, beside one in hand
BURIED = 0.03  # and one in the pile, which may be turned over
WORTH_TAKING = 2.0  # the upcard must multiply the hand's finishing chances by this much
TOO_CLOSE = 1  # it gives up on Rummy when someone is down to this many cards


def play(view: ClassicView) -> Move:
    return house_rules.settled(view) or _play(house_rules.without_jokers(view))


def _play(view: ClassicView) -> Move:
    if view.phase is Phase.DRAW:
        return moves.DRAW_DISCARD if _wants_upcard(view) else moves.DRAW_STOCK
    ways = layouts(view.hand, table_of(view), terms_of(view))
    layout = ways[-1]
    if len(layout.kept) > 1:
        layout = ways[0] if _plays_for_rummy(view) else casual.best_layout(view.hand, view)
    return layout.first or moves.discard(_discard(layout, view))


def _plays_for_rummy(view: ClassicView) -> bool:
    return rummy_is_on(view) and min(view.hand_sizes) > TOO_CLOSE


def _wants_upcard(view: ClassicView) -> bool:
    table, size = table_of(view), len(view.hand)
    hand = by_rank((*view.hand, view.pile[-1]))
    if goes_out(hand, table, terms_of(view)):
        return True
    finishing = FinishingChances(hand, table, _count(view), size, view.rules.ace_high)
    return max(map(finishing.without, view.hand)) > WORTH_TAKING * finishing.without(view.pile[-1])


def _discard(layout: Layout, view: ClassicView) -> Card:
    choices: Cards = layout.discards(view.taken)
    finishing = FinishingChances(
        layout.kept, layout.table, _count(view), len(layout.kept) - 1, view.rules.ace_high
    )
    next_is_close = view.hand_sizes[(view.to_move + 1) % len(view.hand_sizes)] == 1
    gifts = openings(layout.table, view.rules.ace_high) if next_is_close else ()
    return max(choices, key=lambda card: (card not in gifts, finishing.without(card), VALUE[card]))


def _count(view: ClassicView) -> dict[Card, int]:
    decks = view.rules.decks(len(view.hand_sizes))
    gone, buried = (
        Counter(sum((meld.cards for meld in view.melds), view.hand + view.pile)),
        Counter(view.pile),
    )
    return supply_terms(
        {card: (UNSEEN * (decks - gone[card]) + BURIED * buried[card]) / decks for card in DECK}
    )
