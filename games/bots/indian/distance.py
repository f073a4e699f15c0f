"""How many cards an Indian hand must change to be declared, and which draws bring that nearer.

For speed a few roundabout ways are left out, so the distance is now and then one too many.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from games.rules.cards import SUITS, Card, Cards, by_rank, from_mask, to_mask
from games.rules.indian.counting import sequences_in, sets_in
from games.rules.indian.melds import wild_cards
from games.rules.indian.variant import HAND_SIZE
from games.rules.melding.jokers import runs

_MOST_SPARE = 2  # with three places spare, a loose card would start a meld of its own
_IMPOSSIBLE = -HAND_SIZE


class Outlook(NamedTuple):
    distance: int
    outs: frozenset[Card]  # each fills a place in a meld
    has_pure: bool


class _Group(NamedTuple):
    """The held part of a meld."""

    mask: int
    held: int
    size: int  # of the meld, once whole
    is_sequence: bool
    joiners: tuple[int, ...]  # a mask of cards, for each number of places that the hand has spare


# The cards that are kept, the mask of cards that would add to them, and the places spare.
_Split = tuple[int, int, int]


@cache
def _joiners(cards: Cards, size: int, is_sequence: bool) -> tuple[int, ...]:
    def in_meld_of(length: int) -> int:
        if not is_sequence:
            return to_mask(cards[0][0] + suit for suit in SUITS)
        return to_mask({c for run in runs(length, True) if set(cards) <= set(run) for c in run})

    lengths = range(size, size + _MOST_SPARE + 1)
    return tuple(in_meld_of(n) & ~to_mask(cards) if n > len(cards) else 0 for n in lengths)


class Distance:
    """For thirteen cards, or fourteen less any one."""

    def __init__(self, held: Cards, cut: Card) -> None:
        self._held, self._wild_cards = by_rank(held), wild_cards(cut)
        self._whole = (1 << len(held)) - 1
        self._wild = sum(1 << p for p, card in enumerate(self._held) if card in self._wild_cards)
        self._pure = list(self._groups(sequences_in(self._held, self._whole, 2), True))
        natural = self._whole ^ self._wild
        singles = [(1 << place, 2) for place in range(len(held)) if natural >> place & 1]
        sets = self._groups(iter([*sets_in(self._held, natural), *singles]), False)
        self._by_lowest: dict[int, list[_Group]] = {}
        for group in (*self._pure, *sets):
            if not group.mask & self._wild:
                self._by_lowest.setdefault(group.mask & -group.mask, []).append(group)
        self._known: dict[tuple[int, int, bool], _Split] = {}

    def of(self, without: Card | None = None) -> Outlook:
        mask = self._whole ^ 1 << self._held.index(without) if without else self._whole
        starts = [group for group in self._pure if not group.mask & ~mask]
        # A pure sequence with more gaps than need be is seldom the shorter way.
        fewest_gaps = min(group.size - group.held for group in starts)
        most, outs, takes_joker = 0, 0, False
        for pure in starts:
            if pure.size - pure.held > fewest_gaps:
                continue
            rest, places = mask ^ pure.mask, HAND_SIZE - pure.size
            kept, joiners, spare = self._split(rest & ~self._wild, places, True)
            kept += (rest & self._wild).bit_count()
            total, has_room = pure.held + min(kept, places), kept < places
            if total > most:
                most, outs, takes_joker = total, 0, False
            if total == most:
                outs |= joiners | pure.joiners[spare] if has_room else pure.joiners[0]
                takes_joker |= has_room
        found = frozenset(from_mask(outs)) | (self._wild_cards if takes_joker else frozenset())
        return Outlook(HAND_SIZE - most, found, not fewest_gaps)

    def _groups(self, found: Iterator[tuple[int, int]], is_sequence: bool) -> Iterator[_Group]:
        for mask, gaps in found:
            cards = tuple(card for place, card in enumerate(self._held) if mask >> place & 1)
            size = len(cards) + gaps
            yield _Group(mask, len(cards), size, is_sequence, _joiners(cards, size, is_sequence))

    def _split(self, mask: int, places: int, needs_sequence: bool) -> _Split:
        """The best melds to build in so many places, from cards that are no jokers."""
        if places < 3 or not mask:
            return _IMPOSSIBLE * (needs_sequence and places < 3), 0, min(places, _MOST_SPARE)
        if known := self._known.get((mask, places, needs_sequence)):
            return known
        most, outs, most_spare = self._split(mask & mask - 1, places, needs_sequence)
        for cards, held, size, is_sequence, joiners in self._by_lowest[mask & -mask]:
            if cards & ~mask or size > places:
                continue
            still = needs_sequence and not is_sequence
            kept, more, spare = self._split(mask ^ cards, places - size, still)
            if kept + held > most:
                most, outs, most_spare = kept + held, more | joiners[spare], spare
            elif kept + held == most:
                outs, most_spare = outs | more | joiners[spare], max(most_spare, spare)
        self._known[mask, places, needs_sequence] = most, outs, most_spare
        return most, outs, most_spare
