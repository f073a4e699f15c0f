"""The pages that belong to no one app."""

from django.conf import settings
from django.db import Error, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily import attempts, calendar, streaks
from games.players.sessions import current_player
from games.rules.rulesets import GROUPS, RULESETS
from games.tables.forms import USUAL, NewTableForm, fitted, variant_of
from games.tables.presenters.queue import crowd, queues_for
from games.tables.presenters.starting import quick_game
from games.tables.presenters.terms import house_rules_of
from games.tables.presenters.waiting import tables_waiting_for
from games.tables.views.choosing import choices_for, last_choices, local_game
from games.tournaments import weekly
from leaderboard import boards, ranking


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    reader, game = player.pk if player else None, quick_game(last_choices(request))
    context = {
        "game": game,
        "crowd": crowd(reader),
        "seekers": next(each.waiting for each in queues_for(reader) if each.id == game.rules.id),
        "weekly": weekly.under_way(),
        "waiting": tables_waiting_for(player) if player else [],
        "daily_begun": player and player.attempts.filter(deal=calendar.today()).exists(),
        "closing": attempts.closing(player),
        "streak": streaks.streak_of(player),
        "leaders": ranking.top(boards.Board().key, 5),
        "groups": GROUPS,
        "local": (local := local_game(request)) and quick_game(choices_for(request, local)),
    }
    return render(request, "home.html", context)


@require_safe
@never_cache
def rules(request: HttpRequest, game: str = "arcade") -> HttpResponse:
    if game not in RULESETS:
        raise Http404
    chosen = NewTableForm(request.GET).given() | {"rules": game}
    variant, target = variant_of(chosen), fitted(chosen)["target"]
    context = {
        "rules": variant,
        "game": quick_game(USUAL | chosen if request.GET else choices_for(request, game)),
        "target": target,
        "length": variant.match_phrase(target, translation),
        "house_rules": house_rules_of(variant),
        "of_a_table": variant.options or target != variant.targets[0],
        "games": RULESETS.values(),
    }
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
def about(request: HttpRequest, page: str) -> HttpResponse:
    return render(request, page, {"contact": settings.CONTACT})
