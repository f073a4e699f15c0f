"""Putting scores and names before the moderators."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.players import limits
from games.players.models import Player
from games.players.names import search_key
from games.players.refusals import Reason, Refusal
from leaderboard.models import OF_A_NAME, Act, Case, Report, Score, Title
from leaderboard.moderation import log


class Unreported(Reason):
    YOURSELF = gettext_noop("You can't report yourself.")
    STILL_WAITING = gettext_noop("You have already reported this. The moderators have it.")
    LOOKED_AT = gettext_noop("You have already reported this, and a moderator has looked at it.")
    CHANGED = gettext_noop("That was changed or removed a moment ago, so no report was made.")
    NAME_RESET = gettext_noop("A moderator has already reset this player's name.")


def _case_for(player: Player, score: Score | None) -> Case:
    key = {"search_key": search_key(player.name)}
    if score:
        about = {"player": player, "name": player.name, **key}
        return Case.objects.get_or_create(score=score, defaults=about)[0]
    names = Case.objects.filter(OF_A_NAME)
    return names.get_or_create(player=player, name=player.name, defaults=key)[0]


def _has_changed_since(case: Case, earlier: Report) -> bool:
    """Whether the target was taken down after that report, and so must have come back."""
    later = log.sanctions_of(case.player).filter(made_at__gt=earlier.made_at)
    if case.title_id:
        return later.filter(act=Act.HIDE_TITLE, values__title=case.title_id).exists()
    return later.filter(act__in=(Act.HIDE, Act.RESET_NAME), score_number=case.score_id).exists()


def _check_target(reporter: Player, player: Player, score: Score | None) -> None:
    """Holds both players, so that no moderator settles the case between this and the report."""
    if reporter == player:
        raise Refusal(Unreported.YOURSELF)
    both = Player.objects.filter(pk__in=[reporter.pk, player.pk])
    if len(both.locked()) < 2:
        raise Refusal(Unreported.CHANGED)
    if score:
        still_there = player.scores.filter(pk=score.pk, hidden=False).exists()
    else:
        still_there = both.filter(pk=player.pk, name=player.name).exists()
    if not still_there:
        raise Refusal(Unreported.CHANGED)
    if not score and player.former_key:
        raise Refusal(Unreported.NAME_RESET)


@transaction.atomic
def report(reporter: Player, player: Player, score: Score | None, note: str) -> None:
    """Reports the score, or without one the player's name."""
    _check_target(reporter, player, score)
    limits.spend("reports", reporter.pk)
    _add_report(_case_for(player, score), reporter, note)


def _add_report(case: Case, reporter: Player, note: str) -> None:
    made, is_new = case.reports.get_or_create(reporter=reporter, defaults={"note": note})
    if not is_new:
        if not _has_changed_since(case, made):
            raise Refusal(Unreported.STILL_WAITING if case.waiting else Unreported.LOOKED_AT)
        made.note, made.made_at = note or made.note, timezone.now()
        made.save()
    Case.objects.filter(pk=case.pk, waiting=False).update(waiting=True, opened_at=timezone.now())


@transaction.atomic
def report_title(reporter: Player, title: Title, note: str) -> None:
    if reporter.pk == title.author_id:
        raise Refusal(Unreported.YOURSELF)
    both = Player.objects.filter(pk__in=[reporter.pk, title.author_id or 0]).locked()
    if len(both) < 2 or not title.author or Title.objects.get(pk=title.pk).hidden:
        raise Refusal(Unreported.CHANGED)
    limits.spend("reports", reporter.pk)
    about = {"player": title.author, "name": title.name, "search_key": search_key(title.name)}
    _add_report(Case.objects.get_or_create(title=title, defaults=about)[0], reporter, note)
