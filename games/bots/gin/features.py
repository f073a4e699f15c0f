"""The features by which the Expert and the Master judge a position, each near 0 to 1."""

import math
from typing import NamedTuple

from games.bots.gin.opponent_model import OpponentModel
from games.bots.gin.position import Position, discard_points
from games.bots.gin.shapes import (
    POINTS,
    arrange,
    highest_points,
    melders,
    neighbours,
    places,
    points_of,
)
from games.bots.gin.stakes import worth_of


class TableFeatures(NamedTuple):
    """The same whichever card is thrown: the clock, the opponent and the match."""

    turns: float
    early: float
    stock: float
    stock_nearly_spent: float
    last_turn: float
    cards_shown: float
    last_discard: float
    second_last_discard: float
    third_last_discard: float
    their_points: float
    their_points_past_need: float
    knock_limit: float
    gin_only: float
    worth_of_5: float
    worth_of_15: float
    worth_of_30: float
    worth_of_60: float
    cost_of_10: float
    cost_of_28: float
    cost_of_60: float


class HandFeatures(NamedTuple):
    """The hand as it stands, and the card just thrown from it."""

    deadwood: float
    points: float
    points_past_their_need: float
    two_melds: float
    low_deadwood: float
    may_knock: float
    gin: float
    loose_cards: float
    one_loose: float
    two_loose: float
    three_loose: float
    highest_loose: float
    own_layoffs: float
    their_layoffs: float
    thrown_wanted: float
    thrown_wanted_points: float
    thrown_points: float


class DrawFeatures(NamedTuple):
    """What the next card may do, if the highest loose card is then thrown."""

    deadwood_shed: float
    low_deadwood_next: float
    knock_chance: float
    gin_chance: float
    near_gin_chance: float
    new_meld_chance: float
    extension_chance: float
    cards_melded: float
    melding_chance: float
    shed_spread: float
    # High cards that the opponent has no use for also come by way of the pile.
    offered: float
    offered_gain: float
    offered_finish: float
    closeness: float
    sharp_closeness: float
    high_outs_held: float


class LooseFeatures(NamedTuple):
    """Two draws ahead: the loose cards that one draw can meld, and the strays that it cannot."""

    strays: float
    stray_points: float
    highest_stray: float
    no_strays: float
    drawing_cards: float
    drawing_points: float
    weakest_draw: float
    stray_neighbours: float
    high_stray_neighbours: float
    live_neighbours: float
    openings: float


FEATURES = (
    *TableFeatures._fields,
    *HandFeatures._fields,
    *DrawFeatures._fields,
    *LooseFeatures._fields,
)


def table_features(position: Position, opponent: OpponentModel) -> TableFeatures:
    trail, terms = position.trail, position.terms
    their_points = 0.0
    for place in range(52):
        their_points += opponent.held[place] * POINTS[place]
    return TableFeatures(
        turns=min(position.turns, 40) / 20,
        early=math.exp(-position.turns / 5),
        stock=position.stock / 30,
        stock_nearly_spent=(not terms.arcade) * max(0, 6 - position.stock) / 4,
        last_turn=1.0 * (not terms.arcade) * (position.stock <= 2),
        cards_shown=trail.shown.bit_count() / 3,
        last_discard=discard_points(trail, 0) / 10,
        second_last_discard=discard_points(trail, 1) / 10,
        third_last_discard=discard_points(trail, 2) / 10,
        their_points=(their_points - 60) / 15,
        their_points_past_need=max(-2.0, min(2.0, (their_points - terms.need) / 15)),
        knock_limit=terms.limit / 10,
        gin_only=1.0 * (terms.limit == 0),
        worth_of_5=worth_of(5, terms) / 25,
        worth_of_15=worth_of(15, terms) / 25,
        worth_of_30=worth_of(30, terms) / 50,
        worth_of_60=worth_of(60, terms) / 75,
        cost_of_10=worth_of(-10, terms) / 25,
        cost_of_28=worth_of(-28, terms) / 50,
        cost_of_60=worth_of(-60, terms) / 75,
    )


def hand_features(
    hand: int, thrown: int, position: Position, opponent: OpponentModel
) -> HandFeatures:
    """`thrown` is the card's place, or -1."""
    deadwood, loose = arrange(hand, position.terms.arcade)
    count, layoffs, exposed = loose.bit_count(), 0.0, 0.0
    for place in places(loose):
        layoffs += opponent.wanted[place] * POINTS[place]
    for place in places(melders(hand ^ loose) & ~hand):
        exposed += opponent.held[place] * POINTS[place]
    all_told = points_of(hand)
    wanted = opponent.wanted[thrown] if thrown >= 0 else 0.0
    points = POINTS[thrown] / 10 if thrown >= 0 else 0.0
    return HandFeatures(
        deadwood=deadwood / 40,
        points=(all_told - 55) / 20,
        points_past_their_need=max(-2.0, min(2.0, (all_told - position.terms.their_need) / 15)),
        two_melds=1.0 * ((hand ^ loose).bit_count() >= 6),
        low_deadwood=min(deadwood, 12) / 10,
        may_knock=1.0 * (deadwood <= position.terms.limit),
        gin=1.0 * (deadwood == 0),
        loose_cards=count / 5,
        one_loose=1.0 * (count == 1),
        two_loose=1.0 * (count == 2),
        three_loose=1.0 * (count == 3),
        highest_loose=highest_points(loose) / 10,
        own_layoffs=layoffs / 6,
        their_layoffs=exposed / 10,
        thrown_wanted=3 * wanted,
        thrown_wanted_points=3 * wanted * points,
        thrown_points=points,
    )


def draw_features(
    hand: int, position: Position, opponent: OpponentModel
) -> tuple[DrawFeatures, LooseFeatures]:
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
    draws = DrawFeatures(
        deadwood_shed=(deadwood - mean) / 6,
        low_deadwood_next=low / 10,
        knock_chance=2 * knock,
        gin_chance=8 * gin,
        near_gin_chance=4 * near,
        new_meld_chance=5 * melds,
        extension_chance=8 * extends,
        cards_melded=2 * fewer,
        melding_chance=4 * melding,
        shed_spread=math.sqrt(spread) / 10,
        offered=8 * offered,
        offered_gain=offered_gain / 3,
        offered_finish=12 * offered_end,
        closeness=2 * close,
        sharp_closeness=3 * closing,
        high_outs_held=quick / 2,
    )
    return draws, _loose_features(loose, helped, opponent)


def _loose_features(loose: int, helped: int, opponent: OpponentModel) -> LooseFeatures:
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
    return LooseFeatures(
        strays=strays.bit_count() / 3,
        stray_points=stray_points / 20,
        highest_stray=highest_points(strays) / 10,
        no_strays=1.0 * (strays == 0),
        drawing_cards=helped.bit_count() / 4,
        drawing_points=drawing_points / 25,
        weakest_draw=weakest / 8,
        stray_neighbours=2 * friends,
        high_stray_neighbours=high_friends / 3,
        live_neighbours=crowd,
        openings=2 * openings,
    )
