"""Cuts, as forms send them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.play import shuffles
from games.play.shuffles import Cut
from games.players import limits
from games.players.views import known_player, way_back


def cut_in(request: HttpRequest) -> str:
    return shuffles.checked(request.POST.get("cut", ""))


def cut_with_token(request: HttpRequest) -> Cut:
    return Cut(request.POST.get("token", ""), cut_in(request))


def is_unasked(request: HttpRequest) -> bool:
    """Whether a script sent the cut, with no press."""
    return "Cut-Unasked" in request.headers


@require_POST
@never_cache
def cut_for_pairing(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    limits.spend("moves", player.pk)
    if not (is_unasked(request) and shuffles.has_standing_cut(player.pk)):
        shuffles.keep_for_pairing(player, cut_with_token(request))
    return HttpResponse(status=204) if is_unasked(request) else redirect(way_back(request, "home"))
