"""The features by which the Expert judges a position: its network's inputs, each near 0 to 1."""

import math

from games.bots.gin.opponent_model import OpponentModel
from games.bots.gin.position import Position
from games.bots.gin.shapes import POINTS, arrange, highest_points, melders, neighbours, places
from games.bots.gin.stakes import worth_of

FEATURES = 64


def table_features(position: Position, opponent: OpponentModel) -> list[float]:
    """The same whichever card is thrown: the clock, the opponent and the match."""
    trail, terms = position.trail, position.terms
    their_points = 0.0
    for place in range(52):
        their_points += opponent.held[place] * POINTS[place]
    return [
        min(position.turns, 40) / 20,
        math.exp(-position.turns / 5),
        position.stock / 30,
        0.0 if terms.arcade else max(0, 6 - position.stock) / 4,
        1.0 * (position.stock <= 2 and not terms.arcade),
        trail.shown.bit_count() / 3,
        (trail.lately & 15) / 10,
        (trail.lately >> 4 & 15) / 10,
        (trail.lately >> 8) / 10,
        (their_points - 60) / 15,
        max(-2.0, min(2.0, (their_points - terms.need) / 15)),
        terms.limit / 10,
        1.0 * (terms.limit == 0),
        worth_of(5, terms) / 25,
        worth_of(15, terms) / 25,
        worth_of(30, terms) / 50,
        worth_of(60, terms) / 75,
        worth_of(-10, terms) / 25,
        worth_of(-28, terms) / 50,
        worth_of(-60, terms) / 75,
    ]


def hand_features(
    hand: int, thrown: int, position: Position, opponent: OpponentModel
) -> list[float]:
    """The hand as it stands, and the card (by its place, or -1) just thrown from it."""
    deadwood, loose = arrange(hand, position.terms.arcade)
    count, layoffs, exposed = loose.bit_count(), 0.0, 0.0
    for place in places(loose):
        layoffs += opponent.wanted[place] * POINTS[place]
    for place in places(melders(hand ^ loose) & ~hand):
        exposed += opponent.held[place] * POINTS[place]
    all_told = sum([POINTS[place] for place in places(hand)])
    wanted = opponent.wanted[thrown] if thrown >= 0 else 0.0
    points = POINTS[thrown] / 10 if thrown >= 0 else 0.0
    return [
        deadwood / 40,
        (all_told - 55) / 20,
        max(-2.0, min(2.0, (all_told - position.terms.their_need) / 15)),
        1.0 * ((hand ^ loose).bit_count() >= 6),
        min(deadwood, 12) / 10,
        1.0 * (deadwood <= position.terms.limit),
        1.0 * (deadwood == 0),
        count / 5,
        1.0 * (count == 1),
        1.0 * (count == 2),
        1.0 * (count == 3),
        highest_points(loose) / 10,
        layoffs / 6,
        exposed / 10,
        3 * wanted,
        3 * wanted * points,
        points,
    ]


def draw_features(hand: int, position: Position, opponent: OpponentModel) -> list[float]:
    """What the next card may do, if the highest loose card is then thrown."""
    arcade, limit = position.terms.arcade, position.terms.limit
    deadwood, loose = arrange(hand, arcade)
    count, top = loose.bit_count(), highest_points(loose)
    idle = opponent.next_points.copy()
    mean = low = knock = gin = melds = extends = fewer = near = 0.0
    offered = offered_gain = offered_end = spread = close = closing = quick = 0.0
    helped = 0
    for place in places(melders(hand) & ~hand):
        likely = opponent.next_card[place]
        if not likely:
            continue
        with_it, still_loose = arrange(hand | 1 << place, arcade)
        if still_loose >> place & 1:
            continue
        idle[POINTS[place]] -= likely
        helped |= loose & ~still_loose
        after, left = with_it - highest_points(still_loose), max(0, still_loose.bit_count() - 1)
        knocks = (with_it if arcade else after) <= limit
        mean += likely * after
        spread += likely * (deadwood - after) ** 2
        low += likely * min(after, 12)
        knock += likely * knocks
        gin += likely * (after == 0)
        near += likely * (left <= 2)
        close += likely * math.exp(-after / 12)
        closing += likely * math.exp(-after / 5)
        melds += likely * (count - left >= 2)
        extends += likely * (count - left == 1)
        fewer += likely * (count - left)
        # High cards that the opponent has no use for also come by way of the pile.
        thrown = likely * (1 - opponent.held[place]) * POINTS[place] / 10
        offered += thrown
        quick += opponent.held[place] * POINTS[place] / 10
        offered_gain += thrown * (deadwood - after)
        offered_end += thrown * (knocks if arcade else after == 0)
    melding = 1.0
    for points in range(1, 11):
        after = deadwood - top + min(top, points)
        melding -= idle[points]
        mean += idle[points] * after
        low += idle[points] * min(after, 12)
        close += idle[points] * math.exp(-after / 12)
        closing += idle[points] * math.exp(-after / 5)
        knock += idle[points] * ((deadwood + points if arcade else after) <= limit)
    features = [
        (deadwood - mean) / 6,
        low / 10,
        2 * knock,
        8 * gin,
        4 * near,
        5 * melds,
        8 * extends,
    ]
    features += [2 * fewer, 4 * melding, math.sqrt(spread) / 10, 8 * offered, offered_gain / 3]
    features += [12 * offered_end, 2 * close, 3 * closing, quick / 2]
    return features + _loose_features(loose, helped, opponent)


def _loose_features(loose: int, helped: int, opponent: OpponentModel) -> list[float]:
    """Two draws ahead: the loose cards that one draw can meld, and those that it cannot."""
    stray_points = friends = high_friends = crowd = drawing_points = weakest = 0.0
    pairs = melders(loose) & ~loose
    for place in places(loose):
        live = 0.0
        for other in places(neighbours(1 << place) & ~loose):
            live += opponent.next_card[other]
        if helped >> place & 1:
            drawing_points += POINTS[place]
            outs = 0.0
            for other in places(pairs & ~melders(loose ^ 1 << place)):
                outs += opponent.next_card[other]
            weakest = max(weakest, POINTS[place] * max(0.0, 1 - 8 * outs))
        else:
            stray_points += POINTS[place]
            friends += live
            high_friends += live * POINTS[place]
        crowd += live
    strays = loose & ~helped
    openings = 0.0
    for place in places(neighbours(loose) & ~loose):
        openings += opponent.next_card[place]
    return [
        strays.bit_count() / 3,
        stray_points / 20,
        highest_points(strays) / 10,
        1.0 * (strays == 0),
        helped.bit_count() / 4,
        drawing_points / 25,
        weakest / 8,
        2 * friends,
        high_friends / 3,
        crowd,
        2 * openings,
    ]
