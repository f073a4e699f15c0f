"""What a hand's points are worth, given the match score."""

import math

from games.bots.gin.position import Terms

_USUAL_HAND = 40


def match_chance(need: int, their_need: int) -> float:
    """A race in steps of about 30 points, in which the Expert expects a modest edge."""
    if need <= 0 or their_need <= 0:
        return 1.0 if need <= 0 else 0.0
    lead = math.sqrt(their_need + 50) - math.sqrt(need + 50)
    return 1 / (1 + math.exp(-0.55 * lead - 0.04 * math.sqrt(need + their_need + 20)))


def _chance_after(points: int, terms: Terms) -> float:
    points *= terms.multiplier
    return match_chance(terms.need - max(points, 0), terms.their_need + min(points, 0))


def worth_of(points: int, terms: Terms) -> float:
    """The change in the chance of the match, scaled to read as points before any doubling."""
    swing = _chance_after(_USUAL_HAND, terms) - _chance_after(-_USUAL_HAND, terms)
    return (_chance_after(points, terms) - _chance_after(0, terms)) * 2 * _USUAL_HAND / swing
