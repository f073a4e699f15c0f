import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.bots.roster import BOTS, bots_for
from games.play.models import DAY
from games.play.seating import CODE_LENGTH, CODE_LETTERS
from games.players import friends
from games.players.models import Player
from games.rules.options import Option, as_text
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

CLOCKS = {
    0: _("None"),
    30: _("30 s"),
    60: _("60 s"),
    120: _("120 s"),
    DAY: _("1 day"),
    3 * DAY: _("3 days"),
}
RATED_CLOCK = 60  # where a form leaves the clock out
COMPANY = {"computer": _("The computer"), "friends": _("Friends")}
MOST_CODES_TRIED = 3  # One request must not get round the limit on guessing.
USUAL: dict[str, Any] = {
    "rules": next(iter(RULESETS)),
    "players": 4,
    "target": None,
    "opponent": None,
    "company": "computer",
    "clock": 0,
    "public": False,
    "rated": False,
}


def options_by_name() -> dict[str, list[Option]]:
    """Games may share an option's name, though not its usual value."""
    found: dict[str, list[Option]] = {}
    for rules in RULESETS.values():
        for option in rules.choices:
            found.setdefault(option.name, []).append(option)
    return found


def whole_number(text: str | None) -> int | None:
    text = (text or "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def table_named(typed: str) -> Q:
    """The table meant by its link, or by its code in any case, spacing or width."""
    text = unicodedata.normalize("NFKC", typed)
    if link := re.search(r"/tables/([0-9a-f]{16})", text.lower()):
        return Q(slug=link[1])
    # The code may come with its label, in any language, and usually comes in two halves.
    words = re.findall(r"[^\W_]+", text.rpartition("code=")[2].upper())
    halves = (first + second for first, second in pairwise(words) if len(second) == 3)
    guesses = ["".join(words)[-CODE_LENGTH:], *halves, *words]
    codes = [each for each in guesses if re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", each)]
    return Q(code__in=codes[:MOST_CODES_TRIED])


def variant_of(chosen: Mapping[str, Any]) -> Variant:
    """The page hides options that a game lacks, so those give way."""
    rules = RULESETS[chosen["rules"]]
    return rules.with_options(
        {
            option.name: value
            for option in rules.choices
            for value in option.values
            if as_text(value) == chosen.get(option.name)
        }
    )


def fitted(chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The choices that the game has, as the fields of a form."""
    rules = variant_of(chosen)

    def fitting(name: str, allowed: Sequence[object]) -> object:
        return chosen[name] if chosen.get(name) in allowed else allowed[0]

    return {
        "rules": rules.id,
        "players": fitting("players", rules.table_sizes),
        "target": fitting("target", rules.targets),
        "opponent": fitting("opponent", [bot.id for bot in bots_for(rules.id)]),
        **{name: as_text(value) for name, value in rules.options.items()},
    }


def match_terms(chosen: Mapping[str, Any]) -> dict[str, Any]:
    columns = {"rules_id": "rules", "size": "players", "target": "target", "bot": "opponent"}
    fields = fitted(chosen)
    terms = {column: fields[name] for column, name in columns.items()}
    return terms | {"options": variant_of(chosen).options}


class OptionField(forms.ChoiceField):
    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip().lower()


def option_fields() -> dict[str, OptionField]:
    return {
        name: OptionField(
            label=_(options[0].label),
            choices={as_text(value): as_text(value) for each in options for value in each.values},
            required=False,
        )
        for name, options in options_by_name().items()
    }


def _number(label: Any, values: Iterable[int]) -> forms.TypedChoiceField:
    choices = {value: value for value in values}
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, required=False, empty_value=None
    )


class NewTableForm(forms.Form):
    rules = forms.ChoiceField(label=_("Game"), choices=lambda: {key: key for key in RULESETS})
    players = _number(_("Players"), (n for each in RULESETS.values() for n in each.table_sizes))
    target = _number(_("Target"), (n for each in RULESETS.values() for n in each.targets))
    opponent = forms.ChoiceField(
        label=_("Computer opponent"), choices={key: key for key in BOTS}, required=False
    )
    company = forms.ChoiceField(label=_("Play with"), choices=COMPANY, required=False)
    clock = _number(_("Turn clock"), CLOCKS)
    public = forms.BooleanField(required=False)
    rated = forms.BooleanField(label=_("Rated"), required=False)
    challenge = forms.ModelChoiceField(
        Player.objects.filter(private=False),
        label=_("Challenge"),
        required=False,
        error_messages={"invalid_choice": _("That player can't be challenged.")},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= option_fields()

    def check_for(self, player: Player | None) -> None:
        """Adds an error if this player cannot have the challenge or the rating asked for."""
        chosen = USUAL | self.given()
        other = chosen.get("challenge")
        if player and other == player:
            self.add_error("challenge", self.fields["challenge"].error_messages["invalid_choice"])
        # A challenge to someone who has blocked the player is sent, and never shown to them.
        if player and other and friends.is_blocked_by([player.pk], other.pk):
            self.add_error("challenge", _("You have blocked that player. Unblock them first."))
        if not (chosen["rated"] and (other or chosen["company"] == "friends")):
            return
        if not player or player.is_guest:
            self.add_error("rated", _("A rated match is for accounts. Sign in, or untick it."))
        elif player.is_bot:
            self.add_error("rated", _("A bot account plays unrated."))
        elif not player.may_be_rated:
            self.add_error("rated", _("You are barred from rated play."))
        elif other and not other.may_be_rated:
            self.add_error("rated", _("That player can play only unrated."))
        elif variant_of(chosen).house_options:
            self.add_error("rated", _("A rated match takes no house rules."))
        elif self.given().get("clock") == 0:
            self.add_error("rated", _("A rated match needs a turn clock."))

    def given(self) -> dict[str, Any]:
        """The choices that were made and are valid."""
        self.is_valid()
        return {
            name: value
            for name, value in self.cleaned_data.items()
            if name in self.data and value not in (None, "")
        }
