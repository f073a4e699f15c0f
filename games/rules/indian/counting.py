"""The lowest count of an Indian hand, and the grouping that gives it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.rules.arrangements import Arrangement
from games.rules.cards import JOKER, RANK, Card, Cards, by_rank
from games.rules.errors import Fault, IllegalMove
from games.rules.indian.melds import Kind, kind_of, values, wild_cards

MAX_COUNT = 80
_HALF = 7  # of a hand: the points of any cards are looked up in two halves
LONGEST_SEQUENCE = 5  # a longer one is two shorter ones
_IMPOSSIBLE = -1000


class Group(NamedTuple):
    mask: int  # a bit for each card's place in the hand
    gaps: int  # the jokers that it takes to make a meld
    is_sequence: bool
    points: int


_Choice = tuple[int, tuple[Group, ...]]


@dataclass(frozen=True, slots=True)
class Grouping(Arrangement):
    """`melds` holds all that are made, though they are spared only once the sequences are."""

    kinds: tuple[Kind, ...]
    count: int

    @property
    def deadwood(self) -> int:
        return self.count


def sequences_in(held: Cards, mask: int, gaps: int) -> Iterator[tuple[int, int]]:
    """The cards of `mask` that make a sequence with at most so many jokers, and how many."""
    rungs: dict[str, list[tuple[int, int]]] = {}
    for place, card in enumerate(held):
        if mask >> place & 1 and card != JOKER:
            rungs.setdefault(card[1], []).append((RANK[card], 1 << place))
    for suit in rungs.values():
        suit += [(13, bit) for rank, bit in suit if not rank]
        for start, (low, first) in enumerate(suit):
            chains = [(first, 1, low)]
            for rank, bit in suit[start + 1 :]:
                if rank - low >= LONGEST_SEQUENCE:
                    break
                chains += [
                    (chain | bit, size + 1, rank)
                    for chain, size, top in chains
                    if top < rank and rank - low - size <= gaps
                ]
            for chain, size, top in chains:
                if (missing := max(top - low + 1, 3) - size) <= gaps and low < 13:
                    yield chain, missing


def sets_in(held: Cards, mask: int) -> Iterator[tuple[int, int]]:
    """Two or more of a rank in different suits, and the jokers that they need."""
    ranks: dict[str, list[tuple[int, str]]] = {}
    for place, card in enumerate(held):
        if mask >> place & 1:
            found = ranks.setdefault(card[0], [(0, "")])
            found += [
                (chosen | 1 << place, suits + card[1])
                for chosen, suits in found
                if card[1] not in suits
            ]
    for found in ranks.values():
        yield from ((chosen, int(len(suits) == 2)) for chosen, suits in found if len(suits) > 1)


def _sums_by_mask(values: list[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [each + value for each in sums]
    return sums


class HandCounter:
    """Counts one hand, whole or without any one card."""

    def __init__(self, held: Cards, cut: Card | None) -> None:
        self.held, self.cut = by_rank(held), cut
        wild, value = wild_cards(cut), values(cut)
        self._values = [value[card] for card in self.held]
        self._low_points = _sums_by_mask(self._values[:_HALF])
        self._high_points = _sums_by_mask(self._values[_HALF:])
        self._whole = (1 << len(held)) - 1
        self._wild = sum(1 << place for place, card in enumerate(self.held) if card in wild)
        self._pure = [
            Group(mask, 0, True, self._points(mask))
            for mask, _ in sequences_in(self.held, self._whole, 0)
        ]
        self._known: dict[tuple[int, int, bool], _Choice] = {}

    def count(self, without: Card | None = None) -> int:
        mask = self._mask(without)
        return min(self._points(mask) - self._spared(mask)[0], MAX_COUNT)

    def unmelded_points(self, without: Card | None = None) -> int:
        """What would count if melds were spared whether or not there are sequences."""
        mask = self._mask(without)
        return self._points(mask) - self._melded(mask, False)[0]

    def declarations(self) -> Cards:
        """Of fourteen cards, those whose discard leaves a hand to declare."""
        if self.count() > max(self._values):
            return ()
        return tuple(card for card in dict.fromkeys(self.held) if not self.count(card))

    def missing(self, without: Card | None = None) -> IllegalMove | None:
        """Why the cards cannot be declared."""
        mask = self._mask(without)
        pure = [group for group in self._pure if not group.mask & ~mask]
        if not pure:
            return IllegalMove(Fault.NEEDS_PURE_SEQUENCE)
        if all(self._melded(mask ^ group.mask, True)[0] < 0 for group in pure):
            return IllegalMove(Fault.NEEDS_SECOND_SEQUENCE)
        left = mask & ~self._wild & ~sum(group.mask for group in self._spared(mask)[1])
        return IllegalMove(Fault.CARDS_UNMELDED, count=left.bit_count()) if left else None

    def grouping(self) -> Grouping:
        _, groups = self._spared(self._whole)
        if len(groups) < 2:
            rest = self._whole ^ sum(group.mask for group in groups)
            # Three jokers by themselves can be the second sequence, so they stay together.
            if not groups or (rest & self._wild).bit_count() < 3:
                groups += self._melded(rest, False)[1]
        loose = self._whole ^ sum(group.mask for group in groups)
        jokers, melds = list(self._cards(loose & self._wild)), []
        for group in groups:
            melds.append(self._cards(group.mask) + tuple(jokers[: group.gaps]))
            del jokers[: group.gaps]
        unmelded = self._cards(loose & ~self._wild)
        if len(jokers) >= 3:
            melds, jokers = [*melds, tuple(jokers)], []
        elif len(melds) > 1 and not unmelded:
            melds[-1], jokers = melds[-1] + tuple(jokers), []
        melds = [self._in_order(meld) for meld in melds]
        kinds = tuple(kind_of(meld, self.cut) for meld in melds)
        return Grouping(tuple(melds), unmelded + tuple(jokers), kinds, self.count())

    def _in_order(self, meld: Cards) -> Cards:
        """A high ace follows the king, and jokers fill the gaps that they stand in."""
        kind = kind_of(meld, self.cut)
        wild = () if kind is Kind.PURE_SEQUENCE else wild_cards(self.cut)
        natural, jokers = [c for c in meld if c not in wild], [c for c in meld if c in wild]
        if kind is Kind.SET or not natural:
            return meld
        ace = 13 if max(RANK[card] for card in natural) >= len(meld) else 0
        at = {RANK[card] or ace: card for card in natural}
        return (*(at.get(rank) or jokers.pop() for rank in range(min(at), max(at) + 1)), *jokers)

    def _mask(self, without: Card | None) -> int:
        return self._whole ^ 1 << self.held.index(without) if without else self._whole

    def _cards(self, mask: int) -> Cards:
        return tuple(card for place, card in enumerate(self.held) if mask >> place & 1)

    def _points(self, mask: int) -> int:
        return self._low_points[mask & (1 << _HALF) - 1] + self._high_points[mask >> _HALF]

    @cached_property
    def _by_lowest(self) -> dict[int, list[Group]]:
        natural, jokers = self._whole ^ self._wild, self._wild.bit_count()
        found = [(*each, True) for each in sequences_in(self.held, natural, jokers)]
        found += [(*each, False) for each in sets_in(self.held, natural) if each[1] <= jokers]
        groups: dict[int, list[Group]] = {}
        for mask, gaps, is_sequence in sorted(found, key=lambda each: -each[0].bit_count()):
            group = Group(mask, gaps, is_sequence, self._points(mask))
            groups.setdefault(mask & -mask, []).append(group)
        return groups

    def _spared(self, mask: int) -> _Choice:
        """The most points that can be spared, the pure sequence first."""
        best: _Choice = -1, ()
        for pure in self._pure:
            if not pure.mask & ~mask:
                more, rest = max(self._melded(mask ^ pure.mask, True), (0, ()))
                if pure.points + more > best[0]:
                    best = pure.points + more, (pure, *rest)
        return max(best, (0, ()))

    def _melded(self, mask: int, needs_sequence: bool) -> _Choice:
        return self._search(mask & ~self._wild, (mask & self._wild).bit_count(), needs_sequence)

    def _search(self, mask: int, jokers: int, needs_sequence: bool) -> _Choice:
        by_lowest = self._by_lowest
        while mask and (mask & -mask) not in by_lowest:
            mask &= mask - 1
        if not mask:
            return _IMPOSSIBLE if needs_sequence and jokers < 3 else 0, ()
        if known := self._known.get((mask, jokers, needs_sequence)):
            return known
        best: _Choice = _IMPOSSIBLE, ()
        every = self._points(mask)
        for group in by_lowest[mask & -mask]:
            if not group.mask & ~mask and group.gaps <= jokers:
                still = needs_sequence and not group.is_sequence
                spared, rest = self._search(mask ^ group.mask, jokers - group.gaps, still)
                if spared + group.points > best[0]:
                    best = spared + group.points, (group, *rest)
                    if best[0] == every:
                        break
        else:
            if (skipping := self._search(mask & mask - 1, jokers, needs_sequence))[0] > best[0]:
                best = skipping
        self._known[mask, jokers, needs_sequence] = best
        return best


def lowest_count(held: Cards, cut: Card | None) -> int:
    return HandCounter(held, cut).count()


def best_grouping(held: Cards, cut: Card | None) -> Grouping:
    return HandCounter(held, cut).grouping()
