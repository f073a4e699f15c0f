from typing import Any

from django import forms
from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy as _

from games.players import limits, names
from games.players.models import Player, check_name_free
from games.players.refusals import Refusal

JUST_TAKEN = _("Someone took that name a moment ago. Please choose another.")


def clean_name(name: str, owner: Player | None) -> str:
    name = names.tidy(name)
    names.check_not_reserved(name)
    check_name_free(name, but_for=owner)
    return name


class PreferencesForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = Player.PREFERENCES
        widgets = {"sort": forms.RadioSelect, "speed": forms.RadioSelect}
        help_texts = {
            "two_rows": _("On a phone held upright. Otherwise one row scrolls sideways."),
            "four_colours": _("Green clubs and blue diamonds."),
            "keys_off": _("For speech input, or keys pressed by accident."),
        }


class NameForm(forms.Form):
    name = forms.CharField(label=_("New name"), max_length=4 * names.LONGEST)

    def __init__(self, player: Player | None, data: Any = None) -> None:
        super().__init__(data, initial={"name": player and player.name})
        self.player = player

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"], self.player)


@transaction.atomic
def take_name(player: Player, name: str) -> None:
    """Renames the player, under the rules for names. Raises Refusal."""
    fresh = Player.objects.lock(player.pk)  # a moderator may be resetting this very name
    form = NameForm(fresh, {"name": name})
    if not form.is_valid():
        raise Refusal(" ".join(map(str, form.errors["name"])))
    if form.cleaned_data["name"] != fresh.name:
        limits.spend("renames", player.pk)
        try:
            fresh.rename(form.cleaned_data["name"])
        except IntegrityError:
            raise Refusal(str(JUST_TAKEN)) from None
        player.refresh_from_db()
