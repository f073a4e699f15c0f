"""Plays the learner's matches, and turns them into lessons by TD(λ)."""

import random
from typing import Any, NamedTuple

import numpy

from games.bots.gin import judgement as expert
from games.bots.gin.features import table_features
from games.bots.gin.judgement import NO_CARD, TurnEnd, kept, sensible_discards
from games.bots.gin.knocks import knock_points
from games.bots.gin.master import judgement as master
from games.bots.gin.master.features import features
from games.bots.gin.opponent_model import model_opponent
from games.bots.gin.position import Position, Terms
from games.bots.gin.shapes import POINTS, arrange, places
from games.bots.gin.stakes import worth_of
from games.bots.gin.weights import KNOCK, PLAY_ON, POINTS_A_UNIT, STOCK
from training.gin import league
from training.gin.league import EARLY_KNOCKER, MASTER, PLAIN, Minds
from training.gin.lessons import Lessons, fit_expert_model, note, note_cards, note_outlook
from training.gin.table import Table, dealt, discard, draw, may_take, position_at

# How far a lesson leans on what really followed, against the next estimate.
LAMBDA = 0.7
# Now and then the learner strays, to see what the moves that it avoids would do.
STRAYS, WILDLY, PASSES_UP_A_KNOCK = 0.08, 0.01, 0.1
_STRAYING = 3.0  # points
_CARDS_NOTED = 0.04  # of turns: each makes forty rows
_LONGEST_HAND = 80
NOBODY = -1


class Course(NamedTuple):
    learner: int  # a style, or NOBODY
    minds: Minds
    lessons: Lessons
    rate: float


class Step(NamedTuple):
    """One choice of a learner's."""

    seat: int
    row: int  # the lesson about the move made, or -1
    output: int
    best_worth: float
    made_best: bool


class Game(NamedTuple):
    """A match's terms. In Oklahoma the limit is -1."""

    arcade: bool
    limit: int
    target: int


def _inputs(position: Position, reading: Any, thrown: int, course: Course) -> Any:
    if course.learner == MASTER:
        return features(position, reading, [thrown])[0]
    weights = course.minds.expert
    opponent = model_opponent(position, 0, weights.holds, weights.wants)
    found = expert.features_of(position, opponent, table_features(position, opponent), thrown)
    return numpy.array(found, numpy.float32)


def _learner_takes(table: Table, seat: int, course: Course, steps: list[Step]) -> bool:
    position, upcard, minds = position_at(table), 1 << table.pile[-1], course.minds
    reading = master.reading_of(position, minds.master)
    if course.learner == MASTER:
        stock, pile = master.draw_worths(position, reading, upcard, minds.master)
    else:
        stock, pile = expert.draw_worths(position, upcard, minds.expert)
    if not may_take(table):
        pile = -1e9
    takes = bool(pile + random.gauss(0, _STRAYING) * (random.random() < STRAYS) > stock)
    row = -1 if takes else note(course.lessons.worth, _inputs(position, reading, NO_CARD, course))
    steps.append(Step(seat, row, STOCK, max(stock, pile), takes == (pile > stock)))
    return takes


def _learner_ends_turn(
    table: Table, seat: int, taken: int, course: Course, steps: list[Step]
) -> tuple[int, bool]:
    position, minds, rows = position_at(table), course.minds, course.lessons.worth
    reading = master.reading_of(position, minds.master)
    discards = sensible_discards(position, taken)
    if course.learner == MASTER:
        found = master.endings(position, reading, discards, minds.master)
    else:
        fit_expert_model(position, table.hands[1], minds.expert, course.rate)
        opponent = model_opponent(position, 0, minds.expert.holds, minds.expert.wants)
        found = expert.endings(position, opponent, discards, minds.expert)
    # What a knock would score is known without making it.
    for each in found:
        if each.knocks:
            row = note(rows, _inputs(position, reading, each.place, course))
            points = knock_points(kept(position, each.place), table.hands[1], position.terms)
            rows.targets[row, KNOCK] = worth_of(points, position.terms) / POINTS_A_UNIT
    best = master.best_of(position, found)
    _, place, knocks = _explored(position, taken, found, best)
    row = -1 if knocks else note(rows, _inputs(position, reading, place, course))
    made_best = place == best.place and knocks == best.knocks
    steps.append(Step(seat, row, PLAY_ON, best.worth, made_best))
    return place, knocks


def _explored(position: Position, taken: int, found: list[TurnEnd], best: TurnEnd) -> TurnEnd:
    if random.random() < WILDLY:
        free = list(places(position.hand & ~taken))
        return TurnEnd(0.0, free[random.randrange(len(free))], False)
    if random.random() < (PASSES_UP_A_KNOCK if best.knocks else STRAYS):
        noise = 0.1 if best.knocks else _STRAYING
        return max(
            [
                TurnEnd(each.worth + random.gauss(0, noise), each.place, False)
                for each in found
                if not each.knocks
            ]
        )
    return best


def play_hand(table: Table, styles: tuple[int, int], course: Course) -> int:
    """The leader's points, or minus the other's. `styles` has the leader's first."""
    terms, steps = table.terms.copy(), [Step(0, 0, 0, 0.0, False)][:0]
    seat, points, waiting = 0, 0, [position_at(table)][:0]
    while True:
        style, upcard, held = styles[seat], 1 << table.pile[-1], table.hands[0]
        if style == course.learner:
            takes = _learner_takes(table, seat, course, steps)
        else:
            takes = may_take(table) and league.takes(
                style, position_at(table), upcard, course.minds
            )
        if not draw(table, takes):
            seat = 1 - seat
            continue
        position, taken = position_at(table), upcard * takes
        if style == course.learner:
            place, knocks = _learner_ends_turn(table, seat, taken, course, steps)
        else:
            place, knocks = league.ends_turn(style, position, taken, course.minds)
        if len(waiting):
            gin = knocks and not arrange(kept(position, place), position.terms.arcade)[0]
            _note_reply(waiting.pop(), held, style, place, knocks, gin, course)
        if style == course.learner == MASTER:
            waiting.append(position)
        if knocks:
            points = knock_points(kept(position, place), table.hands[1], terms[seat])
            points *= 1 - 2 * seat
        if knocks or not discard(table, place) or position.turns > _LONGEST_HAND:
            break
        seat = 1 - seat
    _teach(steps, [worth_of(points, terms[0]), worth_of(-points, terms[1])], course.lessons)
    return points * terms[0].multiplier


def _note_reply(
    position: Position, theirs: int, style: int, place: int, knocks: bool, gin: bool, course: Course
) -> None:
    """What the opponent held when the learner last chose a discard, and what they did next."""
    eager = style in (PLAIN, EARLY_KNOCKER)
    note_outlook(course.lessons.outlook, position, theirs, eager, knocks, gin)
    if random.random() < _CARDS_NOTED:
        thrown = NO_CARD if knocks else place
        note_cards(course.lessons.cards, position, theirs, thrown, course.minds.master)


def _teach(steps: list[Step], later: list[float], lessons: Lessons) -> None:
    for seat, row, output, best_worth, made_best in steps[::-1]:
        if row >= 0:
            lessons.worth.targets[row, output] = later[seat] / POINTS_A_UNIT
        later[seat] = best_worth + LAMBDA * (later[seat] - best_worth) * made_best


def play_match(styles: tuple[int, int], game: Game, course: Course) -> bool:
    """Whether the first of the styles won."""
    needs, leader = [game.target, game.target], random.randrange(2)
    for _ in range(100):  # an untrained learner may never end a hand
        deck = [int(place) for place in numpy.random.permutation(52)]
        limit, multiplier = game.limit, 1
        if limit < 0:
            limit, multiplier = POINTS[deck[20]] * (deck[20] % 13 > 0), 1 + deck[20] // 39
        other = 1 - leader
        terms = Terms(game.arcade, limit, multiplier, needs[leader], needs[other])
        points = play_hand(dealt(deck, terms), (styles[leader], styles[other]), course)
        needs[leader if points > 0 else other] -= abs(points)
        leader ^= points != 0
        if min(needs) <= 0:
            break
    return needs[0] < needs[1]


def seed(number: int) -> None:
    """Compiled code has generators of its own."""
    random.seed(number)
    numpy.random.seed(number)
