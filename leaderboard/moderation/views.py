"""The players' side of moderation: making a report."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import current_player
from games.players.views import way_back
from leaderboard.models import Score, Title
from leaderboard.moderation import reports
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

    return take_report(request, send, reverse("leaderboard"), player=player, score=score)


def report_title(request: HttpRequest, title: Title, page: str) -> HttpResponse:
    """For the view of whatever has the title, which knows who may see it."""

    def send(reporter: Player, note: str) -> None:
        reports.report_title(reporter, title, note)

    return take_report(request, send, page, title=title)


def take_report(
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
