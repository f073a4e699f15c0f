"""Deleting a player. The page says what will stay, and lets them clear what they wrote."""

from typing import Any

from allauth.account.decorators import reauthentication_required
from django import forms
from django.contrib import auth, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from games.clubs.player_data import clubs_that_close_with, titles_that_outlive
from games.players import names
from games.players.models import Player, User
from games.players.views import known_player, posted
from leaderboard.models import Title


class DeleteForm(forms.Form):
    clear_descriptions = forms.BooleanField(
        label=_("Clear the descriptions that I wrote"), required=False, initial=True
    )
    clear_names = forms.BooleanField(
        label=_("Clear the names that I gave them"),
        required=False,
        help_text=_("Each is then “A club” or “A tournament” until someone names it again."),
    )
    confirm = forms.CharField(label=_("Type your name to confirm"), max_length=4 * names.LONGEST)
    only_admin = forms.BooleanField(label=_("Leave the site with no admin"))

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.player, self.titles = player, titles_that_outlive(player)
        if not self.titles:
            del self.fields["clear_names"]
        if not any(title.description for title in self.titles):
            del self.fields["clear_descriptions"]
        admins = User.objects.filter(is_superuser=True, is_active=True)
        if list(admins.values_list("pk", flat=True)[:2]) != [player.user_id]:
            del self.fields["only_admin"]

    def clean_confirm(self) -> None:
        if names.caseless(self.cleaned_data["confirm"]) != names.caseless(self.player.name):
            raise forms.ValidationError(_("That isn't your name, so nothing was deleted."))

    @transaction.atomic
    def delete(self) -> None:
        # The lock comes first, or a move on its way could add a score after the rest were gathered.
        for player in Player.objects.filter(pk=self.player.pk).locked():
            titles = Title.objects.filter(author=player)
            if self.cleaned_data.get("clear_descriptions"):
                titles.update(description="")
            if self.cleaned_data.get("clear_names"):
                titles.update(name="")
            (player.user or player).delete()


@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    # An account proves itself with its password first. A guest has none.
    view = reauthentication_required(_delete) if request.user.is_authenticated else _delete
    response: HttpResponse = view(request)
    return response


def _delete(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    form = DeleteForm(player, posted(request))
    if not form.is_valid():
        context = {"form": form, "closing": clubs_that_close_with(player)}
        return render(request, "players/delete.html", context)
    form.delete()
    auth.logout(request)
    messages.success(request, gettext("Your name, scores and history are deleted."))
    return redirect("home")
