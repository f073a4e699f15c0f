"""Hints, and the review of a finished hand."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from games.bots import luck
from games.bots.classic import coach as classic_coach
from games.bots.gin import coach as gin_coach
from games.rules.cards import Cards, total
from games.rules.melds import deadwood
from games.rules.moves import DRAW_STOCK, Move
from games.rules.records import Record
from games.rules.rulesets import GinRules, Rules
from games.rules.views import View, view_of

# The most points that a move can lose and still earn each verdict. Beyond them lie blunders.
VERDICTS = {"best": 0.05, "fine": 1.0, "slip": 4.0}
# A decision's accuracy falls by a factor of e with each so many points lost.
_POINTS_A_FALL = 3.0


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    played: str
    better: str  # "" when nothing was
    verdict: str
    loss: float
    reason: str


@dataclass(frozen=True, slots=True)
class Review:
    decisions: list[Decision]
    accuracy: float
    deadwood: list[list[int]]  # for each seat: at the deal, and after each of its turns
    deal_luck: float
    draw_luck: float


def _coach(rules: Rules) -> Any:
    return gin_coach if isinstance(rules, GinRules) else classic_coach


def hint(view: View) -> Hint:
    coach = _coach(view.rules)
    move = coach.appraise(view)[0].move
    return Hint(move, coach.explain(view, move))


def judge(view: View, played: Move, index: int = 0) -> Decision:
    """Takes only the seat's view, so hindsight cannot enter."""
    coach = _coach(view.rules)
    options = coach.appraise(view, played)
    best = options[0]
    loss = best.worth - next(option.worth for option in options if option.move == played)
    verdict = next((name for name, most in VERDICTS.items() if loss <= most), "blunder")
    if verdict == "best":
        reason = coach.explain(view, played) if played == best.move else "As good as any move."
        return Decision(index, str(played), "", verdict, 0.0, reason)
    reason = coach.explain(view, best.move, played)
    return Decision(index, str(played), str(best.move), verdict, round(loss, 2), reason)


def _counted(hand: Cards, rules: Rules) -> int:
    return deadwood(hand, rules) if isinstance(rules, GinRules) else total(hand)


def review(record: Record, seat: int, progress: Callable[[int, int], None] | None = None) -> Review:
    rules, states = record.rules, list(record.states())
    strength = _coach(rules).strength
    decisions, draws = [], []
    lines = [[_counted(hand, rules)] for hand in states[0].hands]
    for index, move in enumerate(record.moves):
        state, after = states[index], states[index + 1]
        if after.turns > state.turns or after.result:
            lines[state.to_move].append(_counted(after.hands[state.to_move], rules))
        if state.to_move != seat:
            continue
        view = view_of(state, seat, record.scores, record.target)
        if len(view.legal) > 1:
            decisions.append(judge(view, move, index))
        if move == DRAW_STOCK:
            draws.append(luck.draw_rank(state, view, strength))
        if progress:
            progress(index + 1, len(record.moves))
    marks = [100 * math.exp(-decision.loss / _POINTS_A_FALL) for decision in decisions]
    dealt = luck.deal_luck(view_of(states[0], seat), strength)
    return Review(decisions, fmean(marks or [100]), lines, dealt, luck.draw_luck(draws))
