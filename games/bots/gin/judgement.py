"""What each move is worth to the Expert, in points."""

from typing import NamedTuple

from games.bots.gin.features import TableFeatures, draw_features, hand_features, table_features
from games.bots.gin.opponent_model import OpponentModel, model_opponent
from games.bots.gin.position import Position, holding
from games.bots.gin.shapes import arrange, places
from games.bots.gin.weights import KNOCK, PLAY_ON, STOCK, Weights, worths

NO_CARD = -1
# A discard that leaves this much more deadwood than another is not worth the work of judging.
_SENSIBLE = 11


class TurnEnd(NamedTuple):
    """One way to end a turn."""

    worth: float
    place: int  # of the card thrown
    knocks: bool


def features_of(
    position: Position, opponent: OpponentModel, table: TableFeatures, thrown: int
) -> list[float]:
    hand = kept(position, thrown)
    draws, loose = draw_features(hand, position, opponent)
    held = hand_features(hand, thrown, position, opponent)
    return list(table) + list(held) + list(draws) + list(loose)  # Numba cannot unpack them


def kept(position: Position, thrown: int) -> int:
    return position.hand if thrown == NO_CARD else position.hand ^ 1 << thrown


def sensible_discards(position: Position, taken: int) -> list[int]:
    free = list(places(position.hand & ~taken))
    left = [arrange(position.hand ^ 1 << place, position.terms.arcade)[0] for place in free]
    most = min(left) + _SENSIBLE
    return [free[index] for index in range(len(free)) if left[index] <= most]


def endings(
    position: Position, opponent: OpponentModel, discards: list[int], weights: Weights
) -> list[TurnEnd]:
    """Each of the discards, and every knock that they or the whole hand allow."""
    arcade, limit = position.terms.arcade, position.terms.limit
    table, found = table_features(position, opponent), []
    for place in discards:
        worth = worths(weights, features_of(position, opponent, table, place))
        found.append(TurnEnd(worth[PLAY_ON], place, False))
        if not arcade and arrange(position.hand ^ 1 << place, arcade)[0] <= limit:
            found.append(TurnEnd(worth[KNOCK], place, True))
    if arrange(position.hand, arcade)[0] <= (limit if arcade else 0):
        worth = worths(weights, features_of(position, opponent, table, NO_CARD))
        found.append(TurnEnd(worth[KNOCK], NO_CARD, True))
    return found


def best_ending(
    position: Position, opponent: OpponentModel, taken: int, weights: Weights
) -> TurnEnd:
    found = endings(position, opponent, sensible_discards(position, taken), weights)
    best, best_rank = found[0], -1e9
    for ending in found:
        rank = ending.worth
        # Gin is never put off, and big gin pays more still. In Arcade that goes for any knock.
        if ending.knocks and ending.place == NO_CARD:
            rank += 2000
        elif ending.knocks and not arrange(position.hand ^ 1 << ending.place, False)[0]:
            rank += 1000
        if rank > best_rank:
            best, best_rank = ending, rank
    return best


def draw_worths(position: Position, upcard: int, weights: Weights) -> tuple[float, float]:
    """The worth of drawing from the stock, and of taking the upcard."""
    opponent = model_opponent(position, upcard, weights.holds, weights.wants)
    stock = worths(
        weights, features_of(position, opponent, table_features(position, opponent), NO_CARD)
    )
    taking = holding(position, position.hand | upcard, position.pile ^ upcard)
    return stock[STOCK], best_ending(taking, opponent, upcard, weights).worth
