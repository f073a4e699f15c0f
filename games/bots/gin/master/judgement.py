"""What each move is worth to the Master's networks, in points."""

import numpy

from games.bots.gin.judgement import NO_CARD, TurnEnd, kept, sensible_discards
from games.bots.gin.master.bonuses import bonus_change
from games.bots.gin.master.features import features
from games.bots.gin.master.networks import outputs
from games.bots.gin.master.reading import Reading, outlook_of, read
from games.bots.gin.master.weights import Weights
from games.bots.gin.position import Position, after_draw
from games.bots.gin.shapes import arrange
from games.bots.gin.weights import KNOCK, PLAY_ON, POINTS_A_UNIT, STOCK


def reading_of(position: Position, weights: Weights) -> Reading:
    return read(position, outlook_of(position, weights.outlook), weights.cards)


def may_knock(position: Position, thrown: int) -> bool:
    arcade, limit = position.terms.arcade, position.terms.limit
    deadwood = arrange(kept(position, thrown), arcade)[0]
    if thrown == NO_CARD:
        return deadwood <= (limit if arcade else 0)
    return not arcade and deadwood <= limit


def endings(
    position: Position, reading: Reading, discards: list[int], weights: Weights
) -> list[TurnEnd]:
    """Each of the discards, and every knock that they or the whole hand allow."""
    thrown = discards.copy()
    if may_knock(position, NO_CARD):
        thrown.append(NO_CARD)
    worths, found = outputs(weights.worth, features(position, reading, thrown)), []
    for index, place in enumerate(thrown):
        for knocks in (False, True):
            if may_knock(position, place) if knocks else place != NO_CARD:
                worth = POINTS_A_UNIT * float(worths[index, KNOCK if knocks else PLAY_ON])
                worth += bonus_change(position, reading, kept(position, place), knocks)
                found.append(TurnEnd(worth, place, knocks))
    return found


def best_of(position: Position, found: list[TurnEnd]) -> TurnEnd:
    """Outside Arcade gin is never put off, and big gin pays more still."""
    ranks = numpy.zeros(len(found))
    for index, (worth, place, knocks) in enumerate(found):
        gin = knocks and not position.terms.arcade and not arrange(kept(position, place), False)[0]
        ranks[index] = worth + gin * (2000 if place == NO_CARD else 1000)
    return found[ranks.argmax()]


def best_ending(position: Position, reading: Reading, taken: int, weights: Weights) -> TurnEnd:
    discards = sensible_discards(position, taken)
    return best_of(position, endings(position, reading, discards, weights))


def taking(position: Position, upcard: int) -> Position:
    hand, pile, stock, turns, trail, own_trail, terms, turned, coming = position
    own_trail = after_draw(own_trail, upcard, True)
    return Position(
        hand | upcard, pile ^ upcard, stock, turns, trail, own_trail, terms, turned, coming
    )


def draw_worths(
    position: Position, reading: Reading, upcard: int, weights: Weights
) -> tuple[float, float]:
    """The worth of drawing from the stock, and of taking the upcard."""
    stock = outputs(weights.worth, features(position, reading, [NO_CARD]))[0, STOCK]
    taken = best_ending(taking(position, upcard), reading, upcard, weights)
    bonuses = bonus_change(position, reading, position.hand, False)
    return POINTS_A_UNIT * float(stock) + bonuses, taken.worth
