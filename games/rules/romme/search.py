"""The best melds in a hand with jokers. The search is exact."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from games.rules.cards import JOKER, RANKS, SUITS, Card, Cards, by_rank, faces, joker_as
from games.rules.melding.jokers import fill_set, ladder
from games.rules.romme import melds

_A_CARD = 1000  # more than any hand's points


class Candidate(NamedTuple):
    cards: Cards
    naturals: Cards
    jokers: int
    worth: int
    is_clean_run: bool


def _runs(held: frozenset[Card], jokers: int) -> Iterator[Cards]:
    for suit in SUITS:
        if sum(card[1] == suit for card in held) < 2:
            continue
        growing: list[tuple[Cards, int]] = []
        for card in ladder(suit, True):
            before, growing = [((), 0), *growing], []
            for run, used in before:
                if len(run) == len(RANKS):
                    continue
                if card in held:
                    growing.append(((*run, card), used))
                if used < jokers and not (run and melds.is_joker(run[-1])):
                    growing.append(((*run, joker_as(card)), used + 1))
            yield from (run for run, used in growing if len(run) >= max(3, 2 * used))


def _sets(held: frozenset[Card], jokers: int) -> Iterator[Cards]:
    for rank in RANKS:
        alike = [rank + suit for suit in SUITS if rank + suit in held]
        for size in range(2, len(alike) + 1):
            for naturals in combinations(alike, size):
                for used in range(max(3 - size, 0), min(jokers, 4 - size) + 1):
                    yield naturals + fill_set(rank, naturals, used)


@lru_cache(maxsize=256)
def _candidates(naturals: frozenset[Card], jokers: int) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(meld, own, len(meld) - len(own), melds.worth(meld), melds.is_clean_run(meld))
        for meld in (*_runs(naturals, jokers), *_sets(naturals, jokers))
        for own in [tuple(card for card in meld if not melds.is_joker(card))]
    )


def candidates(held: Cards, one_joker: bool) -> tuple[Candidate, ...]:
    """Every meld that could be laid from these cards."""
    jokers = held.count(JOKER)
    return _candidates(frozenset(held) - {JOKER}, min(jokers, 1) if one_joker else jokers)


class _Search:
    """Each natural card in turn is left over or laid. A hand is one number, two bits to a card."""

    def __init__(self, held: Cards, one_joker: bool, *, by_worth: bool) -> None:
        found = candidates(held, one_joker)
        usable = dict.fromkeys(card for each in found for card in each.naturals)
        self.bit = {card: 4**place for place, card in enumerate(usable)}
        self.hand = sum(self.bit.get(card, 0) for card in held)
        self.has_spare = any(card not in usable for card in held if card != JOKER)
        best: dict[tuple[int, int, bool], tuple[int, Candidate]] = {}
        for each in sorted(found, key=lambda each: each.worth):
            laid = _A_CARD * len(each.cards) + melds.points(faces(each.cards))
            key = sum(map(self.bit.__getitem__, each.naturals)), each.jokers, each.is_clean_run
            # Of two ways that lay as much, the one with fewer melds is easier to read.
            best[key] = 8 * (each.worth if by_worth else laid) - 1, each
        self.by_lowest: dict[int, list[tuple[int, int, Candidate]]] = {}
        for (mask, *_), (score, each) in best.items():
            self.by_lowest.setdefault(mask & -mask, []).append((mask, score, each))
        self.known: dict[tuple[int, int, bool, bool], tuple[float, tuple[Cards, ...]]] = {}

    def best(
        self, hand: int, jokers: int, keep: bool, clean: bool
    ) -> tuple[float, tuple[Cards, ...]]:
        """`keep` and `clean` say that a card to discard, or a clean run, is still wanted."""
        if not hand:
            return float("-inf") if clean or (keep and not jokers) else 0, ()
        if (key := (hand, jokers, keep, clean)) in self.known:
            return self.known[key]
        lowest = 1 << (((hand & -hand).bit_length() - 1) & ~1)
        present, found = hand | hand >> 1, self.best(hand - lowest, jokers, False, clean)
        for mask, score, each in self.by_lowest.get(lowest, ()):
            if mask & present == mask and each.jokers <= jokers:
                wanted = clean and not each.is_clean_run
                rest, others = self.best(hand - mask, jokers - each.jokers, keep, wanted)
                if score + rest > found[0]:
                    found = score + rest, (each.cards, *others)
        self.known[key] = found
        return found


@lru_cache(maxsize=2048)
def _best_melds(
    held: Cards, one_joker: bool, by_worth: bool, keep: bool, clean: bool, first: Card | None
) -> tuple[Cards, ...]:
    search, jokers = _Search(held, one_joker, by_worth=by_worth), held.count(JOKER)
    keep = keep and not search.has_spare
    if first is None:
        score, found = search.best(search.hand, jokers, keep, clean)
        return found if score > 0 else ()
    ways: list[tuple[float, tuple[Cards, ...]]] = [(0, ())]
    for starts in search.by_lowest.values():
        for mask, score, each in starts:
            if first in faces(each.cards):
                wanted = clean and not each.is_clean_run
                rest, others = search.best(search.hand - mask, jokers - each.jokers, keep, wanted)
                ways.append((score + rest, (each.cards, *others)))
    return max(ways, key=lambda way: way[0])[1]


def fullest(
    held: Cards, one_joker: bool, *, keep: bool = False, first: Card | None = None
) -> tuple[Cards, ...]:
    """The melds that lay the most cards, and then the most points."""
    return _best_melds(by_rank(held), one_joker, False, keep, False, first)


def richest(
    held: Cards, one_joker: bool, *, clean: bool, first: Card | None = None
) -> tuple[Cards, ...]:
    """The melds that are worth most toward opening, and leave a card to discard.

    The first of them holds the card `first`. With `clean`, one is a run with no joker.
    """
    return _best_melds(by_rank(held), one_joker, True, True, clean, first)
