"""Answers, and the ratings and runs that follow from them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db import transaction

from games.players import limits
from games.players.models import Player
from games.ratings.skill import Skill, System
from games.rules.moves import Move
from games.study.models import Answer, Puzzle, Status

# A puzzle says more of a player than a match does, as it has no luck in it.
SOLVERS = System(start_sigma=250.0, tau=10.0)


class SolverProgress(NamedTuple):
    """The columns of an answer that follow from those before it."""

    mu: float
    sigma: float
    change: int
    run: int


def latest(player: Player | None) -> Answer | None:
    return player.answers.order_by("-pk").first() if player else None


def skill_after(last: Answer | SolverProgress | None) -> Skill:
    return Skill(last.mu, last.sigma) if last else SOLVERS.newcomer


def _rated(
    last: Answer | SolverProgress | None, puzzle: Skill, correct: bool
) -> tuple[SolverProgress, Skill]:
    before = skill_after(last)
    solver, puzzle = SOLVERS.after_match([before, puzzle], [1, 2] if correct else [2, 1])
    run = (last.run if last else 0) + 1 if correct else 0
    return SolverProgress(*solver, solver.value - before.value, run), puzzle


def progress_after_each(answers: Iterable[Answer]) -> Iterator[tuple[Answer, SolverProgress]]:
    """What each of one player's answers, in order, should hold."""
    last: SolverProgress | None = None
    for each in answers:
        if each.refunded:
            last = SolverProgress(*skill_after(last), change=0, run=last.run if last else 0)
        else:
            last, _ = _rated(last, Skill(each.puzzle_mu, each.puzzle_sigma), each.correct)
        yield each, last


def rate_afresh(player: Player) -> None:
    """The player must be locked."""
    answers = list(player.answers.order_by("pk"))
    for each, progress in progress_after_each(answers):
        each.mu, each.sigma, each.change, each.run = progress
    Answer.objects.bulk_update(answers, SolverProgress._fields, batch_size=500)


@transaction.atomic
def answer(player: Player, puzzle_id: int, move: Move) -> None:
    """Only the first answer counts, so a double tap or a second tab changes nothing."""
    Player.objects.lock(player.pk)
    if player.answers.filter(puzzle=puzzle_id).exists():
        return
    limits.spend("puzzles", player.pk)
    puzzle = Puzzle.objects.select_for_update(no_key=True).get(pk=puzzle_id)
    if puzzle.status != Status.SERVED:
        return
    correct = str(move) in puzzle.content.accepted
    standing, after = _rated(latest(player), puzzle.skill, correct)
    player.answers.create(
        puzzle=puzzle,
        move=str(move),
        correct=correct,
        puzzle_mu=puzzle.mu,
        puzzle_sigma=puzzle.sigma,
        **standing._asdict(),
    )
    puzzle.mu, puzzle.sigma = after
    puzzle.save(update_fields=["mu", "sigma"])
