"""Casual: lays what it can, and keeps its pairs and near-runs."""

from collections import Counter

from games.bots.classic import house_rules
from games.bots.classic.layouts import Layout, completing, layouts, openings, table_of, terms_of
from games.rules import moves
from games.rules.cards import HEIGHT, VALUE, Card, Cards, by_rank, total, without
from games.rules.classic.variant import ClassicView
from games.rules.moves import Action, Move
from games.rules.state import Phase


def play(view: ClassicView) -> Move:
    return house_rules.settled(view, patient=False) or _play(house_rules.without_jokers(view))


def _play(view: ClassicView) -> Move:
    if view.phase is Phase.DRAW:
        return moves.DRAW_DISCARD if _wants_upcard(view) else moves.DRAW_STOCK
    layout = best_layout(view.hand, view)
    if layout.first:
        return layout.first
    return moves.discard(_least_useful(layout, view))


def best_layout(hand: Cards, view: ClassicView) -> Layout:
    """Lays as many cards as it can without being stranded."""
    ways = layouts(hand, table_of(view), terms_of(view))
    sound = (way for way in ways if not way.first or not _stranded(way, view))
    return min(sound, key=lambda way: (len(way.kept), total(way.kept)))


def _wants_upcard(view: ClassicView) -> bool:
    kept = best_layout(by_rank((*view.hand, view.pile[-1])), view).kept
    return len(kept) == 1 or len(kept) <= len(best_layout(view.hand, view).kept)


def _least_useful(layout: Layout, view: ClassicView) -> Card:
    fitting, left = openings(layout.table, view.rules.ace_high), _copies_left(layout, view)
    if view.turnovers:
        # Every card has been drawn by now, so one that was never thrown is being held.
        left &= Counter(e.move.cards[0] for e in view.log if e.move.action is Action.DISCARD)

    def use(card: Card) -> tuple[bool, int, int, int]:
        # The cards that would complete a meld are worth keeping a pair for.
        outs = sum(left[out] for out in completing(without(view.hand, [card]), view.rules.ace_high))
        # A long hand stalls if everyone sits on the low cards, so then those go first.
        cheap = VALUE[card] if view.turnovers else -VALUE[card]
        return card in fitting or _in_meld(card, view), -outs, cheap, -HEIGHT[card]

    return min(layout.discards(view.taken), key=use)


def _stranded(layout: Layout, view: ClassicView) -> bool:
    """A hand of one or two can never meld and still discard: it needs lay-offs to go out."""
    needed = len(layout.kept) - 1
    if needed > 2:
        return False
    left = _copies_left(layout, view)
    return (
        sum(
            left[card] + layout.kept.count(card)
            for card in openings(layout.table, view.rules.ace_high)
        )
        < needed
    )


def _copies_left(layout: Layout, view: ClassicView) -> Counter[Card]:
    """How many of each card are neither in this hand nor face up in a meld."""
    left = Counter(dict.fromkeys(HEIGHT, view.rules.decks(len(view.hand_sizes))))
    left.subtract(sum(layout.table, layout.kept))
    return left


def _in_meld(card: Card, view: ClassicView) -> bool:
    return card in completing(without(view.hand, [card]), view.rules.ace_high)
