"""Hints, and the review of a finished hand."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from games.bots import common_claims, luck
from games.bots.advice import Claim, Option
from games.bots.costs import AS_GOOD, MISTAKES, SCALES, cost_of
from games.bots.families import BOT_FAMILIES
from games.rules.moves import DRAW_STOCK, Action, Move
from games.rules.records import Record
from games.rules.seat_view import SeatView, view_of
from games.rules.seats import HandSeat

# Stored with each review. Those without one mixed the hand's points with the match's stakes.
EDITION = 2
COACHES = {name: family.coach for name, family in BOT_FAMILIES.items()}

Progress = Callable[[int, int], None]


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
    loss: float  # points in this hand
    claim: Claim
    chance: float = 0.0  # of winning the match, lost
    accuracy: float = 100.0
    repeats: tuple[int, ...] = ()  # the later moves that made the same mistake

    @property
    def reason(self) -> str:
        """In English."""
        return self.claim.sentence()

    def as_json(self) -> dict[str, Any]:
        figures = ("index", "played", "better", "verdict", "loss", "chance")
        found = {name: getattr(self, name) for name in figures}
        return found | {"repeats": list(self.repeats), "claim": self.claim.as_json()}


@dataclass(frozen=True, slots=True)
class Review:
    decisions: list[Decision]
    accuracy: float
    deadwood: list[list[int]]  # for each seat: at the deal, and after each of its turns
    deal_luck: float
    draw_luck: float

    def as_json(self) -> dict[str, Any]:
        figures = ("accuracy", "deadwood", "deal_luck", "draw_luck")
        found = {"edition": EDITION, "decisions": [each.as_json() for each in self.decisions]}
        return found | {name: getattr(self, name) for name in figures}


def _why_best(view: SeatView, options: list[Option]) -> Claim:
    """Where the cards give no reason, no figure stands in for one."""
    coach, (best, *others) = COACHES[view.rules.family], options
    if not others:
        return coach.describe(view, best.move) or common_claims.OnlyMove()
    if claim := coach.compare(view, best.move, others[0].move) or coach.describe(view, best.move):
        return claim
    is_ahead = best.worth - others[0].worth > AS_GOOD
    return common_claims.Preferred() if is_ahead else common_claims.Level()


def hint(view: SeatView) -> Hint:
    options = COACHES[view.rules.family].appraise(view)
    return Hint(options[0].move, _why_best(view, options))


def judge(view: SeatView, played: Move, index: int = 0, *, rough: bool = False) -> Decision:
    """Takes only the seat's view, so hindsight cannot enter."""
    coach = COACHES[view.rules.family]
    options = coach.appraise(view, played)
    best, cost = options[0].move, cost_of(view, options, played, rough=rough)
    if cost.verdict == "best":
        claim = _why_best(view, options) if played == best else common_claims.AsGood()
        return Decision(index, str(played), "", cost.verdict, 0.0, claim)
    claim = coach.compare(view, best, played) or common_claims.NoReason()
    figures = cost.points, claim, cost.chance, cost.accuracy
    return Decision(index, str(played), str(best), cost.verdict, *figures)


def _chance_passed_up(view: SeatView, better: Move, played: Move) -> object:
    """Names a move that can stay on offer turn after turn. None for any other."""
    if better.action is Action.DRAW_DISCARD:
        return better.action, view.pile[-better.depth]
    if better.action is played.action or better.action in (Action.DISCARD, Action.DRAW_STOCK):
        return None
    laid = better.action in (Action.MELD, Action.LAYOFF, Action.SWAP)
    return better.action, *sorted(better.played if laid else ())


def judged(
    record: Record, seat: HandSeat, skip: Collection[int] = (), *, rough: bool = False
) -> Iterator[tuple[SeatView, Decision]]:
    for index, (state, move) in enumerate(zip(record.states(), record.moves, strict=False)):
        if state.to_move == seat and index not in skip:
            view = record.view(state, seat)
            if len(view.legal) > 1:
                yield view, judge(view, move, index, rough=rough)


def decisions(
    record: Record, seat: HandSeat, progress: Progress | None = None, *, skip: Collection[int] = ()
) -> list[Decision]:
    """Passing up the same move again is part of the first mistake, and no decision of its own."""
    found: dict[object, Decision] = {}
    for view, each in judged(record, seat, skip):
        better = record.rules.parse_move(each.better) if each.better else None
        same = better and _chance_passed_up(view, better, record.moves[each.index])
        if first := found.get(same):
            found[same] = replace(first, repeats=(*first.repeats, each.index))
        else:
            found[same if same and each.verdict in MISTAKES else each.index] = each
        if progress:
            progress(each.index + 1, len(record.moves))
    return list(found.values())


def review(
    record: Record, seat: HandSeat, progress: Progress | None = None, *, skip: Collection[int] = ()
) -> Review:
    """`skip` holds the indexes of moves that a bot made for the player, which are not judged."""
    coach, states = COACHES[record.rules.family], list(record.states())
    draws, dealt_view = [], view_of(states[0], seat)
    lines = [[coach.penalty(hand, dealt_view)] for hand in states[0].hands]
    for state, move, after in zip(states, record.moves, states[1:], strict=False):
        if after.turns > state.turns or after.result:
            lines[state.to_move].append(coach.penalty(after.hands[state.to_move], dealt_view))
        if state.to_move == seat and move == DRAW_STOCK and state.stock:
            draws.append(luck.draw_rank(state, record.view(state, seat), coach.strength))
    found = decisions(record, seat, progress, skip=skip)
    accuracy = fmean([each.accuracy for each in found] or [100])
    dealt = luck.deal_luck(dealt_view, coach.strength)
    return Review(found, accuracy, lines, dealt, luck.draw_luck(draws))


def is_impossible(findings: Mapping[str, Any], record: Record) -> bool:
    """Whether a stored review has a cost beyond any hand's, or faults a turn that ended the hand.

    Only those from before there were editions can.
    """
    if "edition" in findings:
        return False
    states = list(record.states())
    return any(
        each["loss"] > SCALES[record.rules.id].most
        or (states[each["index"]].turns >= states[-2].turns and each["verdict"] in MISTAKES)
        for each in findings.get("decisions", ())
    )
