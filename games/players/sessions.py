"""Who is at the keyboard. The id is in the session's data, as signing in changes its key."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.functional import SimpleLazyObject

from games.players import addresses, guests, limits
from games.players.models import Gone, Player
from games.players.refusals import Refusal

PLAYER, SEEN, RETIRED = "player", "seen", "retired"
IN_FLIGHT = timedelta(seconds=5)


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
        # A guest who signs up keeps its id, but a session from its days as a guest loses it.
        reach = Player.objects.all()
        reach = reach if SESSION_KEY in request.session else reach.filter(user=None)
        if found := reach.filter(pk=known).first() if known else None:
            found.note_here()
        vars(request)["_player"] = found
    player: Player | None = vars(request)["_player"]
    return player


def browser_key(request: HttpRequest) -> str | None:
    """The same for both halves of a double click, even a stranger's, who has no session."""
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return salted_hmac("guest", cookie, algorithm="sha256").hexdigest() if cookie else None


def player_or_new_guest(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    if RETIRED in request.session:  # a new guest's cookie would replace the account's
        raise Refusal(Gone.PLAYER_GONE)
    limits.spend("guests", addresses.network_of(request))
    return remember(request, guests.new_guest(browser_key(request)))


def remember(request: HttpRequest, player: Player) -> Player:
    request.session.update({PLAYER: player.pk, SEEN: player.last_seen.isoformat()})
    vars(request)["_player"] = player
    return player


@transaction.atomic
def retire_guest_session(request: HttpRequest) -> None:
    """Gives the session a new key, and lets the old one serve requests already on their way.

    Django would answer those by deleting the cookie, which by then is the account's.
    """
    session = request.session
    if session.pop(RETIRED, False):  # the second half of a double click
        session.set_expiry(None)
    old_key, guest = session.session_key, session.get(PLAYER)
    if not (old_key and guest) or SESSION_KEY in session:
        return
    session.cycle_key()
    retired = SessionStore()
    retired.update({PLAYER: guest, SEEN: timezone.localdate().isoformat(), RETIRED: True})
    retired.set_expiry(timezone.now() + IN_FLIGHT)
    Session.objects.save(old_key, dict(retired.items()), retired.get_expiry_date())


def context(request: HttpRequest) -> dict[str, object]:
    return {"me": SimpleLazyObject(lambda: current_player(request))}
