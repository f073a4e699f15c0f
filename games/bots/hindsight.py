"""Whether a hand was played as only someone who had seen its deck would play it."""

import json
import math
from dataclasses import replace
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from games.bots.costs import FITTED_AS, SCALES
from games.bots.match_score import points_gained
from games.bots.par import best_line
from games.bots.review import judged
from games.bots.roster import Bot, bots_for
from games.rules.records import Record
from games.rules.rulesets import ARCADE
from games.rules.seats import HandSeat

# By game: the signs' weights, and the evidence that is enough. `training.hindsight` writes it.
WEIGHTS_FILE = Path(__file__).with_name("hindsight.json")
PLAYER = HandSeat(0)
OF_A_LOSS = -3.0  # Someone who knows the deck seldom loses.
SEARCH_WIDTH = 30


class Signs(NamedTuple):
    bias: float
    points: float  # in Arcade, as a share of what a search that sees the deck makes
    beyond_the_coach: float  # what the coach itself makes of the same deal
    passed_up: float  # what the moves that the coach would not have made should have cost
    how_often: float  # the share of moves that were such


class Model(NamedTuple):
    weights: list[float]
    enough: float
    enough_if_suspect: float  # where there is another ground to look closely


@cache
def model_for(rules_id: str) -> Model:
    return Model(**json.loads(WEIGHTS_FILE.read_text())[FITTED_AS.get(rules_id, rules_id)])


def points_made(record: Record) -> float:
    result = record.final_state().result
    assert result
    return points_gained(record.rules, result.seat_scores(record.players), PLAYER)


def played_by(record: Record, player: Bot, opponent: Bot) -> Record:
    """The same deal, from its start."""
    state = next(record.states())
    while not state.result:
        mover = player if state.to_move == PLAYER else opponent
        state = state.apply(mover.play(record.view(state, state.to_move)))
    return replace(record, moves=tuple(event.move for event in state.log))


def signs_in(record: Record, opponent: Bot) -> Signs:
    blunder, points = SCALES[record.rules.id].blunder, points_made(record)
    coachs = points_made(played_by(record, bots_for(record.rules.id)[-1], opponent))
    searched = best_line(record.deck, SEARCH_WIDTH) if record.rules == ARCADE else None
    losses = [each.loss / blunder for _, each in judged(record, PLAYER, rough=True)]
    return Signs(
        bias=1,
        points=5 * min(points / searched.points, 1.2) if searched else points / (5 * blunder),
        beyond_the_coach=(points - max(coachs, 0)) / (5 * blunder),
        # One wild move says less than many small ones.
        passed_up=math.log1p(5 * sum(min(loss, 0.4) for loss in losses)),
        how_often=3 * sum(loss > 0.1 for loss in losses) / max(len(losses), 1),
    )


def evidence(record: Record, opponent: Bot) -> float:
    """The log-odds for hindsight, which add up over a player's deals."""
    if points_made(record) <= 0:
        return OF_A_LOSS
    return float(sum(map(mul, model_for(record.rules.id).weights, signs_in(record, opponent))))


def is_enough(found: float, rules_id: str, *, suspect: bool) -> bool:
    model = model_for(rules_id)
    return found > (model.enough_if_suspect if suspect else model.enough)
