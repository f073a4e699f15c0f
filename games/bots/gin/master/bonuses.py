"""What a table's own bonuses change in a move's worth. The networks learned the usual ones."""

import numpy

from games.bots.gin.master.reading import Reading
from games.bots.gin.position import USUAL_BONUS, Position
from games.bots.gin.shapes import arrange

# The first five chances of an outlook are that the opponent's deadwood is at most these.
_DEADWOODS = (-1.0, 2.0, 5.0, 10.0, 20.0, 35.0)
_LAID_OFF = 1.5  # about what lay-offs take from a defender's deadwood
# The chance that a hand played on ends in this seat's gin, by its loose cards.
_OUR_GIN = (0.9, 0.55, 0.4, 0.3, 0.25, 0.2)
_THEIR_GIN = 0.5  # of the rest


def undercut_chance(deadwood: int, reading: Reading) -> float:
    chances = numpy.array([0.0] + [reading.outlook[index] for index in range(5)])
    return float(numpy.interp(deadwood + _LAID_OFF, numpy.array(_DEADWOODS), chances))


def bonus_change(position: Position, reading: Reading, hand: int, knocks: bool) -> float:
    """For knocking with the hand, or for playing on with it."""
    gin = position.terms.gin_bonus - USUAL_BONUS
    undercut = position.terms.undercut_bonus - USUAL_BONUS
    if not gin and not undercut:
        return 0.0
    deadwood, loose = arrange(hand, position.terms.arcade)
    if knocks:
        return -undercut * undercut_chance(deadwood, reading) if deadwood else 1.0 * gin
    # Later undercuts go either way about equally, so only gins count.
    ours = _OUR_GIN[min(loose.bit_count(), len(_OUR_GIN) - 1)]
    return gin * (ours - _THEIR_GIN * (1 - ours))
