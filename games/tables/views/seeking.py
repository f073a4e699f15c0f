"""A quick match: joining the queue, waiting in it, and being called from it."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, reswap, retarget

from games.play import shuffles, standing, timed_games
from games.players import addresses, limits
from games.players.sessions import current_player, player_id, player_or_new_guest
from games.players.views import known_player, way_back
from games.ratings import queue
from games.ratings.models import Seek
from games.tables.forms import USUAL, NewTableForm, whole_number
from games.tables.presenters.calls import call_for
from games.tables.presenters.queue import crowd
from games.tables.presenters.seeking import seeking
from games.tables.views.choosing import last_choices, remember_game
from games.tables.views.cuts import cut_with_token


def _game_in(request: HttpRequest) -> str | None:
    form = NewTableForm({"rules": request.POST.get("rules", USUAL["rules"]).strip().lower()})
    if not form.is_valid():
        messages.error(request, _("There is no such game. Choose one from the list."))
    return form.cleaned_data.get("rules")


def _join(request: HttpRequest) -> HttpResponse:
    if not (game := _game_in(request)):
        return redirect("home")
    player = player_or_new_guest(request)
    if (table := timed_games.table_of(player.pk)) and not Seek.objects.filter(table=table).exists():
        messages.error(request, _("Finish this game first: its clock is running."))
        return redirect(table)
    remember_game(request, game)
    shuffles.keep_for_pairing(player, cut_with_token(request))
    queue.seek(player, game)
    own, wanted = queue.waiting().filter(player=player).first(), request.POST.get("against")
    if own and (other := queue.open_to(own).filter(pk=whole_number(wanted) or 0).first()):
        queue.pair(own, other)
    queue.check_in(player.pk)
    return redirect("seek")


def _check_in(request: HttpRequest) -> int | None:
    known = player_id(request)
    limits.spend("moves", known or addresses.network_of(request))
    return known


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def seek(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _join(request)
    own, player = queue.check_in(_check_in(request)), current_player(request)
    swap = "HX-Request" in request.headers
    if player and (not own or own.table) and (table := timed_games.table_of(player.pk)):
        return HttpResponseClientRedirect(table.get_absolute_url()) if swap else redirect(table)
    waiting = seeking(own, last_choices(request)["opponent"]) if own and not own.table else None
    context = {"seeking": waiting, "crowd": crowd(player_id(request)) if waiting else None}
    if not swap:
        return render(request, "tables/seek.html", context)
    if waiting and waiting.key == request.GET.get("seen"):  # a finger may be on a button
        return render(request, "tables/parts/crowd.html", context)
    changed = render(request, "tables/seek.html#waiting", context)
    return reswap(retarget(changed, "#waiting"), "outerHTML")


@require_POST
def leave_challenge(request: HttpRequest) -> HttpResponse:
    if not (game := _game_in(request)):
        return redirect("home")
    player = known_player(request)
    queue.cancel(player.pk)
    paired = timed_games.table_of(player.pk)
    return redirect(paired or standing.leave_challenge(player, game, cut_with_token(request)))


@require_POST
def cancel(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        queue.cancel(player.pk)
        if table := timed_games.table_of(player.pk):
            messages.error(request, _("Your opponent was found first, so the match has begun."))
            return redirect(table)
    return redirect(way_back(request, "home"))


@require_safe
@never_cache
def calls(request: HttpRequest) -> HttpResponse:
    """Every page asks now and then, which also keeps a seek alive while its player is elsewhere."""
    if "HX-Request" not in request.headers:
        return redirect("home")
    known, path = _check_in(request), urlsplit(request.GET.get("at", "")[:200]).path
    call = call_for(known, queue.check_in(known), path)
    if call.key == request.GET.get("seen"):
        return HttpResponse(status=204)
    return render(request, "tables/parts/call.html", {"call": call, "at": path, "is_swap": True})
