from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots.roster import bots_for
from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_id
from games.players.views import way_back
from games.rules.rulesets import RULESETS
from leaderboard import boards, ranking, reports
from leaderboard.forms import BoardForm, ReportForm
from leaderboard.models import Notice, Score


@require_safe
@never_cache
def board(request: HttpRequest) -> HttpResponse:
    asked = QueryDict(mutable=True)
    asked.update({name: request.GET.get(name, "").strip() for name in request.GET})
    for name in ("board", "rules", "opponent", "period"):
        asked[name] = asked.get(name, "").lower()
    chosen = BoardForm(asked).filters()
    shown = boards.Board(
        chosen["board"], chosen["rules"], chosen["players"], chosen["opponent"], chosen["period"]
    )
    if shown.kind == boards.DAILY:
        shown = replace(shown, day=chosen["day"])
    player = current_player(request)
    context = {
        "board": shown,
        "chosen": chosen,
        "page": ranking.page(shown.key, chosen["page"], player, chosen["accounts"], chosen["q"]),
        "kinds": boards.KINDS,
        "unit": boards.UNITS[shown.kind],
        "periods": boards.PERIODS,
        "games": RULESETS.values(),
        "rules": RULESETS[shown.rules],
        "bots": bots_for(shown.rules),
        "today": boards.utc_today(),
    }
    swap = request.headers.get("HX-Target") == "boards"
    return render(request, "leaderboard/board.html" + ("#boards" if swap else ""), context)


@require_safe
@never_cache
def place(request: HttpRequest, slug: str) -> HttpResponse:
    """Where a hand just won leaves its player: shown at the table."""
    score = get_object_or_404(Score, hand__slug=slug, player=player_id(request) or 0, day=None)
    context = {
        "score": score,
        "all_time": ranking.place(boards.board_of(score).key, score.player),
        "today": ranking.place(boards.board_of(score, period="today").key, score.player),
    }
    return render(request, "leaderboard/place.html", context)


@never_cache
def report_score(request: HttpRequest, pk: int) -> HttpResponse:
    score = get_object_or_404(Score, pk=pk, hidden=False, player__private=False)
    return _report(request, score.player, score)


@never_cache
def report_name(request: HttpRequest, pk: int) -> HttpResponse:
    return _report(request, get_object_or_404(Player, pk=pk, private=False), None)


def _report(request: HttpRequest, player: Player, score: Score | None) -> HttpResponse:
    reporter = current_player(request)
    if not reporter:
        raise Refusal("Reports come from players. Play a hand or sign in first.", 403)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        reports.report(reporter, player, score, form.cleaned_data["note"])
        messages.success(request, "Thank you. A moderator will take a look.")
        return redirect("leaderboard")
    context = {"form": form, "player": player, "score": score}
    return render(request, "leaderboard/report.html", context)


@require_POST
def read_notices(request: HttpRequest, last: int) -> HttpResponse:
    Notice.objects.filter(player=player_id(request) or 0, pk__lte=last).update(seen=True)
    return redirect(way_back(request, "home"))
