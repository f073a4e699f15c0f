"""A gin table on bitmasks, quick enough for millions of hands.

It is a second copy of the rules, which a property test holds to the real ones move by move.
"""

from typing import NamedTuple

from games.bots.gin.judgement import NO_CARD
from games.bots.gin.position import Position, Terms, Trail, after_discard, after_draw, packed
from games.rules.gin.state import DEAD_STOCK
from games.rules.state import MAX_TURNS


class Table(NamedTuple):
    """Lists, which the moves change in place. The seat to move is the first of each pair."""

    hands: list[int]
    trails: list[Trail]
    terms: list[Terms]
    stock: list[int]  # places, front first
    pile: list[int]
    counts: list[int]


TURNS, PASSES, TURNOVERS = range(3)


def dealt(deck: list[int], terms: Terms) -> Table:
    """`terms` are the leader's."""
    arcade, limit, multiplier, need, their_need, gin_bonus, undercut_bonus = terms
    theirs = Terms(arcade, limit, multiplier, their_need, need, gin_bonus, undercut_bonus)
    hands = [_mask(deck[0:20:2]), _mask(deck[1:20:2])]
    trails = [Trail(0, 0, 0, 0, 0), Trail(0, 0, 0, 0, 0)]
    return Table(hands, trails, [terms, theirs], deck[21:], deck[20:21], [0, 0, 0])


def _mask(cards: list[int]) -> int:
    mask = 0
    for place in cards:
        mask |= 1 << place
    return mask


def position_at(table: Table) -> Position:
    turned = coming = 0
    if table.counts[TURNOVERS]:
        turned = _mask(table.stock)
        for place in table.stock[::-1]:
            coming = packed(place, coming)
    return Position(
        hand=table.hands[0],
        pile=_mask(table.pile),
        stock=len(table.stock),
        turns=table.counts[TURNS],
        trail=table.trails[1],
        own_trail=table.trails[0],
        terms=table.terms[0],
        turned=turned,
        coming=coming,
    )


def _opening(table: Table) -> bool:
    return not table.counts[TURNS] and not table.terms[0].arcade


def may_take(table: Table) -> bool:
    return not (_opening(table) and table.counts[PASSES] == 2)


def draw(table: Table, takes: bool) -> bool:
    """Whether a card was drawn: to refuse the first upcard is to pass."""
    table.trails[0] = after_draw(table.trails[0], 1 << table.pile[-1], takes)
    if not takes and _opening(table) and table.counts[PASSES] < 2:
        table.counts[PASSES] += 1
        _next_seat(table)
        return False
    table.hands[0] |= 1 << (table.pile.pop() if takes else table.stock.pop(0))
    return True


def discard(table: Table, place: int) -> bool:
    """Whether the hand goes on."""
    assert place != NO_CARD
    table.hands[0] ^= 1 << place
    table.trails[0] = after_discard(table.trails[0], 1 << place)
    table.counts[TURNS] += 1
    if table.terms[0].arcade and not len(table.stock):
        table.stock.extend(table.pile)
        table.pile.clear()
        table.counts[TURNOVERS] += 1
    table.pile.append(place)
    _next_seat(table)
    spent = not table.terms[0].arcade and len(table.stock) <= DEAD_STOCK
    return not spent and table.counts[TURNS] < MAX_TURNS


def _next_seat(table: Table) -> None:
    table.hands.reverse()
    table.trails.reverse()
    table.terms.reverse()
