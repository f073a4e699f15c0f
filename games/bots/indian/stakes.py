"""What a hand's points are worth, given the match.

In a short match of deals a big loss is hardly worse than a small one, so a drop saves less than
its points suggest.
"""

import math

from games.rules.indian.counting import MAX_COUNT
from games.rules.indian.variant import IndianView

_USUAL_HAND = 30
_ESTIMATE_SPREAD = 20  # how far this hand's points may be from what is expected
_A_FURTHER_RIVAL = 25  # the best of several rivals ends this much higher for each
_SETTLED = 1.5  # spreads; a larger lead is taken as this one, so that moves still differ


class Stakes:
    def __init__(self, view: IndianView) -> None:
        self._in_points = view.hands_left is None
        others = [score for seat, score in enumerate(view.scores) if seat != view.to_move]
        later = (view.hands_left or 1) - 1
        self._spread = math.sqrt(len(others) * (_ESTIMATE_SPREAD**2 + later * _USUAL_HAND**2))
        lead = (view.scores[view.to_move] - max(others)) / 2 - _A_FURTHER_RIVAL * (len(others) - 1)
        self._margin = lead
        self._lead = max(-_SETTLED, min(lead / self._spread, _SETTLED))
        self._scale = 2 * _USUAL_HAND / (self._swing(_USUAL_HAND) - self._swing(-_USUAL_HAND))

    def worth(self, points: float) -> float:
        """The change in the chance of the match, scaled to read as points."""
        return points if self._in_points else self._scale * self._swing(points)

    def chance(self, points: float) -> float:
        """Of the match, in a last deal for two that is expected to bring so many points."""
        if abs(self._margin) > MAX_COUNT:
            return float(self._margin > 0)
        return (1 + math.tanh((self._margin + points) / _ESTIMATE_SPREAD)) / 2

    def _swing(self, points: float) -> float:
        return math.tanh(self._lead + points / self._spread) - math.tanh(self._lead)
