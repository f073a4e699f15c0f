from typing import Any

from allauth.account import forms as allauth_forms
from django import forms
from django.db import IntegrityError

from games.players import limits, names
from games.players.accounts import clean_name
from games.players.models import Player
from games.players.refusals import Refusal


class SignupForm(allauth_forms.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "The name that other players see."
        self.fields["email"].help_text = "Only for resetting your password."
        self.fields["password1"].help_text = "Eight characters or more, and not a common one."


class PreferencesForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = (*Player.PREFERENCES, "private")


class NameForm(forms.Form):
    name = forms.CharField(label="New name", max_length=4 * names.LONGEST)

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data, initial={"name": player.name})
        self.player = player

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"], self.player)


def take_name(player: Player, name: str) -> None:
    """Renames the player, under the rules for names. Raises Refusal."""
    form = NameForm(player, {"name": name})
    if not form.is_valid():
        raise Refusal(" ".join(map(str, form.errors["name"])))
    if form.cleaned_data["name"] != player.name:
        limits.spend("renames", player.pk)
        try:
            player.rename(form.cleaned_data["name"])
        except IntegrityError:
            raise Refusal("Someone took that name a moment ago. Please choose another.") from None


class DeleteForm(forms.Form):
    confirm = forms.CharField(label="Type your name to confirm", max_length=4 * names.LONGEST)

    def __init__(self, player: Player, data: Any = None) -> None:
        super().__init__(data)
        self.player = player

    def clean_confirm(self) -> None:
        if names.name_key(self.cleaned_data["confirm"]) != self.player.name_key:
            raise forms.ValidationError("That isn't your name, so nothing was deleted.")
