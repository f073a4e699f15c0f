"""The cookie that knows a browser again, whoever is signed in."""

import re
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.play import sightings
from games.players.sessions import player_id

COOKIE = "dealt"


def browser_of(request: HttpRequest) -> str:
    """Blank for one that has not lately been shown a secret deal."""
    found = request.COOKIES.get(COOKIE, "")
    return found if re.fullmatch("[0-9a-f]{32}", found) else ""


def note_sighting(
    request: HttpRequest, answer: HttpResponse, deck: str, *, every_card: bool = False
) -> None:
    browser = browser_of(request) or secrets.token_hex(16)
    sightings.note(deck, browser, player_id(request), every_card=every_card)
    answer.set_cookie(
        COOKIE, browser, sightings.KEPT_FOR, secure=settings.HTTPS, httponly=True, samesite="Lax"
    )
