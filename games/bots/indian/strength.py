"""How near an Indian hand is to a declaration.

Every way to split the hand into melds, melds with one gap and loose cards gets a weight: larger
for each card in a group, smaller for each gap that few unseen cards could fill, and far smaller
if it lacks a sequence. The strength is the logarithm of their sum, so a card with two uses counts
for more than a card with one.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from games.rules.cards import RANK, SUITS, Card, Cards, by_rank
from games.rules.indian.counting import sequences_in, sets_in
from games.rules.indian.melds import wild_cards
from games.rules.melding.jokers import ladder


@dataclass(frozen=True, slots=True)
class Shape:
    """Factors of a split's weight, beside 1 for a loose card."""

    card: float  # in a group
    out: float  # for each unseen card that fills a gap
    joker_out: float  # an unseen joker, as a share of that
    pure_out: float  # as `out`, in the pure sequence
    spare_joker: float
    sequence: float  # over a set, as it can grow at both ends
    no_pure: float
    no_second: float


class _Group(NamedTuple):
    mask: int
    twins: int  # earlier copies of its cards, which must be used first
    is_sequence: bool
    has_gap: bool
    made: float  # its weight once whole
    waiting: float  # and with its gap open


def _linked_order(held: Cards, masks: list[int]) -> list[int]:
    """The cards' places, those that share groups side by side, which keeps the search small."""
    links = [0] * len(held)
    for mask in masks:
        for place in range(len(held)):
            links[place] |= mask * (mask >> place & 1)
    order: list[int] = []
    left, near = list(range(len(held))), 0
    while left:
        # The next is the linked card that brings in the fewest others.
        first = min(left, key=lambda p: (not near >> p & 1, (links[p] & ~near).bit_count()))
        order += [place for place in left if held[place] == held[first]]
        left = [place for place in left if held[place] != held[first]]
        near |= links[first]
    return order


class Strength:
    def __init__(self, held: Cards, cut: Card, unseen: Mapping[Card, int], shape: Shape) -> None:
        ranked, wild, self._shape = by_rank(held), wild_cards(cut), shape
        self._whole = (1 << len(held)) - 1
        natural = sum(1 << place for place, card in enumerate(ranked) if card not in wild)
        found = [(*each, True) for each in sequences_in(ranked, self._whole, 1)]
        found += [(*each, False) for each in sets_in(ranked, natural)]
        order = _linked_order(ranked, [mask for mask, _, _ in found if not mask & ~natural])
        self._held = held = tuple(ranked[place] for place in order)
        self._wild = sum(1 << place for place, card in enumerate(held) if card in wild)
        self._seconds = sum(1 << p for p in range(1, len(held)) if held[p] == held[p - 1])
        joker_outs = shape.joker_out * sum(unseen[card] for card in wild)
        self._pure: list[_Group] = []
        self._by_lowest: dict[int, list[_Group]] = {}
        for by_height, gaps, is_sequence in found:
            places = [place for place in range(len(held)) if by_height >> place & 1]
            cards, mask = [ranked[p] for p in places], sum(1 << order.index(p) for p in places)
            outs = sum(map(unseen.__getitem__, _fillers(cards, is_sequence))) if gaps else 0
            made = shape.card ** len(cards) * (shape.sequence if is_sequence else 1)
            twins = (mask & self._seconds) >> 1
            if is_sequence:
                weight = made * shape.pure_out * outs if gaps else made
                self._pure.append(_Group(mask, twins, True, bool(gaps), made, weight))
            if not mask & self._wild:
                waiting = made * shape.out * (outs + joker_outs) if gaps else made
                group = _Group(mask, twins, is_sequence, bool(gaps), made, waiting)
                self._by_lowest.setdefault(mask & -mask, []).append(group)
        self._known: dict[tuple[int, int], tuple[float, float]] = {}

    def of(self, without: Card | None = None) -> float:
        mask = self._whole ^ 1 << self._held.index(without) if without else self._whole
        held = [pure for pure in self._pure if not pure.mask & ~mask and not pure.twins & mask]
        # Beside a pure sequence that is made, the other splits weigh too little to be worth adding.
        made = [pure for pure in held if not pure.has_gap]
        weight = 0 if made else self._shape.no_pure * self._besides_pure(mask)
        for pure in made or held:
            weight += pure.waiting * self._besides_pure(mask ^ pure.mask)
        return math.log(weight)

    def _besides_pure(self, mask: int) -> float:
        jokers = (mask & self._wild).bit_count()
        every, sets_only = self._splits(mask & ~self._wild, jokers)
        # Two jokers make a sequence of any card.
        return every if jokers > 1 else every - sets_only * (1 - self._shape.no_second)

    def _splits(self, mask: int, jokers: int) -> tuple[float, float]:
        """The weight of every split of the cards, and of those with no sequence."""
        while mask and (mask & -mask) not in self._by_lowest:
            mask &= mask - 1
        if not mask:
            spare = self._shape.spare_joker**jokers
            return spare, spare
        if known := self._known.get((mask, jokers)):
            return known
        lowest = mask & -mask
        every, sets_only = self._splits(mask & ~(lowest | lowest << 1 & self._seconds), jokers)
        for cards, twins, is_sequence, has_gap, made, waiting in self._by_lowest[lowest]:
            if cards & ~mask or twins & mask:
                continue
            rest, rest_sets = self._splits(mask ^ cards, jokers)
            rest, rest_sets = rest * waiting, rest_sets * waiting
            if has_gap and jokers:
                filled, filled_sets = self._splits(mask ^ cards, jokers - 1)
                rest += filled * made * self._shape.card
                rest_sets += filled_sets * made * self._shape.card
            every += rest
            sets_only += 0 if is_sequence else rest_sets
        self._known[mask, jokers] = every, sets_only
        return every, sets_only


def _fillers(cards: list[Card], is_sequence: bool) -> Iterator[Card]:
    """The cards that would close a group's one gap."""
    if not is_sequence:
        return (cards[0][0] + suit for suit in SUITS if cards[0][0] + suit not in cards)
    ace = 13 if RANK[cards[-1]] > len(cards) else 0
    ranks = sorted(RANK[card] or ace for card in cards)
    inside = [rank for rank in range(ranks[0], ranks[-1]) if rank not in ranks]
    rungs = ladder(cards[0][1], True)
    return (rungs[r] for r in inside or (ranks[0] - 1, ranks[-1] + 1) if 0 <= r < len(rungs))
