"""Settings: preferences, privacy and the download."""

from allauth.account.decorators import reauthentication_required
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.players import limits
from games.players.forms import PreferencesForm
from games.players.models import Player, User
from games.players.sessions import current_player, player_or_new_guest
from games.players.views import known_player, way_back
from leaderboard import standings
from rummysite.accounts.downloads import archive, blocks_of


@transaction.atomic
def _set_private(player: Player, private: bool) -> None:
    Player.objects.filter(pk=player.pk).update(private=private)
    standings.rebuild(player)


@never_cache
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = PreferencesForm(instance=current_player(request))
    elif (form := PreferencesForm(request.POST)).is_valid():
        player = player_or_new_guest(request)
        Player.objects.filter(pk=player.pk).update(**form.cleaned_data)
        back = way_back(request, request.path)
        if back == request.path:
            messages.success(request, _("Your preferences are saved."))
        return redirect(back)
    addresses = EmailAddress.objects.filter(user=request.user.pk or 0)
    context = {
        "form": form,
        "next": way_back(request, ""),
        "address": addresses.order_by("-verified").first(),
    }
    return render(request, "players/settings.html", context)


@require_POST
def set_look(request: HttpRequest) -> HttpResponse:
    chosen = {name: request.POST[name] == "on" for name in Player.LOOKS if name in request.POST}
    if chosen:
        Player.objects.filter(pk=player_or_new_guest(request).pk).update(**chosen)
    return redirect(way_back(request, "settings"))


@require_POST
def set_privacy(request: HttpRequest) -> HttpResponse:
    """The button names the state that it wants, so a page left open cannot undo a later choice."""
    if (wanted := request.POST.get("private")) not in ("on", "off"):
        messages.error(request, _("Nothing was changed. Choose public or private below."))
        return redirect("settings")
    _set_private(player_or_new_guest(request), wanted == "on")
    told = _("You are now private.") if wanted == "on" else _("You are now public.")
    messages.success(request, told)
    return redirect("settings")


@require_POST
@login_required
@reauthentication_required
@transaction.atomic
def remove_email(request: HttpRequest) -> HttpResponse:
    """django-allauth lets an account change its only address, but not remove it."""
    player = known_player(request)
    EmailAddress.objects.filter(user=player.user_id).delete()
    User.objects.filter(player=player).update(email="")
    Player.objects.filter(pk=player.pk).update(turn_mail_site="")
    messages.success(request, _("Your email address is removed."))
    return redirect("settings")


@require_safe
@never_cache
def download(request: HttpRequest) -> StreamingHttpResponse:
    player = known_player(request)
    limits.spend("exports", player.pk)
    file = archive(player)
    headers = {
        "Content-Disposition": content_disposition_header(True, "rummy-data.zip"),
        "Content-Length": file.tell(),
        "Content-Encoding": "identity",  # A zip gains nothing from the gzip middleware.
    }
    return StreamingHttpResponse(blocks_of(file), "application/zip", headers=headers)
