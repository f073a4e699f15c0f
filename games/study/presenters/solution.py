"""What a puzzle shows once it has been answered."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import translation
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.bots.common_claims import NoReason
from games.bots.families import bot_family_of
from games.bots.puzzles.puzzle import Candidate
from games.bots.puzzles.themes import Theme
from games.rules.moves import Move, parse_move
from games.rules.seat_view import SeatView
from games.study.models import Answer
from games.study.presenters.position import label_of
from games.study.progress import THEME_NAMES
from games.tables.presenters.words import signed

BEST_SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class ValuedMove:
    label: str
    candidate: Candidate
    value: str
    reason: str
    played: bool


@dataclass(frozen=True, kw_only=True)
class Solution:
    headline: str
    best: str
    reason: str  # against the move played, if that was wrong
    theme: str
    change: str
    moves: Sequence[ValuedMove]  # every legal one

    @property
    def shortlist(self) -> list[ValuedMove]:
        return [each for place, each in enumerate(self.moves) if place < BEST_SHOWN or each.played]


def _reason(view: SeatView, solution: Move, candidate: Candidate) -> str:
    """Why the solution is better, in terms of the position if the coach finds any."""
    if candidate.accepted:
        return _("As good as the solution, so it is accepted too.")
    claim = bot_family_of(view.rules).coach.compare(view, solution, parse_move(candidate.move))
    return (claim or NoReason()).sentence(translation)


def solution_of(view: SeatView, answer: Answer) -> Solution:
    best, *others = candidates = answer.puzzle.content.candidates
    solution = parse_move(best.move)
    reasons = {each.move: _reason(view, solution, each) for each in others}
    wrong = answer.puzzle.content.wrong
    return Solution(
        headline=_("Right") if answer.correct else _("Not the best"),
        best=label_of(solution, view),
        reason=reasons[answer.move if answer.move in wrong else wrong[0]],
        theme=str(THEME_NAMES[Theme(answer.puzzle.theme)]),
        change=f"+{answer.change}" if answer.change >= 0 else signed(answer.change),
        moves=[
            ValuedMove(
                label=label_of(parse_move(each.move), view),
                candidate=each,
                value=number_format(each.value, 1).replace("-", "−"),
                reason=reasons.get(each.move, ""),
                played=each.move == answer.move,
            )
            for each in candidates
        ],
    )
