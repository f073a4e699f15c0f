"""Melds and deadwood in the gin games, solved on card bitmasks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from games.rules.arrangements import Arrangement
from games.rules.cards import BIT, Card, by_rank, from_mask, to_mask

if TYPE_CHECKING:
    from games.rules.gin.variant import GinRules

SUIT = (1 << 13) - 1
# Times a rank's bit, the four cards of that rank.
EVERY_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39


@cache
def suit_table(longest_run: int) -> list[int]:
    """The lowest deadwood of every holding in one suit, melding runs only."""
    table = [0]
    for held in range(1, SUIT + 1):
        lowest = held & -held
        best = table[held ^ lowest] + min(lowest.bit_length(), 10)
        for run in _runs_from(lowest, held, longest_run):
            best = min(best, table[held ^ run])
        table.append(best)
    return table


def _runs_from(lowest: int, held: int, longest_run: int) -> Iterator[int]:
    for length in range(3, longest_run + 1):
        run = lowest * ((1 << length) - 1)
        if held & run != run:
            return
        yield run


def _sets_by_holding() -> dict[int, tuple[int, ...]]:
    sets: dict[int, tuple[int, ...]] = {}
    for rank in range(13):
        four = EVERY_SUIT << rank
        threes = [to_mask(three) for three in combinations(from_mask(four), 3)]
        sets[four] = (four, *threes)
        sets.update({three: (three,) for three in threes})
    return sets


_SETS = _sets_by_holding()


def mask_deadwood(mask: int, table: list[int]) -> int:
    """Deadwood of a bitmask, given its rules' `suit_table`: try the sets, look up the runs."""
    c, d, h, s = mask & SUIT, mask >> 13 & SUIT, mask >> 26 & SUIT, mask >> 39
    best = table[c] + table[d] + table[h] + table[s]
    set_ranks = c & d & (h | s) | h & s & (c | d)
    if not set_ranks:
        return best
    remainders = [mask]
    while set_ranks:
        rank = set_ranks & -set_ranks
        set_ranks ^= rank
        sets = _SETS[mask & rank * EVERY_SUIT]
        for before in remainders[:]:
            for laid in sets:
                rest = before ^ laid
                remainders.append(rest)
                left = (
                    table[rest & SUIT]
                    + table[rest >> 13 & SUIT]
                    + table[rest >> 26 & SUIT]
                    + table[rest >> 39]
                )
                if left < best:
                    best = left
    return best


def deadwood(held: Iterable[Card], rules: GinRules) -> int:
    return mask_deadwood(sum(map(BIT.__getitem__, held)), suit_table(rules.longest_run))


def best_arrangements(held: Iterable[Card], rules: GinRules) -> Iterator[Arrangement]:
    """Every way to meld the cards that leaves the lowest deadwood, longer melds first."""
    table = suit_table(rules.longest_run)

    def arrange(mask: int, left: int) -> Iterator[tuple[int, ...]]:
        if not mask:
            yield ()
            return
        lowest = mask & -mask
        suit, rank = divmod(lowest.bit_length() - 1, 13)
        runs = _runs_from(lowest, mask & SUIT << 13 * suit, rules.longest_run)
        sets = (laid for laid in _SETS.get(mask & EVERY_SUIT << rank, ()) if laid & lowest)
        for laid in (*reversed([*runs]), *sets):
            if mask_deadwood(mask ^ laid, table) == left:
                yield from ((laid, *rest) for rest in arrange(mask ^ laid, left))
        left -= min(rank + 1, 10)
        if mask_deadwood(mask ^ lowest, table) == left:
            yield from arrange(mask ^ lowest, left)

    whole = to_mask(held)
    for melds in arrange(whole, mask_deadwood(whole, table)):
        yield Arrangement(tuple(map(from_mask, melds)), by_rank(from_mask(whole ^ sum(melds))))


def best_arrangement(held: Iterable[Card], rules: GinRules) -> Arrangement:
    return next(best_arrangements(held, rules))
