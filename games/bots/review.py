"""Hints, and the review of a finished hand."""

from collections.abc import Callable
from dataclasses import dataclass

from games.bots.gin import coach
from games.rules.melds import deadwood
from games.rules.moves import Move
from games.rules.records import Record
from games.rules.views import GinView, View, view_of


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Decision:
    index: int
    played: str
    better: str
    verdict: str
    loss: float
    reason: str


@dataclass(frozen=True, slots=True)
class Review:
    decisions: list[Decision]
    accuracy: float
    deadwood: list[list[int]]
    deal_luck: float
    draw_luck: float


def hint(view: View) -> Hint:
    if not isinstance(view, GinView):
        return Hint(view.legal[0], "")
    move = coach.appraise(view)[0].move
    return Hint(move, coach.explain(view, move))


def review(record: Record, seat: int, progress: Callable[[int, int], None] | None = None) -> Review:
    decisions = []
    lines: list[list[int]] = [[] for _ in range(record.players)]
    for index, (state, move) in enumerate(zip(record.states(), record.moves, strict=False)):
        view = view_of(state, state.to_move, record.scores, record.target)
        if not isinstance(view, GinView):
            break
        if len(view.hand) == 10:
            lines[state.to_move].append(deadwood(view.hand, view.rules))
        if view.seat == seat and len(view.legal) > 1:
            options = coach.appraise(view)
            best = options[0]
            loss = best.worth - next(each.worth for each in options if each.move == move)
            verdict = ("best", "fine", "slip", "blunder")[sum(loss > edge for edge in (0, 2, 6))]
            better = str(best.move) if loss else ""
            reason = coach.explain(view, best.move, move)
            decisions.append(Decision(index, str(move), better, verdict, loss, reason))
        if progress:
            progress(index + 1, len(record.moves))
    sound = sum(each.verdict in ("best", "fine") for each in decisions)
    return Review(
        decisions, 100 * sound / len(decisions) if decisions else 100.0, lines, 50.0, 50.0
    )
