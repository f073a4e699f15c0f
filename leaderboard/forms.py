from typing import Any

from django import forms

from games.bots.roster import bots_for
from games.rules.rulesets import RULESETS
from leaderboard import boards
from leaderboard.models import opponents, rule_sets


class BoardForm(forms.Form):
    """A board's filters. Any that is missing or makes no sense falls back to its default."""

    board = forms.ChoiceField(choices=boards.KINDS)
    rules = forms.ChoiceField(choices=rule_sets)
    players = forms.IntegerField()
    opponent = forms.ChoiceField(choices=opponents)
    period = forms.ChoiceField(choices=boards.PERIODS)
    day = forms.DateField()
    accounts = forms.BooleanField()
    q = forms.CharField(max_length=100)
    page = forms.IntegerField(min_value=1)

    def filters(self) -> dict[str, Any]:
        self.is_valid()
        defaults = {"board": boards.HAND, "rules": "arcade", "period": "all", "page": 1}
        chosen = {**defaults, "accounts": False, "q": "", **self.cleaned_data}
        rules = RULESETS[chosen["rules"]]
        bots = [bot.id for bot in bots_for(rules.id)]
        if chosen.get("players") not in rules.table_sizes:
            chosen["players"] = rules.table_sizes[0]
        if chosen.get("opponent") not in bots:
            chosen["opponent"] = bots[0]
        chosen["day"] = min(chosen.get("day", boards.utc_today()), boards.utc_today())
        chosen["page"] = min(chosen["page"], 10**6)
        return chosen


class ReportForm(forms.Form):
    note = forms.CharField(
        label="What is wrong? (optional)",
        max_length=300,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=500,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
        help_text="It goes in the log. Except for a dismissal, the player reads it too.",
    )


class BanForm(ReasonForm):
    days = forms.IntegerField(
        min_value=1, max_value=3650, required=False, help_text="Leave empty to ban for good."
    )
