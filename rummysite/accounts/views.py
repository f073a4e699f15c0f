from dataclasses import dataclass
from datetime import timedelta

from allauth.account import views as allauth_views
from allauth.account.forms import LoginForm
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.daily.player_data import DailyRecord, daily_record
from games.players import limits
from games.players.forms import JUST_TAKEN, PreferencesForm
from games.players.models import Player
from games.players.sessions import current_player, player_or_new_guest
from games.players.views import known_player, way_back
from games.tables.presenters.profile import PlayRecord, play_record
from leaderboard import standings
from leaderboard.models import Score
from leaderboard.player_data import best_hands
from rummysite.accounts.adapter import user_named
from rummysite.accounts.downloads import archive

SAME_SIGN_UP = timedelta(minutes=1)


@dataclass(frozen=True)
class Profile:
    record: PlayRecord
    best: list[Score]
    daily: DailyRecord


@require_safe
@never_cache
def profile(request: HttpRequest, pk: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=pk)
    own = player == current_player(request)
    if player.private and not own and not request.user.has_perm("players.view_player"):
        raise Http404
    data = Profile(
        play_record(player, request.user, own=own), best_hands(player), daily_record(player)
    )
    return render(request, "players/profile.html", {"player": player, "own": own, "data": data})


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
        if request.POST.get("private") == "on":  # release 1.0.0's form, which may only hide
            _set_private(player, True)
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
def set_privacy(request: HttpRequest) -> HttpResponse:
    """The button names the state that it wants, so a page left open cannot undo a later choice."""
    if (wanted := request.POST.get("private")) in ("on", "off"):
        _set_private(player_or_new_guest(request), wanted == "on")
        told = _("You are now private.") if wanted == "on" else _("You are now public.")
        messages.success(request, told)
    return redirect("settings")


@require_safe
@never_cache
def download(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    limits.spend("exports", player.pk)
    headers = {"Content-Disposition": content_disposition_header(True, "rummy-data.zip")}
    return HttpResponse(archive(player), "application/zip", headers=headers)


class SignupView(allauth_views.SignupView):
    """A browser that sends the form twice sees only the second answer, so that one signs in."""

    def form_valid(self, form: Form) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.add_error("username", JUST_TAKEN)
            return self.form_invalid(form)
        return response

    def form_invalid(self, form: Form) -> HttpResponse:
        name, password = form.data.get("username", ""), form.cleaned_data.get("password1")
        user = user_named(name) if password and name.isprintable() else None
        just_made = user and timezone.now() - user.date_joined < SAME_SIGN_UP
        sign_in = LoginForm({"login": name, "password": password}, request=self.request)
        response: HttpResponse = (
            sign_in.login(self.request, self.get_success_url())
            if just_made and sign_in.is_valid()
            else super().form_invalid(form)
        )
        return response
