"""The pages that belong to no one app."""

from django.db import Error, connection
from django.db.models import OuterRef
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily import calendar, streaks
from games.play.models import Hand
from games.play.seating import unfinished_tables
from games.players.sessions import current_player
from games.rules.rulesets import RULESETS
from games.tables.forms import ABOUT
from leaderboard import boards, ranking


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    in_play = Hand.objects.filter(table=OuterRef("pk"), finished_at=None).values("kind")
    context = {
        "unfinished": unfinished_tables(player).annotate(kind=in_play[:1])[:4] if player else [],
        "streak": streaks.streak_of(player),
        "today": calendar.today(),
        "leaders": ranking.top(boards.Board().key, 5),
        "games": [(rules, ABOUT[rules.id]) for rules in RULESETS.values()],
    }
    return render(request, "home.html", context)


@require_safe
def rules(request: HttpRequest, game: str = "arcade") -> HttpResponse:
    if game not in RULESETS:
        raise Http404
    context = {"rules": RULESETS[game], "games": RULESETS.values()}
    return render(request, f"rules/{game}.html", context)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database is away.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Each step of each replay is an address, which would keep a crawler busy for ever.
    closed = ("/tables/", "/hands/", "/accounts/", "/admin/", "/*?")
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in closed), ""]
    return HttpResponse("\n".join(lines), "text/plain")
