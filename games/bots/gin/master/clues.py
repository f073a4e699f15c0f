"""What bears on where one card is. A clue is a mask of the cards of which it is true."""

from typing import NamedTuple

from games.bots.gin.opponent_model import unseen_by
from games.bots.gin.position import Position, discard_points, unpacked
from games.bots.gin.shapes import WHOLE_DECK, above, adjacent, below, melders, whole_ranks
from games.rules.cards import RANKS
from games.rules.gin.melds import EVERY_SUIT, SUIT


class Groups(NamedTuple):
    shown: int
    thrown: int
    thrown_last: int
    thrown_lately: int
    passed: int
    out_of_reach: int
    we_showed: int
    we_threw: int


class Nearness(NamedTuple):
    """How a card stands to a group."""

    one_of: int
    shares_rank_with: int
    shares_rank_with_two: int
    next_to: int
    two_from: int


class Prospects(NamedTuple):
    """The melds that the card could still make in the opponent's hand, and how high it is."""

    rank_all_live: int
    run_live_below: int
    run_live_around: int
    run_live_above: int
    run_live_with_shown: int
    between_shown: int
    melds_with_shown: int
    next_to_thrown_rank: int
    next_to_shown_rank: int
    next_to_passed_rank: int
    above_last_discard: int
    above_second_last_discard: int
    above_third_last_discard: int
    above_lowest_discard: int
    just_taken_is_near: int


CLUES = (
    *(f"{near}_{group}" for group in Groups._fields for near in Nearness._fields),
    *Prospects._fields,
    *(f"rank_{rank}" for rank in RANKS),
)


def known_held(position: Position) -> int:
    """The opponent's cards that are certain: all ten, once the first stock has been drawn."""
    unseen = unseen_by(position) & ~position.turned
    return position.trail.shown | (unseen if position.turned or not position.stock else 0)


def _next_suit(cards: int) -> int:
    return (cards & WHOLE_DECK >> 13) << 13 | cards >> 39


def _others_of_rank(cards: int) -> tuple[int, int, int]:
    """The cards that share their rank with at least one of these, two, and three."""
    a = _next_suit(cards)
    b = _next_suit(a)
    c = _next_suit(b)
    return a | b | c, a & b | c & (a | b), a & b & c


def _nearness(group: int) -> Nearness:
    one, two, _ = _others_of_rank(group)
    return Nearness(group, one, two, adjacent(group), above(above(group)) | below(below(group)))


def _worth_more_than(points: int) -> int:
    return (SUIT >> points << points) * EVERY_SUIT if 0 < points < 10 else 0


def clues(position: Position) -> list[int]:
    trail, shown = position.trail, known_held(position)
    live = unseen_by(position) & ~position.turned | shown
    groups = Groups(
        shown=shown,
        thrown=trail.thrown & ~shown,
        thrown_last=unpacked(trail.discards, 0),
        thrown_lately=unpacked(trail.discards, 1) | unpacked(trail.discards, 2),
        passed=trail.passed & ~shown,
        out_of_reach=WHOLE_DECK ^ live,
        we_showed=position.own_trail.shown,
        we_threw=position.own_trail.thrown,
    )
    found = [0][:0]  # empty, in a way that tells Numba of what
    for group in groups:
        found.extend(_nearness(group))
    found.extend(_prospects(position, shown, live))
    for rank in range(13):
        found.append(EVERY_SUIT << rank)
    return found


def _prospects(position: Position, shown: int, live: int) -> Prospects:
    trail, lowest, just_taken = position.trail, 10, 0
    for ago in range(10):
        lowest = min(lowest, discard_points(trail, ago) or 10)
    if trail.takes & 1:
        just_taken = unpacked(position.own_trail.discards, 0)
    return Prospects(
        rank_all_live=_others_of_rank(live)[2],
        run_live_below=above(above(live) & live),
        run_live_around=above(live) & below(live),
        run_live_above=below(below(live) & live),
        run_live_with_shown=above(above(shown) & live) | below(below(shown) & live),
        between_shown=above(shown) & below(shown),
        melds_with_shown=melders(shown),
        next_to_thrown_rank=adjacent(whole_ranks(trail.thrown)),
        next_to_shown_rank=adjacent(whole_ranks(shown)),
        next_to_passed_rank=adjacent(whole_ranks(trail.passed)),
        above_last_discard=_worth_more_than(discard_points(trail, 0)),
        above_second_last_discard=_worth_more_than(discard_points(trail, 1)),
        above_third_last_discard=_worth_more_than(discard_points(trail, 2)),
        above_lowest_discard=_worth_more_than(lowest),
        just_taken_is_near=whole_ranks(just_taken) | adjacent(just_taken),
    )
