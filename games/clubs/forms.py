"""The forms for a club, and for any name and description."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.players.names import is_visible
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
        # The joiners belong in emoji, and in Persian and Indic writing.
        if not text.translate({0x200C: None, 0x200D: None}).isprintable():
            raise forms.ValidationError(_("This can't hold invisible or control characters."))
        return text

    def clean_name(self) -> str:
        if not is_visible(name := self._one_line("name")):
            raise forms.ValidationError(_("A name needs a letter, a digit or a symbol."))
        return name

    def clean_description(self) -> str:
        description = self._one_line("description")
        return description if is_visible(description) else ""


class ClubForm(TitleForm, NewTableForm):
    private = forms.BooleanField(label=_("Private: outsiders see nothing of it"), required=False)
    approves_all = forms.BooleanField(
        label=_("Approve everyone, even those who have the link"), required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rules"].required = False

    def settings(self) -> dict[str, Any]:
        chosen = USUAL | self.given()
        own = {name: self.cleaned_data[name] for name in ("private", "approves_all")}
        words = {name: self.cleaned_data[name] for name in TitleForm.base_fields}
        return words | own | {"usual_table": fitted(chosen) | {"clock": chosen["clock"]}}
