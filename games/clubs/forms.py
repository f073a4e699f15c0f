"""The forms for a club, and for any name and description."""

import zoneinfo
from functools import cache
from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from games.clubs.models import Weekly
from games.players.names import is_printable, is_visible
from games.tables.forms import (
    USUAL,
    NewTableForm,
    fitted,
)


class TitleForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=60)
    description = forms.CharField(
        label=_("Description"), max_length=300, required=False, widget=forms.Textarea({"rows": 2})
    )

    def _one_line(self, field: str) -> str:
        text = " ".join(self.cleaned_data[field].split())
        if not is_printable(text):
            raise forms.ValidationError(_("This can't hold invisible or control characters."))
        return text

    def clean_name(self) -> str:
        if not is_visible(name := self._one_line("name")):
            raise forms.ValidationError(_("A name needs a letter, a digit or a symbol."))
        return name

    def clean_description(self) -> str:
        description = self._one_line("description")
        return description if is_visible(description) else ""


@cache
def _zones() -> dict[str, str]:
    names = ["UTC", *sorted(each for each in zoneinfo.available_timezones() if "/" in each)]
    return {name: name.replace("_", " ") for name in names}


class ClubForm(TitleForm, NewTableForm):
    private = forms.BooleanField(label=_("Private: outsiders see nothing of it"), required=False)
    approves_all = forms.BooleanField(
        label=_("Approve everyone, even those who have the link"), required=False
    )
    video_call = forms.URLField(
        label=_("A link to your own video call"),
        required=False,
        max_length=500,
        assume_scheme="https",
        validators=[URLValidator(["https"])],
        widget=forms.TextInput({"inputmode": "url"}),
    )
    meets_on = forms.TypedChoiceField(
        label=_("Every week on"),
        choices=[("", _("No regular day")), *WEEKDAYS.items()],
        coerce=int,
        empty_value=None,
        required=False,
    )
    meets_at = forms.TimeField(
        label=_("At this time"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=_zones,
        required=False,
        initial="UTC",
        widget=forms.Select({"translate": "no"}),
    )
    weekly = forms.ChoiceField(label=_("What to hold"), choices=Weekly, required=False)

    OWN = ("private", "approves_all", "video_call", "meets_on", "meets_at", "weekly")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rules"].required = False

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("meets_on") is None:
            given["meets_at"] = None
        elif "meets_at" in given and given["meets_at"] is None:
            self.add_error("meets_at", _("A regular day needs a time."))

    def settings(self) -> dict[str, Any]:
        chosen = USUAL | self.given()
        own = {name: self.cleaned_data[name] for name in self.OWN}
        own["time_zone"] = self.cleaned_data["time_zone"] or "UTC"
        words = {name: self.cleaned_data[name] for name in TitleForm.base_fields}
        return words | own | {"usual_table": fitted(chosen) | {"clock": chosen["clock"]}}
