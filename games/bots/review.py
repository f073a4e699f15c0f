"""Hints, and the review of a finished hand."""

import math
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, Protocol

from games.bots import common_claims, luck
from games.bots.advice import Belief, Claim, Option
from games.bots.classic import coach as classic_coach
from games.bots.gin import coach as gin_coach
from games.bots.indian import coach as indian_coach
from games.bots.rummy500 import coach as rummy500_coach
from games.rules.cards import Cards
from games.rules.moves import DRAW_STOCK, Move
from games.rules.records import Record
from games.rules.seat_view import SeatView
from games.rules.views import view_of

# The most points that a move can lose and still earn each verdict. Beyond them lie blunders.
VERDICTS = {"best": 0.05, "fine": 1.0, "slip": 4.0}
# A decision's accuracy falls by a factor of e with each so many points lost.
_POINTS_A_FALL = 3.0


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str  # the claim, in English
    claim: Claim | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    played: str
    better: str  # "" when nothing was
    verdict: str
    loss: float
    reason: str  # the claim, in English
    claim: Claim | None = None

    def as_json(self) -> dict[str, Any]:
        """For storing, so without the words."""
        data = asdict(self) | {"claim": self.claim.as_json() if self.claim else None}
        del data["reason"]
        return data


@dataclass(frozen=True, slots=True)
class Review:
    decisions: list[Decision]
    accuracy: float
    deadwood: list[list[int]]  # for each seat: at the deal, and after each of its turns
    deal_luck: float
    draw_luck: float

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"decisions": [each.as_json() for each in self.decisions]}


class Coach(Protocol):
    """A family's `coach` module. Views and rules are that family's own."""

    def appraise(self, view: Any, also: Move | None = None) -> list[Option]: ...
    def beliefs(self, view: Any) -> Belief: ...
    def compare(self, view: Any, better: Move, other: Move) -> Claim | None: ...
    def describe(self, view: Any, move: Move) -> Claim | None: ...
    def penalty(self, hand: Cards, view: Any) -> int: ...
    def strength(self, hand: Cards, view: Any) -> float: ...


COACHES: Mapping[str, Coach] = {
    "gin": gin_coach,
    "classic": classic_coach,
    "rummy500": rummy500_coach,
    "indian": indian_coach,
}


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
    return Hint(options[0].move, claim.sentence(), claim)


def judge(view: SeatView, played: Move, index: int = 0) -> Decision:
    """Takes only the seat's view, so hindsight cannot enter."""
    coach = COACHES[view.rules.family]
    options = coach.appraise(view, played)
    best = options[0]
    loss = best.worth - next(option.worth for option in options if option.move == played)
    verdict = next((name for name, most in VERDICTS.items() if loss <= most), "blunder")
    if verdict == "best":
        claim = _why_best(view, options) if played == best.move else common_claims.AsGood()
        return Decision(index, str(played), "", verdict, 0.0, claim.sentence(), claim)
    claim = coach.compare(view, best.move, played) or common_claims.Loss(round(loss, 1))
    return Decision(
        index, str(played), str(best.move), verdict, round(loss, 2), claim.sentence(), claim
    )


def review(
    record: Record,
    seat: int,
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
