"""What each action would change, given the rows chosen from any of the lists."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q, QuerySet

from games.players.models import Player, is_barred
from games.players.names import bar_key
from leaderboard.models import OF_A_NAME, OF_HINDSIGHT, Case, Ruling, Score
from leaderboard.moderation import refunds, undoing

Rows = QuerySet[Any]
Target = Score | Player | Case | Ruling


def player_of(target: Target) -> Player:
    if isinstance(target, Ruling):
        return undoing.player_of(target)
    return target if isinstance(target, Player) else target.player


def _scores(rows: Rows) -> QuerySet[Score]:
    chosen = rows.values("score" if rows.model is Case else "pk")
    return Score.objects.filter(pk__in=chosen).select_related("player__user").order_by("pk")


def shown_scores(rows: Rows) -> Iterable[Score]:
    return _scores(rows).filter(hidden=False)


def hidden_scores(rows: Rows) -> Iterable[Score]:
    return _scores(rows).filter(hidden=True)


def cases_of_shown_titles(cases: Rows) -> Iterable[Case]:
    return cases.filter(title__hidden=False).select_related("player__user", "title")


def cases_of_hidden_titles(cases: Rows) -> Iterable[Case]:
    return cases.filter(title__hidden=True).select_related("player__user", "title")


def players(rows: Rows) -> QuerySet[Player]:
    chosen = rows.values("pk" if rows.model is Player else "player")
    return Player.objects.filter(pk__in=chosen).select_related("user").order_by("pk")


def banned_players(rows: Rows) -> Iterable[Player]:
    return [player for player in players(rows) if player.is_banned]


def players_not_barred(rows: Rows) -> Iterable[Player]:
    """A guest has no rated play, and a bar would not follow them into an account."""
    return players(rows).filter(barred_from_rating=False, user__isnull=False)


def barred_players(rows: Rows) -> Iterable[Player]:
    return players(rows).filter(barred_from_rating=True)


def players_with_victims(rows: Rows) -> Iterable[Player]:
    return filter(refunds.owed, players(rows))


def names_to_reset(rows: Rows) -> Iterable[Player | Case]:
    """A report of a name that its player no longer has is its own target."""
    reported = rows.filter(OF_A_NAME).select_related("player__user") if rows.model is Case else []
    outdated = [case for case in reported if bar_key(case.name) != bar_key(case.player.name)]
    present = players(rows.exclude(pk__in=[case.pk for case in outdated])).filter(former_key="")
    return [*(case for case in outdated if case.waiting or not is_barred(case.name)), *present]


def reset_players(rows: Rows) -> Iterable[Player]:
    return players(rows).exclude(former_key="")


def _reports(cases: Rows) -> QuerySet[Case]:
    """A held result is cleared or kept off. To dismiss it would say neither."""
    reported = cases.filter(~OF_HINDSIGHT | Q(withheld=False, score__isnull=False))
    return reported.select_related("player__user", "score__player")


def waiting_cases(cases: Rows) -> Iterable[Case]:
    return _reports(cases).filter(waiting=True)


def settled_cases(cases: Rows) -> Iterable[Case]:
    return _reports(cases).filter(waiting=False)


def withheld_results(cases: Rows) -> Iterable[Case]:
    return cases.filter(withheld=True).select_related("player__user", "score__player")


def results_to_keep_off(cases: Rows) -> Iterable[Case]:
    unjudged = cases.filter(OF_HINDSIGHT).exclude(withheld=True, waiting=False)
    return unjudged.select_related("player__user", "score__player")


def rulings_in_force(rulings: Rows) -> Iterable[Ruling]:
    return filter(undoing.can_undo, rulings.order_by("-pk"))
