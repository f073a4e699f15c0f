"""Hints, and the review of a finished hand."""

import math
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from games.bots import common_claims, luck
from games.bots.advice import Claim, Option
from games.bots.families import BOT_FAMILIES
from games.rules.moves import DRAW_STOCK, Move
from games.rules.records import Record
from games.rules.seat_view import SeatView, view_of
from games.rules.seats import HandSeat

# The most points that a move can lose and still earn each verdict. Beyond them lie blunders.
VERDICTS = {"best": 0.05, "fine": 1.0, "slip": 4.0}
# A decision's accuracy falls by a factor of e with each so many points lost.
_POINTS_A_FALL = 3.0

COACHES = {name: family.coach for name, family in BOT_FAMILIES.items()}


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    claim: Claim

    @property
    def reason(self) -> str:
        """In English."""
        return self.claim.sentence()


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    played: str
    better: str  # "" when nothing was
    verdict: str
    loss: float
    claim: Claim

    @property
    def reason(self) -> str:
        """In English."""
        return self.claim.sentence()

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"claim": self.claim.as_json()}


@dataclass(frozen=True, slots=True)
class Review:
    decisions: list[Decision]
    accuracy: float
    deadwood: list[list[int]]  # for each seat: at the deal, and after each of its turns
    deal_luck: float
    draw_luck: float

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"decisions": [each.as_json() for each in self.decisions]}


def _why_best(view: SeatView, options: list[Option]) -> Claim:
    coach, (best, *others) = COACHES[view.rules.family], options
    if not others:
        return coach.describe(view, best.move) or common_claims.OnlyMove()
    if claim := coach.compare(view, best.move, others[0].move) or coach.describe(view, best.move):
        return claim
    lead = best.worth - others[0].worth
    return common_claims.Lead(round(lead, 1)) if lead > VERDICTS["best"] else common_claims.Level()


def hint(view: SeatView) -> Hint:
    options = COACHES[view.rules.family].appraise(view)
    claim = _why_best(view, options)
    return Hint(options[0].move, claim)


def judge(view: SeatView, played: Move, index: int = 0) -> Decision:
    """Takes only the seat's view, so hindsight cannot enter."""
    coach = COACHES[view.rules.family]
    options = coach.appraise(view, played)
    best = options[0]
    loss = best.worth - next(option.worth for option in options if option.move == played)
    verdict = next((name for name, most in VERDICTS.items() if loss <= most), "blunder")
    if verdict == "best":
        claim = _why_best(view, options) if played == best.move else common_claims.AsGood()
        return Decision(index, str(played), "", verdict, 0.0, claim)
    claim = coach.compare(view, best.move, played) or common_claims.Loss(round(loss, 1))
    return Decision(index, str(played), str(best.move), verdict, round(loss, 2), claim)


def review(
    record: Record,
    seat: HandSeat,
    progress: Callable[[int, int], None] | None = None,
    *,
    skip: Collection[int] = (),
) -> Review:
    """`skip` holds the indexes of moves that a bot made for the player, which are not judged."""
    rules, states = record.rules, list(record.states())
    coach = COACHES[rules.family]
    decisions, draws, dealt_view = [], [], view_of(states[0], seat)
    lines = [[coach.penalty(hand, dealt_view)] for hand in states[0].hands]
    for index, move in enumerate(record.moves):
        state, after = states[index], states[index + 1]
        if after.turns > state.turns or after.result:
            lines[state.to_move].append(coach.penalty(after.hands[state.to_move], dealt_view))
        if state.to_move != seat:
            continue
        view = record.view(state, seat)
        if len(view.legal) > 1 and index not in skip:
            decisions.append(judge(view, move, index))
        if move == DRAW_STOCK:
            draws.append(luck.draw_rank(state, view, coach.strength))
        if progress:
            progress(index + 1, len(record.moves))
    marks = [100 * math.exp(-decision.loss / _POINTS_A_FALL) for decision in decisions]
    dealt = luck.deal_luck(dealt_view, coach.strength)
    return Review(decisions, fmean(marks or [100]), lines, dealt, luck.draw_luck(draws))
