"""A model of the opponent's hand, from what it took, passed and threw.

Each card is judged by what is known of those it could meld with. Every such clue has a learned
weight, and the weights add up to the card's log odds.
"""

import math
from typing import NamedTuple

from games.bots.gin.position import Position, discard_points
from games.bots.gin.shapes import POINTS, WHOLE_DECK, places

UNSEEN, SHOWN, THROWN, PASSED, GONE = range(5)
_STAGES = 3
_CLUES_A_STAGE = 125 + 25 + 25 + 13 + 19 + 19
CLUES = _STAGES * _CLUES_A_STAGE
Clues = tuple[int, int, int, int, int, int, int]


class OpponentModel(NamedTuple):
    held: list[float]  # for each card, the chance that the opponent has it
    next_card: list[float]  # ... that it tops the stock
    wanted: list[float]  # ... that it would meld in the opponent's hand; for our own cards only
    next_points: list[float]  # the chance that the top card counts 0, 1, ... 10


def unseen_by(position: Position) -> int:
    return WHOLE_DECK & ~(position.hand | position.pile | position.trail.shown)


def whereabouts(position: Position) -> list[int]:
    trail, known = position.trail, [UNSEEN] * 52
    for place in places(position.hand | position.pile | trail.shown):
        if trail.shown >> place & 1:
            known[place] = SHOWN
        elif trail.thrown >> place & 1:
            known[place] = THROWN
        else:
            known[place] = PASSED if trail.passed >> place & 1 else GONE
    return known


def clues(place: int, known: list[int], position: Position) -> Clues:
    """Which weights bear on a card: its set, its runs, its rank, and the latest two discards."""
    rank, stage = place % 13, min(position.turns // 7, _STAGES - 1) * _CLUES_A_STAGE
    a, b, c = known[(place + 13) % 52], known[(place + 26) % 52], known[(place + 39) % 52]
    low, high = min(a, b, c), max(a, b, c)
    below = known[place - 1] if rank > 0 else GONE
    above = known[place + 1] if rank < 12 else GONE
    return (
        stage + 25 * low + 5 * (a + b + c - low - high) + high,
        stage + 125 + 5 * below + (known[place - 2] if rank > 1 else GONE),
        stage + 125 + 5 * above + (known[place + 2] if rank < 11 else GONE),
        stage + 150 + 5 * min(below, above) + max(below, above),
        stage + 175 + rank,
        stage + 197 + POINTS[place] - (discard_points(position.trail, 0) or 10),
        stage + 216 + POINTS[place] - (discard_points(position.trail, 1) or 10),
    )


def chance(weights: list[float], found: Clues) -> float:
    log_odds = 0.0
    for clue in found:
        log_odds += weights[clue]
    return 1 / (1 + math.exp(-log_odds))


def model_opponent(
    position: Position, upcard: int, holds: list[float], wants: list[float]
) -> OpponentModel:
    known, unseen = whereabouts(position), list(places(unseen_by(position)))
    held, next_card, wanted, next_points = [0.0] * 52, [0.0] * 52, [0.0] * 52, [0.0] * 11
    expected = 0.0
    for place in unseen:
        held[place] = chance(holds, clues(place, known, position))
        expected += held[place]
    # The chances must add up to the cards that the opponent really hides.
    scale, in_stock = (10 - position.trail.shown.bit_count()) / expected, 0.0
    for place in unseen:
        held[place] = min(0.99, held[place] * scale)
        in_stock += 1 - held[place]
    for place in unseen:
        next_card[place] = (1 - held[place]) / in_stock
        next_points[POINTS[place]] += next_card[place]
    for place in places(position.trail.shown):
        held[place] = 1.0
    for place in places(position.hand | upcard):
        wanted[place] = chance(wants, clues(place, known, position))
    return OpponentModel(held, next_card, wanted, next_points)
