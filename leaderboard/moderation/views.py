"""The players' side of moderation: making a report, and reading a notice."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id
from games.players.views import way_back
from leaderboard.models import Notice, Score, Title
from leaderboard.moderation import notices, reports
from leaderboard.moderation.forms import ReportForm


@never_cache
def report_score(request: HttpRequest, pk: int) -> HttpResponse:
    score = get_object_or_404(Score, pk=pk, hidden=False, player__private=False)
    return _report(request, score.player, score)


@never_cache
def report_name(request: HttpRequest, pk: int) -> HttpResponse:
    return _report(request, get_object_or_404(Player, pk=pk, private=False), None)


def _report(request: HttpRequest, player: Player, score: Score | None) -> HttpResponse:
    def send(reporter: Player, note: str) -> None:
        reports.report(reporter, player, score, note)

    return _take_report(request, send, reverse("leaderboard"), player=player, score=score)


def report_title(request: HttpRequest, title: Title, page: str) -> HttpResponse:
    """For the view of whatever has the title, which knows who may see it."""

    def send(reporter: Player, note: str) -> None:
        reports.report_title(reporter, title, note)

    return _take_report(request, send, page, title=title)


def _take_report(
    request: HttpRequest, send: Callable[[Player, str], None], back: str, **target: object
) -> HttpResponse:
    reporter = current_player(request)
    if not reporter:
        raise Refusal(_("Reports come from players. Play a hand or sign in first."), 403)
    back = way_back(request, back)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        send(reporter, form.cleaned_data["note"])
        messages.success(request, _("Thank you. A moderator will take a look."))
        return redirect(back)
    return render(request, "leaderboard/report.html", {"form": form, "next": back, **target})


def _table_notices(request: HttpRequest, unread: list[notices.Told]) -> HttpResponse:
    return render(request, "leaderboard/table_notices.html", {"notices": unread})


@require_safe
@never_cache
def poll_notices(request: HttpRequest) -> HttpResponse:
    """A table asks now and then, as its player may load no other page for an hour."""
    if "HX-Request" not in request.headers:
        return redirect("home")  # every page shows them
    unread = notices.unread(player_id(request))
    return _table_notices(request, unread) if unread else HttpResponse(status=204)


@require_POST
def read_notices(request: HttpRequest, last: int) -> HttpResponse:
    reader = player_id(request)
    Notice.objects.filter(player=reader or 0, pk__lte=last).update(seen=True)
    if "HX-Request" in request.headers:
        return _table_notices(request, notices.unread(reader))
    return redirect(way_back(request, "home"))
