"""Finding a club for a reader, and answering a button on its page or a tournament's."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from games.clubs.models import IN_THE_CLUB, Club
from games.players.refusals import Refusal
from games.players.sessions import current_player


def club_for(request: HttpRequest, slug: str) -> Club:
    club = get_object_or_404(Club.objects.select_related("title"), slug=slug)
    if club.private and club.role_of(current_player(request)) not in IN_THE_CLUB:
        raise Http404
    return club


def button_of(find: Callable[[HttpRequest, str], Any]) -> Callable[..., Any]:
    """The action's refusal shows on the page that it came from, where it also leads by default."""

    def decorate(action: Callable[[HttpRequest, Any], HttpResponse | None]) -> Any:
        @wraps(action)
        def view(request: HttpRequest, slug: str) -> HttpResponse:
            found = find(request, slug)
            try:
                return action(request, found) or redirect(found)
            except ObjectDoesNotExist:  # its club has just closed
                raise Http404 from None
            except Refusal as refusal:
                if refusal.status != 409:
                    raise
                messages.error(request, str(refusal))
                return redirect(found)

        return require_POST(view)

    return decorate
