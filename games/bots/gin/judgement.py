"""What each move is worth to the Expert, in points."""

from typing import NamedTuple

from games.bots.gin.reading import Reading, read
from games.bots.gin.shapes import arrange, places
from games.bots.gin.sight import Sight, holding
from games.bots.gin.signs import draw_signs, hand_signs, table_signs
from games.bots.gin.weights import KNOCK, PLAY_ON, STOCK, Weights, worths

NO_CARD = -1
# A discard that leaves this much more deadwood than another is not worth the work of judging.
_SENSIBLE = 11


class Ending(NamedTuple):
    """One way to end a turn."""

    worth: float
    place: int  # of the card thrown
    knocks: bool


def signs_of(sight: Sight, reading: Reading, table: list[float], thrown: int) -> list[float]:
    hand = sight.hand ^ 1 << thrown if thrown != NO_CARD else sight.hand
    return table + hand_signs(hand, thrown, sight, reading) + draw_signs(hand, sight, reading)


def sensible_discards(sight: Sight, taken: int) -> list[int]:
    free = places(sight.hand & ~taken)
    left = [arrange(sight.hand ^ 1 << place, sight.terms.arcade)[0] for place in free]
    most = min(left) + _SENSIBLE
    return [free[index] for index in range(len(free)) if left[index] <= most]


def endings(sight: Sight, reading: Reading, discards: list[int], weights: Weights) -> list[Ending]:
    """Each of the discards, and every knock that they or the whole hand allow."""
    arcade, limit = sight.terms.arcade, sight.terms.limit
    table, found = table_signs(sight, reading), []
    for place in discards:
        worth = worths(weights, signs_of(sight, reading, table, place))
        found.append(Ending(worth[PLAY_ON], place, False))
        if not arcade and arrange(sight.hand ^ 1 << place, arcade)[0] <= limit:
            found.append(Ending(worth[KNOCK], place, True))
    if arrange(sight.hand, arcade)[0] <= (limit if arcade else 0):
        worth = worths(weights, signs_of(sight, reading, table, NO_CARD))
        found.append(Ending(worth[KNOCK], NO_CARD, True))
    return found


def best_ending(sight: Sight, reading: Reading, taken: int, weights: Weights) -> Ending:
    found = endings(sight, reading, sensible_discards(sight, taken), weights)
    best, best_rank = found[0], -1e9
    for ending in found:
        rank = ending.worth
        # Gin is never put off, and big gin pays more still. In Arcade that goes for any knock.
        if ending.knocks and ending.place == NO_CARD:
            rank += 2000
        elif ending.knocks and not arrange(sight.hand ^ 1 << ending.place, False)[0]:
            rank += 1000
        if rank > best_rank:
            best, best_rank = ending, rank
    return best


def draw_worths(sight: Sight, upcard: int, weights: Weights) -> tuple[float, float]:
    """The worth of drawing from the stock, and of taking the upcard."""
    reading = read(sight, upcard, weights.holds, weights.wants)
    stock = worths(weights, signs_of(sight, reading, table_signs(sight, reading), NO_CARD))
    taking = holding(sight, sight.hand | upcard, sight.pile ^ upcard, sight.stock)
    return stock[STOCK], best_ending(taking, reading, upcard, weights).worth
