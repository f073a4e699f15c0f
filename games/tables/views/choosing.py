"""The game that a visitor last chose, and their other choices for a table."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_POST

from games.players.models import Player
from games.players.sessions import current_player
from games.rules.rulesets import RULESETS
from games.tables.forms import USUAL

COOKIE = "game"  # It serves someone who has yet to play.


def last_choices(request: HttpRequest) -> dict[str, Any]:
    player, game = current_player(request), request.COOKIES.get(COOKIE)
    return (
        USUAL
        | ({"rules": game} if game in RULESETS else {})
        | (player.last_table if player else {})
    )


def local_game(request: HttpRequest) -> str | None:
    """The game of the visitor's own language, until they have chosen or played one."""
    player = current_player(request)
    if COOKIE in request.COOKIES or (player and player.last_table):
        return None
    return next(
        (key for key, rules in RULESETS.items() if rules.at_home_in == get_language()), None
    )


def choices_for(request: HttpRequest, game: str) -> dict[str, Any]:
    """One game's target and house rules mean something else in another, so they are dropped."""
    last = last_choices(request)
    if game == last["rules"]:
        return last
    return {name: last[name] for name in USUAL} | {"rules": game, "target": None}


def remember(player: Player, chosen: dict[str, Any]) -> None:
    if chosen != player.last_table:
        Player.objects.filter(pk=player.pk).update(last_table=chosen)


def remember_game(request: HttpRequest, game: str) -> None:
    if player := current_player(request):
        remember(player, choices_for(request, game))


@require_POST
def choose_game(request: HttpRequest) -> HttpResponse:
    response, game = redirect("home"), request.POST.get("rules", "").strip().lower()
    if game in RULESETS:
        remember_game(request, game)
        age = settings.SESSION_COOKIE_AGE
        response.set_cookie(COOKIE, game, age, secure=settings.HTTPS, httponly=True, samesite="Lax")
    return response
