"""Finding a club for a reader, and answering a button on its page or a tournament's."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.chat.rooms import Room
from games.clubs.models import IN_THE_CLUB, Club, Membership
from games.clubs.reasons import ClubReason
from games.players.models import Player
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


def member_of(request: HttpRequest, club: Club) -> Player:
    player = current_player(request)
    if not player or club.role_of(player) not in IN_THE_CLUB:
        raise Refusal(ClubReason.MEMBERS_ONLY, 403)
    return player


def chat_of(slug: str, player_id: int | None) -> Room | None:
    members = Membership.objects.filter(club__slug=slug, role__in=IN_THE_CLUB)
    if not (own := members.filter(player=player_id or 0).select_related("player").first()):
        return None
    named = members.filter(Q(name__gt="") | Q(player__private=True)).select_related("player")
    names = {each.player_id: each.identity(insider=True) for each in named}
    return Room(reverse("club", args=[slug]), own.player, names)
