"""Who is at the keyboard. The id is in the session's data, as signing in changes its key."""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.functional import SimpleLazyObject

from games.players import guests, limits
from games.players.models import Player

PLAYER, SEEN = "player", "seen"


def player_id(request: HttpRequest) -> int | None:
    session = request.session
    # Asking after the user ends the session if the password has changed or the account is shut.
    if SESSION_KEY in session and not request.user.is_authenticated:
        session.flush()
    known: int | None = session.get(PLAYER)
    today = timezone.localdate()
    if known and session.get(SEEN) != today.isoformat():
        session[SEEN] = today.isoformat()  # saving the session renews its year
        Player.objects.filter(pk=known).update(last_seen=today)
    return known


def current_player(request: HttpRequest) -> Player | None:
    if "_player" not in vars(request):
        known = player_id(request)
        vars(request)["_player"] = Player.objects.filter(pk=known).first() if known else None
    player: Player | None = vars(request)["_player"]
    return player


def player_or_new_guest(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    limits.spend("guests", limits.network_of(request))
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)  # all that a stranger has
    key = salted_hmac("guest", cookie, algorithm="sha256").hexdigest() if cookie else None
    return remember(request, guests.new_guest(key))


def remember(request: HttpRequest, player: Player) -> Player:
    request.session.update({PLAYER: player.pk, SEEN: player.last_seen.isoformat()})
    vars(request)["_player"] = player
    return player


def context(request: HttpRequest) -> dict[str, object]:
    return {"me": SimpleLazyObject(lambda: current_player(request))}
