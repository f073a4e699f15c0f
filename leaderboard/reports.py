"""Putting scores and names before the moderators."""

from django.db import transaction
from django.utils import timezone

from games.players import limits
from games.players.models import Player
from games.players.refusals import Refusal
from leaderboard.models import Case, Score


def _case_for(player: Player, score: Score | None) -> tuple[Case, bool]:
    if score:
        about = {"player": player, "name": player.name}
        return Case.objects.get_or_create(score=score, defaults=about)
    return Case.objects.get_or_create(score=None, player=player, name=player.name)


@transaction.atomic
def report(reporter: Player, player: Player, score: Score | None, note: str) -> None:
    """Reports the score, or without one the player's name."""
    if reporter == player:
        raise Refusal("You can't report yourself.")
    limits.spend("reports", reporter.pk)
    case, _ = _case_for(player, score)
    _, new = case.reports.get_or_create(reporter=reporter, defaults={"note": note})
    if not new:
        raise Refusal("You have already reported this. The moderators have it.")
    Case.objects.filter(pk=case.pk, waiting=False).update(waiting=True, opened_at=timezone.now())


def flag(score: Score, why: str) -> None:
    """Asks for a look, and nothing more: a flag never touches a board."""
    case, _ = _case_for(score.player, score)
    Case.objects.filter(pk=case.pk, flag="").update(flag=why, waiting=True)
