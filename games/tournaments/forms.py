import zoneinfo
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.bots.roster import BOTS, bots_for
from games.clubs.forms import TitleForm
from games.rules.rulesets import RULESETS
from games.tables.forms import (
    CLOCKS,
    OptionField,
    option_fields,
    variant_of,
)
from games.tournaments.models import Format

MOST_ROUNDS = 60
FARTHEST_START = timedelta(days=90)
WINDOWS = {1: _("1 hour"), 3: _("3 hours"), 24: _("1 day"), 72: _("3 days"), 168: _("1 week")}
USUAL_TOURNAMENT: dict[str, Any] = {
    "rules": "gin",
    "format": Format.SWISS.value,
    "rounds": 4,
    "hands": 3,
    "clock": 30,
    "window": 24,
}


def _choice(label: Any, choices: dict[int, Any]) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, required=False, widget=forms.RadioSelect
    )


class ZonedDateTimeField(forms.DateTimeField):
    """A time as typed is in the zone that the browser sent beside it, or else in UTC."""

    zone = "UTC"

    def to_python(self, value: Any) -> datetime | None:
        if value and self.zone not in zoneinfo.available_timezones():
            raise forms.ValidationError(_("We don't know your time zone. Start it by hand."))
        with timezone.override(self.zone if value else "UTC"):
            return super().to_python(value)


class TournamentForm(TitleForm):
    rules = OptionField(label=_("Game"), choices=lambda: {key: key for key in RULESETS})
    format = OptionField(label=_("Format"), choices=Format.choices, widget=forms.RadioSelect)
    rounds = forms.IntegerField(label=_("Rounds, or deals"), min_value=1, max_value=MOST_ROUNDS)
    hands = _choice(_("Hands in a round"), {n: n for n in (1, 2, 3, 4, 6)})
    clock = _choice(_("Turn clock"), {seconds: CLOCKS[seconds] for seconds in (30, 60, 120)})
    rated = forms.BooleanField(label=_("Rated: accounts only"), required=False)
    opponent = OptionField(label=_("Opponent"), choices={key: key for key in BOTS}, required=False)
    window = _choice(_("Open for"), WINDOWS)
    late_entries = forms.BooleanField(label=_("Let players join after it starts"), required=False)
    starts_at = ZonedDateTimeField(
        label=_("Starts at"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        house_rules = {option.name for each in RULESETS.values() for option in each.house_rules}
        self.fields |= {name: f for name, f in option_fields().items() if name in house_rules}
        self.fields["starts_at"].zone = self.data.get("zone") or "UTC"  # type: ignore[attr-defined]

    def clean_starts_at(self) -> datetime | None:
        starts_at: datetime | None = self.cleaned_data["starts_at"]
        if starts_at and starts_at < timezone.now() - timedelta(minutes=1):
            raise forms.ValidationError(_("That time has passed."))
        if starts_at and starts_at > timezone.now() + FARTHEST_START:
            raise forms.ValidationError(_("Choose a time within the next 90 days."))
        return starts_at

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("format") != Format.SWISS:
            given["rated"] = False  # the page hides the box
        if given.get("rated") and "rules" in given and variant_of(given).house_options:
            self.add_error("rated", _("A rated match takes no house rules."))

    def terms(self) -> dict[str, Any]:
        given = self.cleaned_data
        chosen = USUAL_TOURNAMENT | {name: value for name, value in given.items() if value}
        rules = variant_of(given)
        bots = [bot.id for bot in bots_for(rules.id)]
        return {
            **{name: given[name] for name in ("name", "description", "rated", "starts_at")},
            **{name: chosen[name] for name in ("format", "rounds", "hands", "clock")},
            "late_entries": given["late_entries"] or chosen["format"] == Format.SWISS,
            "rules_id": rules.id,
            "options": rules.house_options,
            "bot": given["opponent"] if given["opponent"] in bots else bots[0],
            "window": timedelta(hours=chosen["window"]),
        }
