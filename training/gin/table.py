"""A gin table on bitmasks, quick enough for millions of hands, that notes what the learner sees."""

import random
from typing import Any, NamedTuple

import numpy

from games.bots.gin import club
from games.bots.gin.features import table_features
from games.bots.gin.judgement import NO_CARD, best_ending, draw_worths, features_of
from games.bots.gin.opponent_model import chance, clues, model_opponent, unseen_by, whereabouts
from games.bots.gin.position import Position, Terms, Trail, after_discard, after_draw, holding
from games.bots.gin.shapes import POINTS, arrange, highest_points, melders, places
from games.bots.gin.stakes import worth_of
from games.bots.gin.weights import KNOCK, PLAY_ON, STOCK, Weights

# The plain player is `casual`, or in Arcade the House.
PLAIN, CLUB, LEARNER = range(3)
# Now and then the learner moves at random, to see what the moves that it avoids would do.
EXPLORE = 0.03
# How far a lesson leans on what really followed, against the next estimate: TD(λ).
LAMBDA = 0.6
_LONGEST_HAND = 80


class Lessons(NamedTuple):
    """Positions, and what one of the network's outputs should have said of each."""

    features: Any
    output: Any
    worth: Any
    size: Any  # how many rows are filled, in an array so that it can change
    model_rate: float  # 0 plays without learning


def _note(lessons: Lessons, position: Position, thrown: int, output: int, weights: Weights) -> int:
    row: int = lessons.size[0]
    opponent = model_opponent(position, 0, weights.holds, weights.wants)
    for index, feature in enumerate(
        features_of(position, opponent, table_features(position, opponent), thrown)
    ):
        lessons.features[row, index] = feature
    lessons.output[row] = output
    lessons.size[0] += 1
    return row


def _fit_opponent_model(position: Position, theirs: int, weights: Weights, rate: float) -> None:
    known, unseen, wanted = whereabouts(position), unseen_by(position), melders(theirs)
    for place in places(unseen | position.hand):
        table, truth = (weights.holds, theirs) if unseen >> place & 1 else (weights.wants, wanted)
        found = clues(place, known, position)
        error = (truth >> place & 1) - chance(table, found)
        for clue in found:
            table[clue] += rate * error


def _knock_points(kept: int, theirs: int, arcade: bool) -> int:
    """Negative for an undercut. A lay-off here may rearrange melds, which seldom matters."""
    deadwood, loose = arrange(kept, arcade)
    if not deadwood:
        return arrange(theirs, arcade)[0] + (31 if kept.bit_count() == 11 and not arcade else 25)
    melded = kept ^ loose
    fitting = melders(melded) & theirs
    if not arcade:
        fitting |= melders(melded | fitting) & theirs
    left, laid = 100, fitting
    while True:
        if not arrange(melded | laid, arcade)[0]:
            rest = theirs ^ laid
            total = sum([POINTS[place] for place in places(rest)])
            left = min(left, total if arcade else arrange(rest, arcade)[0])
        if not laid:
            return left - deadwood - (25 if left <= deadwood else 0)
        laid = laid - 1 & fitting


def _takes(style: int, position: Position, upcard: int) -> bool:
    if style == CLUB:
        return club.takes(position, upcard)
    if position.terms.arcade:
        return arrange(position.hand | upcard, True)[0] < arrange(position.hand, True)[0]
    return melders(position.hand) & upcard > 0


def _ends_turn(style: int, position: Position, taken: int) -> tuple[int, bool]:
    if style == CLUB:
        return club.ends_turn(position, taken)
    arcade = position.terms.arcade
    if arrange(position.hand, arcade)[0] <= (8 if arcade else 0):
        return NO_CARD, True
    lowest, _, place = min(
        [
            (
                arrange(position.hand ^ 1 << p, arcade)[0],
                -(p % 13) if arcade else random.random(),
                p,
            )
            for p in places(position.hand & ~taken)
        ]
    )
    return place, not arcade and lowest <= position.terms.limit


def _learner_ends_turn(
    position: Position, taken: int, theirs: int, weights: Weights, lessons: Lessons
) -> tuple[int, bool, float, bool]:
    """The card, whether it knocks, the best ending's worth, and whether this is that ending."""
    opponent = model_opponent(position, 0, weights.holds, weights.wants)
    worth, place, knocks = best_ending(position, opponent, taken, weights)
    if not lessons.model_rate:
        return place, knocks, worth, True
    _fit_opponent_model(position, theirs, weights, lessons.model_rate)
    arcade, free = position.terms.arcade, places(position.hand & ~taken)
    # What a knock would score is known without making it.
    for tried in (place, NO_CARD if arcade else free[random.randrange(len(free))]):
        kept = position.hand if tried == NO_CARD else position.hand ^ 1 << tried
        if (tried == NO_CARD or not arcade) and arrange(kept, arcade)[0] <= position.terms.limit:
            row = _note(lessons, position, tried, KNOCK, weights)
            lessons.worth[row] = worth_of(_knock_points(kept, theirs, arcade), position.terms)
    if random.random() < EXPLORE:
        return free[random.randrange(len(free))], False, worth, False
    if knocks and random.random() < 5 * EXPLORE:
        place = min([(arrange(position.hand ^ 1 << p, arcade)[0], p) for p in free])[1]
        return place, False, worth, False
    return place, knocks, worth, True


def play_hand(
    styles: Any, scores: Any, leader: int, rules: int, weights: Weights, lessons: Lessons
) -> int:
    """Seat 0's points, or minus seat 1's. `rules` is 0 for Arcade, 1 for gin, 2 for Oklahoma."""
    deck = numpy.random.permutation(52)
    hands = [sum([1 << deck[n] for n in range(seat, 20, 2)]) for seat in range(2)]
    upcard = pile = 1 << deck[20]
    stock = [1 << deck[n] for n in range(21, 52)]
    arcade, first = rules == 0, highest_points(upcard)
    limit = 10 if rules < 2 else first if first > 1 else 0
    multiplier = 2 if rules == 2 and upcard >> 39 else 1
    terms = [Terms(arcade, limit, multiplier, 100 - scores[s], 100 - scores[1 - s]) for s in (0, 1)]
    trails = [Trail(0, 0, 0, 0), Trail(0, 0, 0, 0)]  # each seat's own
    # The learner's steps: seat, lesson row (-1: none), estimate, whether the best move followed.
    steps = [(0, -1, 0.0, False)][:0]
    seat, turns, passes, points = leader, 0, 2 if arcade else 0, 0
    while turns < _LONGEST_HAND:
        other, learner = 1 - seat, styles[seat] == LEARNER
        learning = learner and lessons.model_rate > 0
        position = Position(hands[seat], pile, len(stock), turns, trails[other], terms[seat])
        if learner:
            from_stock, from_pile = draw_worths(position, upcard, weights)
            takes = from_pile > from_stock
        else:
            takes = _takes(styles[seat], position, upcard)
        if not turns and not arcade and passes == 2:
            takes = False
        elif not turns and not takes and passes < 2:
            trails[seat] = after_draw(trails[seat], upcard, False)
            seat, passes = other, passes + 1
            continue
        if learning:
            row = _note(lessons, position, NO_CARD, STOCK, weights)
            if takes:
                drawn = holding(position, position.hand | stock[-1], pile, len(stock) - 1)
                opponent = model_opponent(drawn, 0, weights.holds, weights.wants)
                lessons.worth[row] = best_ending(drawn, opponent, 0, weights).worth
            else:
                steps.append((seat, row, from_stock, True))
        trails[seat] = after_draw(trails[seat], upcard, takes)
        taken = upcard if takes else 0
        hands[seat] |= upcard if takes else stock.pop()
        pile ^= taken
        position = holding(position, hands[seat], pile, len(stock))
        if learner:
            place, knocks, worth, best = _learner_ends_turn(
                position, taken, hands[other], weights, lessons
            )
            if learning and not best:
                steps.append((seat, -1, worth, False))
            if learning:
                row = -1 if knocks else _note(lessons, position, place, PLAY_ON, weights)
                steps.append((seat, row, worth, True))
        else:
            place, knocks = _ends_turn(styles[seat], position, taken)
        upcard = 0 if place == NO_CARD else 1 << place
        hands[seat] ^= upcard
        if knocks:
            points = _knock_points(hands[seat], hands[other], arcade) * (1 - 2 * seat)
            break
        if not arcade and len(stock) <= 2:
            break
        if not stock:
            stock, pile = [1 << p for p in places(pile)], 0
        pile |= upcard
        trails[seat] = after_discard(trails[seat], upcard)
        seat, turns = other, turns + 1
    later = [worth_of(points, terms[0]), worth_of(-points, terms[1])]
    for seat, row, estimate, followed in steps[::-1]:
        if row >= 0:
            lessons.worth[row] = later[seat]
        later[seat] = estimate + LAMBDA * (later[seat] - estimate) * followed
    return points * multiplier


def play_match(styles: Any, rules: int, weights: Weights, lessons: Lessons) -> bool:
    """Whether seat 0 won."""
    scores, leader = [0, 0], random.randrange(2)
    while max(scores) < 100:
        points = play_hand(styles, scores, leader, rules, weights, lessons)
        scores[0 if points > 0 else 1] += abs(points)
        leader ^= points != 0
    return scores[0] >= 100


def seed(number: int) -> None:
    """Compiled code has generators of its own."""
    random.seed(number)
    numpy.random.seed(number)
