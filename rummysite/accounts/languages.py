"""A choice of language. It is a cookie, and it follows an account to each device that signs in."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.players.models import Player
from games.players.sessions import player_id
from games.players.views import way_back


def remember(response: HttpResponse, language: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    response = redirect(way_back(request, "home"))
    if (language := request.POST.get("language", "").strip().lower()) in dict(settings.LANGUAGES):
        Player.objects.filter(pk=player_id(request) or 0).update(language=language)
        remember(response, language)
    return response
