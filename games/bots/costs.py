"""What a move cost, in points of the hand and in the chance of the match, and its verdict."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from games.bots.advice import Option
from games.bots.families import bot_family_of
from games.bots.match_chances import chance_a_point, level_match, match_before
from games.rules.moves import Action, Move
from games.rules.seat_view import SeatView

VERDICTS = ("best", "fine", "slip", "blunder")
MISTAKES = VERDICTS[2:]
AS_GOOD = 0.05  # A move is best if the coach rates it within this of its own.
# How many times more, or less, a point may weigh at one score than at a match's start.
_MOST_WEIGHT = 2.0
# By game and kind of choice, the share of the coach's figure that playouts bear out.
FACTORS_FILE = Path(__file__).with_name("costs.json")
FITTED_AS = {"oklahoma": "gin"}
_KINDS = {Action.SWAP: Action.MELD} | {
    Action.PASS: Action.DRAW_STOCK,
    Action.LAYOFF: Action.MELD,
    Action.DECLARE: Action.KNOCK,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Scale:
    """A game's figures, in points at the start of a match."""

    slip: float  # the least that one costs
    blunder: float
    most: float  # No move can be expected to cost more.
    # What a point lost is worth in a whole hand: `benchmarks.luck --fit`. 0 where none passes.
    real_cost: float


SCALES = {
    "arcade": Scale(slip=4.5, blunder=10, most=100, real_cost=0),
    "gin": Scale(slip=4.5, blunder=7, most=100, real_cost=1.89),
    "oklahoma": Scale(slip=5.5, blunder=10, most=200, real_cost=1.51),
    "classic": Scale(slip=9, blunder=28, most=200, real_cost=0),
    "rummy500": Scale(slip=9, blunder=20, most=300, real_cost=0.59),
    "indian": Scale(slip=4, blunder=10, most=80, real_cost=0),
    "romme": Scale(slip=5.5, blunder=11, most=300, real_cost=0),
    "rami": Scale(slip=9, blunder=18, most=300, real_cost=0),
    "canasta": Scale(slip=130, blunder=300, most=3000, real_cost=0),
}


@dataclass(frozen=True, slots=True)
class Cost:
    verdict: str
    points: float = 0.0  # expected in this hand
    chance: float = 0.0  # of winning the match
    accuracy: float = 100.0


@cache
def factors() -> Mapping[str, Mapping[str, float]]:
    found: dict[str, dict[str, float]] = json.loads(FACTORS_FILE.read_text())
    return found


def kind_of_choice(better: Move, played: Move) -> str:
    return " over ".join(_KINDS.get(each.action, each.action) for each in (better, played))


def _option(options: Sequence[Option], move: Move) -> Option:
    return next(each for each in options if each.move == move)


def _factor(view: SeatView, better: Move, played: Move) -> float:
    if better.action is played.action is Action.KNOCK:  # Their difference is counted.
        return 1.0
    known = factors()[FITTED_AS.get(view.rules.id, view.rules.id)]
    return known.get(kind_of_choice(better, played), known["other"])


def _points_behind(view: SeatView, options: Sequence[Option], played: Move) -> float:
    """With the match left out of account."""
    better, bare = options[0].move, (0,) * len(view.scores)
    alone = replace(view, scores=bare, target=view.rules.targets[0], hands_left=None)
    if alone != view:
        options = bot_family_of(view.rules).coach.appraise(alone, played)
    worths = {each.move: each.worth for each in options}
    return max(worths.get(better, options[0].worth) - worths[played], 0)


def cost_of(
    view: SeatView, options: Sequence[Option], played: Move, *, rough: bool = False
) -> Cost:
    """Against the first of the coach's `options`. A `rough` one takes no playouts."""
    best, chosen, scale = options[0], _option(options, played), SCALES[view.rules.id]
    if best.worth - chosen.worth <= AS_GOOD:
        return Cost("best")
    factor, seat = _factor(view, best.move, played), view.to_move
    stated, played_out = _points_behind(view, options, played), bot_family_of(view.rules).played_out
    correction = 0.0
    if played_out and not rough and stated >= scale.blunder / 2:
        correction = played_out(view, best.move, played) - factor * stated
    points = min(factor * stated + correction, scale.most)
    usual = chance_a_point(level_match(view), seat)
    if best.chance is not None and chosen.chance is not None:
        chance = max(best.chance - chosen.chance, 0)
        weight = chance / usual
    else:
        behind = max(factor * (best.worth - chosen.worth) + correction, 0)
        now = chance_a_point(match_before(view), seat)
        chance = math.tanh(behind * now)
        weight = behind * min(max(now / usual, 1 / _MOST_WEIGHT), _MOST_WEIGHT)
    weight = max(weight, points / _MOST_WEIGHT)
    verdict = VERDICTS[1 + (weight >= scale.slip) + (weight >= scale.blunder)]
    accuracy = 100 * math.exp(-weight / (0.75 * scale.blunder))
    return Cost(verdict, round(points, 2), round(chance, 4), accuracy)
