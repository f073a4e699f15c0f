"""The styles that a learner meets, so that it leans on no one opponent's habits."""

import random
from typing import NamedTuple

from games.bots.gin import club
from games.bots.gin import judgement as expert
from games.bots.gin.judgement import NO_CARD, TurnEnd, sensible_discards
from games.bots.gin.master import judgement as master
from games.bots.gin.master import weights as master_weights
from games.bots.gin.master.reading import Reading
from games.bots.gin.opponent_model import model_opponent
from games.bots.gin.position import Position
from games.bots.gin.shapes import POINTS, arrange, melders, places
from games.bots.gin.weights import Weights
from games.bots.house import KNOCKS_AT

# The plain player is `casual`, or in Arcade the House. The last four are the Master as it was
# some generations ago: as it stood, knocking at once, waiting for gin, and afraid to feed.
PLAIN, CLUB, EXPERT, MASTER, PAST, EARLY_KNOCKER, GIN_HUNTER, DEFENDER = range(8)
_FEAR_OF_FEEDING = 12.0  # points


class Minds(NamedTuple):
    expert: Weights
    master: master_weights.Weights
    past: master_weights.Weights


def takes(style: int, position: Position, upcard: int, minds: Minds) -> bool:
    if style == PLAIN and position.terms.arcade:
        return arrange(position.hand | upcard, True)[0] < arrange(position.hand, True)[0]
    if style == PLAIN:
        return melders(position.hand) & upcard > 0
    if style == CLUB:
        return club.takes(position, upcard)
    if style == EXPERT:
        stock, pile = expert.draw_worths(position, upcard, minds.expert)
    else:
        weights = minds.master if style == MASTER else minds.past
        reading = master.reading_of(position, weights)
        stock, pile = master.draw_worths(position, reading, upcard, weights)
    return bool(pile > stock)


def ends_turn(style: int, position: Position, taken: int, minds: Minds) -> tuple[int, bool]:
    """The place of the card to throw, and whether to knock."""
    if style == PLAIN:
        return _house(position, taken) if position.terms.arcade else _casual(position, taken)
    if style == CLUB:
        return club.ends_turn(position, taken)
    if style == EXPERT:
        opponent = model_opponent(position, 0, minds.expert.holds, minds.expert.wants)
        best = expert.best_ending(position, opponent, taken, minds.expert)
    else:
        weights = minds.master if style == MASTER else minds.past
        reading = master.reading_of(position, weights)
        found = master.endings(position, reading, sensible_discards(position, taken), weights)
        best = master.best_of(position, [_slanted(style, each, reading) for each in found])
    return best.place, best.knocks


def _slanted(style: int, ending: TurnEnd, reading: Reading) -> TurnEnd:
    worth, place, knocks = ending
    if knocks and style == EARLY_KNOCKER:
        worth += 100
    elif knocks and style == GIN_HUNTER:
        worth -= 10
    elif not knocks and style == DEFENDER:
        worth -= _FEAR_OF_FEEDING * reading.opponent.wanted[place]
    return TurnEnd(worth, place, knocks)


def _casual(position: Position, taken: int) -> tuple[int, bool]:
    if not arrange(position.hand, False)[0]:
        return NO_CARD, True
    free = places(position.hand & ~taken)
    left = [
        (arrange(position.hand ^ 1 << place, False)[0], random.random(), place) for place in free
    ]
    lowest, _, place = min(left)
    return place, lowest <= position.terms.limit


def _house(position: Position, taken: int) -> tuple[int, bool]:
    deadwood, highest = arrange(position.hand, True)[0], NO_CARD
    for place in places(position.hand & ~taken):
        unmelded = arrange(position.hand ^ 1 << place, True)[0] == deadwood - POINTS[place]
        if unmelded and (highest == NO_CARD or place % 13 >= highest % 13):
            highest = place
    return (NO_CARD, True) if deadwood <= KNOCKS_AT or highest == NO_CARD else (highest, False)
