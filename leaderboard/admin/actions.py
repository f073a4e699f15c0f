"""The moderators' acts as admin actions. Each asks for a reason before it does anything."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone

from games.players.models import Player, User
from leaderboard.forms import BanForm, ReasonForm
from leaderboard.models import Case, Score
from leaderboard.moderation import Moderator

MOST_AT_ONCE = 500

Rows = QuerySet[Any]
_TARGETS: dict[str, Callable[[Rows], Rows]] = {}


def applies(action: str, rows: Rows) -> bool:
    return action not in _TARGETS or _TARGETS[action](rows).exists()


def _scores(rows: Rows, hidden: bool) -> QuerySet[Score]:
    chosen = rows.values("score" if rows.model is Case else "pk")
    return (
        Score.objects.filter(pk__in=chosen, hidden=hidden).select_related("player").order_by("pk")
    )


def _players(rows: Rows) -> QuerySet[Player]:
    chosen = rows.values("pk" if rows.model is Player else "player")
    return Player.objects.filter(pk__in=chosen).order_by("pk")


def _banned(rows: Rows) -> QuerySet[Player]:
    return _players(rows).filter(banned_until__gt=timezone.now())


def _waiting(cases: Rows) -> QuerySet[Case]:
    return cases.filter(waiting=True)


def _with_reason(
    description: str, targets: Callable[[Rows], Rows], act: Callable[..., int], form: Any = None
) -> Any:
    def action(
        desk: admin.ModelAdmin[Any], request: HttpRequest, rows: Rows
    ) -> HttpResponse | None:
        chosen = list(rows.values_list("pk", flat=True)[: MOST_AT_ONCE + 1])
        if len(chosen) > MOST_AT_ONCE:
            desk.message_user(request, f"Choose {MOST_AT_ONCE} at most.", messages.ERROR)
            return None
        rows = rows.model.objects.filter(pk__in=chosen)
        if not (affected := targets(rows)):
            sentence = f"{description} applies to nothing that you chose."
            desk.message_user(request, sentence, messages.WARNING)
            return None
        asked = (form or ReasonForm)(request.POST if "reason" in request.POST else None)
        if asked.is_valid():
            terms = asked.cleaned_data
            count = act(Moderator(cast(User, request.user), terms.pop("reason")), affected, **terms)
            desk.message_user(request, f"{description}: done for {count}.")
            if rows.model is Case and (left := _waiting(rows).count()):
                sentence = f"Still waiting: {left}. Hide the score, reset the name or dismiss."
                desk.message_user(request, sentence, messages.WARNING)
            return None
        context = {
            **desk.admin_site.each_context(request),
            "title": description,
            "opts": desk.opts,
            "action": act.__name__,
            "chosen": chosen,
            "affected": affected,
            "form": asked,
        }
        return TemplateResponse(request, "admin/ask_reason.html", context)

    action.__name__ = act.__name__
    _TARGETS[act.__name__] = targets
    return admin.action(action, description=description, permissions=["moderate"])


hide = _with_reason("Hide scores", partial(_scores, hidden=False), Moderator.hide)
restore = _with_reason("Restore scores", partial(_scores, hidden=True), Moderator.restore)
ban = _with_reason("Ban from the boards", _players, Moderator.ban, BanForm)
lift_ban = _with_reason("Lift bans", _banned, Moderator.lift_ban)
reset_name = _with_reason("Reset names", _players, Moderator.reset_name)
dismiss = _with_reason("Dismiss reports", _waiting, Moderator.dismiss)

ON_PLAYERS = (ban, lift_ban, reset_name)
