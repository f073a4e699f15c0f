"""How far each seat is from winning the match, and how far a hand has brought it."""

from collections.abc import Sequence

from games.rules.seat_view import SeatView
from games.rules.variant import Variant

_A_HAND = 25  # about what one is worth
_FAR = 100


def points_needed(view: SeatView) -> list[int]:
    """A match of a fixed length is taken as a race to where the leader may end up."""
    target = view.target
    if hands := view.hands_left or view.rules.hands:
        target = max(view.scores) + min(_A_HAND * hands, _FAR)
    return [max(target - score, 1) for score in view.scores]


def points_gained(rules: Variant, scores: Sequence[int], seat: int) -> float:
    """The seat's score for a hand, less the other sides' mean. Where losers pay, its score."""
    if rules.losers_pay:
        return scores[seat]
    others = [scores[side[0]] for side in rules.sides(len(scores)) if seat not in side]
    return scores[seat] - sum(others) / len(others)


def lead_in_match(rules: Variant, totals: Sequence[int], seat: int) -> int:
    """At a table for two."""
    if rules.lowest_wins:
        return totals[1 - seat] - totals[seat]
    return round(points_gained(rules, totals, seat))
