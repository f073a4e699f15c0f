"""How soon thirteen cards can be expected to declare.

A hand's promise is 1 once it declares, and falls by `DECAY` for each turn that it must wait.
Its pace is the log-odds of that, estimated from its distance, its outs and its strength.
"""

import math
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from games.bots.classic.odds import Features
from games.bots.indian.distance import Distance
from games.bots.indian.strength import Shape, Strength
from games.rules.cards import Card, Cards
from games.rules.indian.melds import wild_cards

DECAY = 0.8
_FARTHEST = 4  # hands that are farther are rare, and share these weights
_USUAL_STRENGTH = 16


class Promise(NamedTuple):
    """These have weights of their own at each distance."""

    bias: float
    outs: float
    strength: float
    has_pure: float


PACE_FEATURES = (
    *(f"{name}_at_{away}" for away in range(1, _FARTHEST + 1) for name in Promise._fields),
    "farther",
    "jokers",
)


class Pace:
    """For thirteen cards, or fourteen less any one."""

    def __init__(self, held: Cards, cut: Card, unseen: Counter[Card], shape: Shape) -> None:
        self._held, self._cut, self._unseen = held, cut, unseen
        self.strength = Strength(held, cut, unseen, shape)

    @cached_property
    def _distance(self) -> Distance:
        return Distance(self._held, self._cut)

    def features(self, without: Card | None = None) -> Features:
        outlook, wild, unseen = self._distance.of(without), wild_cards(self._cut), self._unseen
        total = unseen.total() + 1
        # Only a natural out can also come from the pile.
        natural = sum(unseen[card] for card in outlook.outs - wild) / total
        drawn = natural + sum(unseen[card] for card in outlook.outs & wild) / total
        jokers = sum(card in wild for card in self._held) - (without in wild)
        each = Promise(
            bias=1,
            outs=math.log(drawn + natural * (1 - drawn) + 0.02),
            strength=(self.strength.of(without) - _USUAL_STRENGTH) / 4,
            has_pure=outlook.has_pure,
        )
        row = min(outlook.distance, _FARTHEST)
        by_distance = [x * (row == distance) for distance in range(1, _FARTHEST + 1) for x in each]
        return [*by_distance, outlook.distance - row, min(jokers, 4) / 2]
