"""What a knock scores, on bitmasks. A property test holds it to the rules."""

from games.bots.gin.position import Terms
from games.bots.gin.shapes import POINTS, adjacent, arrange, places, points_of, whole_ranks
from games.rules.gin.showdown import BIG_GIN_EXTRA


def knock_points(kept: int, theirs: int, terms: Terms) -> int:
    """Before any doubling. Negative for an undercut."""
    deadwood = arrange(kept, terms.arcade)[0]
    if not deadwood:
        big = kept.bit_count() == 11 and not terms.arcade
        return arrange(theirs, terms.arcade)[0] + terms.gin_bonus + BIG_GIN_EXTRA * big
    left = _most_left(kept, deadwood, theirs, terms.arcade, [0][:0])
    return left - deadwood - terms.undercut_bonus * (left <= deadwood)


def _most_left(hand: int, deadwood: int, theirs: int, arcade: bool, laid: list[int]) -> int:
    """The defender's count, after the arrangement of `hand` that suits the knocker best."""
    if not hand:
        return _least_left(theirs, arcade, laid)
    lowest, most = hand & -hand, -1
    for meld in _melds_from(lowest, hand, arcade):
        if arrange(hand ^ meld, arcade)[0] == deadwood:
            most = max(most, _most_left(hand ^ meld, deadwood, theirs, arcade, laid + [meld]))  # noqa: RUF005
    rest = deadwood - POINTS[lowest.bit_length() - 1]
    if arrange(hand ^ lowest, arcade)[0] == rest:
        most = max(most, _most_left(hand ^ lowest, rest, theirs, arcade, laid))
    return most


def _melds_from(lowest: int, hand: int, arcade: bool) -> list[int]:
    rank, run = whole_ranks(lowest) & hand, lowest
    melds = [rank] * int(rank.bit_count() >= 3)
    if rank.bit_count() == 4:
        melds += [rank ^ 1 << place for place in places(rank ^ lowest)]
    while adjacent(run) & hand & ~run and not (arcade and run.bit_count() == 4):
        run |= adjacent(run) & hand
        melds += [run] * int(run.bit_count() >= 3)
    return melds


def _least_left(theirs: int, arcade: bool, melds: list[int]) -> int:
    if not len(melds):
        return points_of(theirs) if arcade else arrange(theirs, False)[0]
    meld, others = melds[0], melds[1:]
    least = _least_left(theirs, arcade, others)
    if not (arcade and meld.bit_count() == 4):
        fitting = adjacent(meld) if adjacent(meld) & meld else whole_ranks(meld)
        for place in places(fitting & theirs):
            longer = others + [meld | 1 << place]  # noqa: RUF005
            least = min(least, _least_left(theirs ^ 1 << place, arcade, longer))
    return least
