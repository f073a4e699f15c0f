from allauth.account.decorators import reauthentication_required
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.players import limits, profiles, signals
from games.players.accounts import is_own_address
from games.players.forms import DeleteForm, NameForm, PreferencesForm
from games.players.models import Player
from games.players.refusals import Refusal
from games.players.sessions import current_player, player_or_new_guest


def _posted(request: HttpRequest) -> object:
    return request.POST if request.method == "POST" else None


def _known_player(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    raise Refusal("We hold nothing about you yet: that begins with your first deal.", 404)


def way_back(request: HttpRequest, default: str) -> str:
    """The form's `next` address, if it is one of this site's."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    return wanted if is_own_address(wanted) else default


@require_safe
@never_cache
def profile(request: HttpRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=pk)
    own = player == current_player(request)
    if player.private and not own and not request.user.has_perm("players.view_player"):
        raise Http404
    context = {"player": player, "own": own, "sections": profiles.sections(request, player)}
    return render(request, "players/profile.html", context)


@never_cache
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = PreferencesForm(instance=current_player(request))
    elif (form := PreferencesForm(request.POST)).is_valid():
        player = player_or_new_guest(request)
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(**form.cleaned_data)
            if player.private != form.cleaned_data["private"]:
                signals.changed.send(Player, player=player)
        back = way_back(request, request.path)
        if back == request.path:
            messages.success(request, "Your preferences are saved.")
        return redirect(back)
    return render(request, "players/settings.html", {"form": form, "next": way_back(request, "")})


@login_required
@never_cache
def rename(request: HttpRequest) -> HttpResponse:
    player = _known_player(request)
    form = NameForm(player, _posted(request))
    if form.is_valid():
        limits.spend("renames", player.pk)
        try:
            player.rename(form.cleaned_data["name"])
        except IntegrityError:
            raise Refusal("Someone took that name a moment ago. Please choose another.") from None
        messages.success(request, f"You are now {player.name}, and sign in under that name.")
        return redirect("settings")
    return render(request, "players/rename.html", {"form": form})


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = _known_player(request)
    limits.spend("exports", player.pk)
    headers = {"Content-Disposition": content_disposition_header(True, "rummy-data.zip")}
    return HttpResponse(profiles.archive(player), "application/zip", headers=headers)


@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    # An account proves itself with its password first; a guest has none.
    view = reauthentication_required(_delete) if request.user.is_authenticated else _delete
    response: HttpResponse = view(request)
    return response


def _delete(request: HttpRequest) -> HttpResponse:
    player = _known_player(request)
    form = DeleteForm(player, _posted(request))
    if not form.is_valid():
        return render(request, "players/delete.html", {"form": form})
    (player.user or player).delete()
    auth.logout(request)
    messages.success(request, "Your name, scores and history are deleted.")
    return redirect("home")
