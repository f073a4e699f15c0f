"""Puzzles from an earlier release: testing them, and refunding what the unsound ones cost."""

from django.db import transaction

from games.bots.puzzles.proving import is_sound
from games.players.models import Player
from games.study import solving, supply
from games.study.models import Puzzle, Status

AT_ONCE = 5  # so that the queue's other work never waits behind them all


def waiting() -> list[int]:
    unsettled = Puzzle.objects.filter(status__in=[Status.FAILED, Status.UNTESTED])
    return list(unsettled.order_by("status", "pk").values_list("pk", flat=True)[:AT_ONCE])


def settle(key: int) -> None:
    supply.load_starter_if_empty()
    puzzle = Puzzle.objects.get(pk=key)
    if puzzle.status == Status.UNTESTED:
        puzzle.status = Status.SERVED if is_sound(puzzle.content) else Status.FAILED
        puzzle.save(update_fields=["status"])
    if puzzle.status == Status.FAILED:
        for player in Player.objects.filter(answers__puzzle=puzzle, answers__correct=False):
            _refund(player, puzzle)
        puzzle.status = Status.RETIRED
        puzzle.save(update_fields=["status"])


@transaction.atomic
def _refund(player: Player, puzzle: Puzzle) -> None:
    Player.objects.lock(player.pk)
    player.answers.filter(puzzle=puzzle).update(refunded=True)
    solving.rate_afresh(player)
