"""How lucky a deal and its draws were, as percentiles of what might have come instead."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import Any

from games.rules.cards import Card, Cards
from games.rules.seat_view import SeatView
from games.rules.state import HandState

Strength = Callable[[Cards, Any], float]
DEALS_COMPARED = 200


def _share_below(actual: float, others: Sequence[float]) -> float:
    return sum((other < actual) + (other == actual) / 2 for other in others) / len(others)


def deal_luck(view: SeatView, strength: Strength) -> float:
    rng, deck = random.Random(0), view.rules.all_cards(len(view.hand_sizes))
    deals = (tuple(rng.sample(deck, len(view.hand))) for _ in range(DEALS_COMPARED))
    return 100 * _share_below(strength(view.hand, view), [strength(hand, view) for hand in deals])


def draw_rank(state: HandState, view: SeatView, strength: Strength) -> float:
    """The share of the stock's cards that would have served worse than its top one."""
    counts: Counter[Card] = Counter(state.stock)
    served = {card: strength((*view.hand, card), view) for card in counts}
    return _share_below(served[state.stock[0]], [served[card] for card in state.stock])


def draw_luck(ranks: Sequence[float]) -> float:
    """Each rank is uniform by chance, so their sum is close to normal."""
    if not ranks:
        return 50.0
    return 100 * NormalDist(len(ranks) / 2, (len(ranks) / 12) ** 0.5).cdf(sum(ranks))
