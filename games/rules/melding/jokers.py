"""What jokers can stand for in melds that are laid on the table."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product

from games.rules.arrangements import is_set
from games.rules.cards import JOKER, RANKS, SUITS, Card, Cards, joker_as, meanings


@cache
def ladder(suit: str, ace_high: bool) -> Cards:
    """The suit's cards in the order that runs follow."""
    return tuple(rank + suit for rank in RANKS + "A" * ace_high)


@cache
def runs(length: int, ace_high: bool) -> tuple[Cards, ...]:
    if length > len(RANKS):
        return ()
    ladders = (ladder(suit, ace_high) for suit in SUITS)
    return tuple(
        each[low : low + length] for each in ladders for low in range(len(each) - length + 1)
    )


@cache
def runs_of_three_with(card: Card, ace_high: bool) -> tuple[Cards, ...]:
    return tuple(run for run in runs(3, ace_high) if card in run)


@lru_cache(maxsize=4096)
def open_ends(meld: Cards, ace_high: bool) -> tuple[Cards, ...]:
    """For each end of a run, the cards that could follow there, nearest first."""
    cards = meanings(meld)
    rungs = ladder(cards[0][1], ace_high)
    low = rungs.index(cards[0])
    ends = rungs[:low][::-1], rungs[low + len(cards) :]
    return tuple(tuple(card for card in end if card not in cards) for end in ends)


@lru_cache(maxsize=4096)
def single_layoffs(meld: Cards, ace_high: bool) -> Cards:
    """Each card that the meld takes by itself. Jokers come last, a set's under one name."""
    if is_set(meld):
        rank = meanings(meld)[0][0]
        return (*(rank + suit for suit in SUITS), *fill_set(rank, meld, 1)) if len(meld) < 4 else ()
    nearest = dict.fromkeys(end[0] for end in open_ends(meld, ace_high) if end)
    return (*nearest, *map(joker_as, nearest))


def fill_set(rank: str, others: Cards, jokers: int) -> Cards:
    """Any suit would do, so the jokers take those that the set lacks."""
    lacking = [rank + suit for suit in SUITS if rank + suit not in meanings(others)]
    return tuple(map(joker_as, lacking[:jokers]))


def namings(others: Cards, jokers: int, ace_high: bool) -> list[Cards]:
    """Each way to name that many jokers so that they make one meld with the other cards."""
    fixed, size = set(meanings(others)), len(others) + jokers
    if size < 3:
        return []
    ranks = (rank for rank in RANKS if size <= 4 and all(card[0] == rank for card in fixed))
    found = [fill_set(rank, others, jokers) for rank in ranks]
    if len(fixed) == len(others):
        found += [
            tuple(joker_as(card) for card in run if card not in fixed)
            for run in runs(size, ace_high)
            if fixed.issubset(run)
        ]
    return list({frozenset(named): named for named in found}.values())


def fillings(run: Cards, held: Cards, jokers: int) -> Iterator[Cards]:
    """Each way to lay these very cards from the hand, with at most so many jokers."""
    if sum(card not in held for card in run) > jokers:
        return
    ways = ((card, joker_as(card)) if card in held else (joker_as(card),) for card in run)
    for laid in product(*ways):
        if sum(card.startswith(JOKER) for card in laid) <= jokers:
            yield laid


def sets_of_three(rank: str, held: Cards, jokers: int) -> Iterator[Cards]:
    alike = sorted(card for card in held if card[0] == rank and card != JOKER)
    for used in range(min(jokers, 3) + 1):
        for natural in dict.fromkeys(combinations(alike, 3 - used)):
            yield natural + fill_set(rank, natural, used)
