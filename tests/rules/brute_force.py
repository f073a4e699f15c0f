"""The rules of melding, written the slow and obvious way, to check the solvers against."""

from functools import cache
from itertools import combinations

RANKS = "A23456789TJQK"


def points(held):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in held)


def is_meld(held, longest_run=13, aces_high=False):
    ranks, suits = {card[0] for card in held}, {card[1] for card in held}
    if len(ranks) == 1:
        return len(held) in (3, 4)
    if len(suits) > 1 or len(ranks) < len(held) or not 3 <= len(held) <= longest_run:
        return False
    orders = [RANKS, RANKS[1:] + "A"] if aces_high else [RANKS]
    places = ([order.index(rank) for rank in ranks] for order in orders)
    return any(max(each) - min(each) == len(held) - 1 for each in places)


def all_melds(held, **terms):
    """Every meld, as the places of its cards in `held`, so that twins stay apart."""
    return [
        frozenset(places)
        for size in range(3, len(held) + 1)
        for places in combinations(range(len(held)), size)
        if is_meld([held[place] for place in places], **terms)
    ]


def lowest_deadwood(held, **terms):
    melds = all_melds(held, **terms)

    @cache
    def lowest(left):
        rests = (lowest(left - meld) for meld in melds if meld <= left)
        return min(rests, default=points(held[place] for place in left))

    return lowest(frozenset(range(len(held))))
