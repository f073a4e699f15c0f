"""Melds in Classic Rummy, where aces go high or low and two decks bring twins."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from games.rules.arrangements import Arrangement
from games.rules.cards import HEIGHT, RANKS, SUITS, Card, Cards, by_rank, meaning, total, without

_LADDER = RANKS + "A"


def as_meld(held: Cards, ace_high: bool = True) -> Cards | None:
    """The cards in the order they lie on the table, or None if they are no meld."""
    if len(held) < 3:
        return None
    ordered = tuple(sorted(held, key=lambda card: (HEIGHT[meaning(card)], card)))
    ranks = "".join(meaning(card)[0] for card in ordered)
    if len(set(ranks)) == 1:
        return ordered if len(held) <= 4 else None
    if len({meaning(card)[1] for card in held}) > 1:
        return None
    if ranks in RANKS:
        return ordered
    if ace_high and ranks[0] == "A" and RANKS[1:].endswith(ranks[1:]):
        return (*ordered[1:], ordered[0])
    return None


def fits(card: Card, meld: Cards, ace_high: bool = True) -> bool:
    return as_meld((*meld, card), ace_high) is not None


def melds_in(held: Cards, ace_high: bool = True) -> list[Cards]:
    """Every different meld that could be laid from these cards, using no joker."""
    held = tuple(card for card in held if card in HEIGHT)
    return list(dict.fromkeys([*_runs_in(set(held), ace_high), *_sets_in(by_rank(held))]))


def _sets_in(held: Cards) -> Iterator[Cards]:
    ranks = [card[0] for card in held]
    for rank in dict.fromkeys(ranks):
        if ranks.count(rank) >= 3:
            alike = [card for card in held if card[0] == rank]
            yield from combinations(alike, 4)
            yield from combinations(alike, 3)


def _runs_in(held: set[Card], ace_high: bool) -> Iterator[Cards]:
    for suit in SUITS:
        stretch: Cards = ()
        for rank in _LADDER if ace_high else RANKS:
            stretch = (*stretch[-12:], rank + suit) if rank + suit in held else ()
            if len(stretch) > 2:
                yield from (stretch[start:] for start in range(len(stretch) - 2))


def best_arrangement(held: Cards) -> Arrangement:
    """A way to meld the cards that leaves the lowest penalty, in the fewest melds."""
    return _arrange(by_rank(held))


@lru_cache(maxsize=1024)
def _arrange(held: Cards) -> Arrangement:
    options = [Arrangement((), held)]
    for meld in melds_in(held):
        rest = _arrange(without(held, meld))
        options.append(Arrangement((meld, *rest.melds), rest.unmelded))
    return min(options, key=lambda option: (total(option.unmelded), len(option.melds)))
