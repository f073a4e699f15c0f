from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.players.forms import NameForm, take_name
from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_or_new_guest


def posted(request: HttpRequest) -> object:
    return request.POST if request.method == "POST" else None


def known_player(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    raise Refusal(_("We hold nothing about you yet: that begins with your first deal."), 404)


def is_own_address(url: str) -> bool:
    return url.startswith("/") and url.isprintable() and url_has_allowed_host_and_scheme(url, None)


def way_back(request: HttpRequest, default: str) -> str:
    """The form's `next` address, if it is one of this site's."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    return wanted if is_own_address(wanted) else default


@never_cache
def rename(request: HttpRequest) -> HttpResponse:
    # The guest comes first, or the second half of a double click would find its own name taken.
    player = player_or_new_guest(request) if request.method == "POST" else current_player(request)
    form = NameForm(player, posted(request))
    if player and form.is_valid():
        name = form.cleaned_data["name"]
        try:
            take_name(player, name)
        except Refusal as refusal:
            if not isinstance(refusal.reason, str):  # it is not the name that is at fault
                raise
            form.add_error("name", refusal.reason)
        else:
            told = _("You are now %(name)s, and sign in under that name.")
            told = _("You are now %(name)s.") if player.is_guest else told
            messages.success(request, told % {"name": name})
            return redirect(way_back(request, "settings"))
    return render(request, "players/rename.html", {"form": form, "next": way_back(request, "")})
