"""What the Master weighs beyond the Expert's features."""

from typing import NamedTuple

import numpy

from games.bots.gin import features as expert
from games.bots.gin.judgement import NO_CARD, kept
from games.bots.gin.master.networks import Matrix, put
from games.bots.gin.master.reading import Reading
from games.bots.gin.master.tells import Outlook
from games.bots.gin.position import USUAL_BONUS, Position
from games.bots.gin.shapes import POINTS, arrange, highest_points, melders, neighbours, places
from games.bots.gin.stakes import worth_of


class Stakes(NamedTuple):
    worth_of_gin: float
    cost_of_their_gin: float
    worth_of_undercut: float
    worth_of_45: float
    cost_of_45: float
    pile_turned: float
    we_led: float
    their_loose_points: float


class Safety(NamedTuple):
    """What the card thrown gives away, and what those still to be thrown will."""

    thrown_extends: float
    thrown_finishes: float
    safest_loose: float
    riskiest_loose: float
    loose_risk: float
    loose_finishing_risk: float
    loose_laid_off: float
    melds_shown: float
    loose_shown: float


class Shape(NamedTuple):
    """The hand's way to a knock or to gin, some draws on."""

    deadwood_to_3: float
    deadwood_to_6: float
    over_limit: float
    deadwood_less_highest: float
    deadwood_less_two_highest: float
    four_loose: float
    five_loose: float
    live_extensions: float
    further_extensions: float


class Outs(NamedTuple):
    """The cards that would meld, and how they may come."""

    live_outs: float
    outs_after_out: float
    gin_outs_after_out: float
    out_thrown_next: float
    gain_thrown_next: float
    finish_thrown_next: float
    outs_held_loose: float
    finish_held_loose: float
    outs_near_shown: float
    outs_near_thrown: float
    live_finishers: float


FEATURES = (
    *expert.TableFeatures._fields,
    *Stakes._fields,
    *Outlook._fields,
    *expert.HandFeatures._fields,
    *expert.DrawFeatures._fields,
    *expert.LooseFeatures._fields,
    *Safety._fields,
    *Shape._fields,
    *Outs._fields,
)
_WIDTH = len(FEATURES)


def features(position: Position, reading: Reading, discards: list[int]) -> Matrix:
    """A row for the hand after each discard. NO_CARD keeps the hand whole."""
    rows, opponent = numpy.empty((len(discards), _WIDTH), numpy.float32), reading.opponent
    shared = put(rows[0], 0, expert.table_features(position, opponent))
    shared = put(rows[0], shared, _stakes(position, reading))
    shared = put(rows[0], shared, reading.outlook)
    for index, thrown in enumerate(discards):
        row, hand = rows[index], kept(position, thrown)
        row[:shared] = rows[0, :shared]
        draws, loose = expert.draw_features(hand, position, opponent)
        filled = put(row, shared, expert.hand_features(hand, thrown, position, opponent))
        filled = put(row, put(row, filled, draws), loose)
        filled = put(row, filled, _safety(hand, thrown, position, reading))
        filled = put(row, filled, _shape(hand, position, opponent.next_card))
        put(row, filled, _outs(hand, thrown, position, reading))
    return rows


def _likely(chance_by_card: list[float], cards: int) -> float:
    total = 0.0
    for place in places(cards):
        total += chance_by_card[place]
    return total


def _stakes(position: Position, reading: Reading) -> Stakes:
    terms, loose_points = position.terms, 0.0
    for place in range(52):
        loose_points += reading.loose[place] * POINTS[place]
    return Stakes(
        worth_of_gin=worth_of(USUAL_BONUS + 12, terms) / 50,
        cost_of_their_gin=worth_of(-USUAL_BONUS - 12, terms) / 50,
        worth_of_undercut=worth_of(USUAL_BONUS + 3, terms) / 25,
        worth_of_45=worth_of(45, terms) / 50,
        cost_of_45=worth_of(-45, terms) / 50,
        pile_turned=1.0 * (position.turned > 0),
        we_led=1.0 - position.turns % 2,
        their_loose_points=loose_points / 30,
    )


def _safety(hand: int, thrown: int, position: Position, reading: Reading) -> Safety:
    loose, wanted = arrange(hand, position.terms.arcade)[1], reading.opponent.wanted
    safest, riskiest, laid_off = 1.0 * (loose > 0), 0.0, 0.0
    for place in places(loose):
        safest, riskiest = min(safest, wanted[place]), max(riskiest, wanted[place])
        laid_off += reading.extends[place] * POINTS[place]
    shown = position.own_trail.shown & hand
    return Safety(
        thrown_extends=0.0 if thrown == NO_CARD else 5.0 * reading.extends[thrown],
        thrown_finishes=0.0 if thrown == NO_CARD else 8.0 * reading.finishes[thrown],
        safest_loose=4 * safest,
        riskiest_loose=2 * riskiest,
        loose_risk=_likely(wanted, loose),
        loose_finishing_risk=4 * _likely(reading.finishes, loose),
        loose_laid_off=laid_off / 3,
        melds_shown=(shown & ~loose).bit_count() / 2,
        loose_shown=1.0 * (shown & loose).bit_count(),
    )


def _without_highest(loose: int) -> int:
    for place in places(loose):
        if POINTS[place] == highest_points(loose):
            return loose ^ 1 << place
    return 0


def _shape(hand: int, position: Position, next_card: list[float]) -> Shape:
    deadwood, loose = arrange(hand, position.terms.arcade)
    less_one = deadwood - highest_points(loose)
    extensions = melders(hand ^ loose) & ~hand
    further = melders(hand ^ loose | extensions & ~position.pile) & ~hand & ~extensions
    return Shape(
        deadwood_to_3=max(0, 4 - deadwood) / 3,
        deadwood_to_6=max(0, 7 - deadwood) / 5,
        over_limit=min(max(0, deadwood - position.terms.limit), 12) / 10,
        deadwood_less_highest=min(less_one, 16) / 10,
        deadwood_less_two_highest=min(less_one - highest_points(_without_highest(loose)), 16) / 10,
        four_loose=1.0 * (loose.bit_count() == 4),
        five_loose=1.0 * (loose.bit_count() == 5),
        live_extensions=8 * _likely(next_card, extensions),
        further_extensions=8 * _likely(next_card, further),
    )


def _outs(hand: int, thrown: int, position: Position, reading: Reading) -> Outs:
    arcade, next_card = position.terms.arcade, reading.opponent.next_card
    deadwood = arrange(hand, arcade)[0]
    outs = finishers = 0
    outs_after = gin_outs_after = gain_thrown = 0.0
    for place in places(melders(hand) & ~(position.hand | position.pile)):
        longer = hand | 1 << place
        with_it, loose = arrange(longer, arcade)
        if loose >> place & 1:
            continue
        outs |= 1 << place
        if with_it <= position.terms.limit if arcade else loose.bit_count() <= 1:
            finishers |= 1 << place
        gain_thrown += reading.thrown_next[place] * (deadwood - with_it + highest_points(loose))
        extensions = melders(longer ^ loose) & ~longer
        outs_after += next_card[place] * _likely(next_card, extensions | melders(loose) & ~longer)
        # With two or three cards loose, one is thrown and one more out makes gin.
        if loose.bit_count() in (2, 3):
            gin_outs = extensions if loose.bit_count() == 2 else melders(loose) & ~longer
            gin_outs_after += next_card[place] * _likely(next_card, gin_outs)
    bait = 0 if thrown == NO_CARD else neighbours(1 << thrown)
    return Outs(
        live_outs=outs.bit_count() / 6,
        outs_after_out=25 * outs_after,
        gin_outs_after_out=60 * gin_outs_after,
        out_thrown_next=5 * _likely(reading.thrown_next, outs),
        gain_thrown_next=gain_thrown / 3,
        finish_thrown_next=10 * _likely(reading.thrown_next, finishers),
        outs_held_loose=_likely(reading.loose, outs),
        finish_held_loose=3 * _likely(reading.loose, finishers),
        outs_near_shown=(outs & neighbours(position.own_trail.shown & hand)).bit_count() / 3,
        outs_near_thrown=(outs & bait).bit_count() / 2,
        live_finishers=finishers.bit_count() / 4,
    )
