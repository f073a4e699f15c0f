from typing import Any

from django import forms

from games.bots.roster import BOTS, bots_for
from games.rules.rulesets import RULESETS

ABOUT = {
    "arcade": "The house game: short melds, and a knock scores nearly all that the other holds.",
    "gin": "The standard game for two, with lay-offs, big gin and bonuses.",
    "oklahoma": "Gin where the first upcard sets the knock limit, and a spade doubles the hand.",
    "classic": "Two to six players lay melds face up and race to go out.",
}
CLOCKS = {0: "None", 30: "30 s", 60: "60 s", 120: "120 s"}


def whole_number(text: str | None) -> int | None:
    text = (text or "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _number(choices: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(choices=choices, coerce=int, required=False, empty_value=None)


class NewTableForm(forms.Form):
    DEFAULTS: dict[str, Any] = {
        "rules": "arcade",
        "players": 4,
        "target": 100,
        "opponent": "house",
        "company": "computer",
        "clock": 60,
        "public": False,
    }

    rules = forms.ChoiceField(choices={key: rules.name for key, rules in RULESETS.items()})
    players = _number({size: size for size in range(2, 7)})
    target = _number({100: 100, 500: 500})
    opponent = forms.ChoiceField(
        choices={key: bot.name for key, bot in BOTS.items()}, required=False
    )
    company = forms.ChoiceField(
        choices={"computer": "The computer", "friends": "Friends"}, required=False
    )
    clock = _number(CLOCKS)
    public = forms.BooleanField(required=False)

    def choices(self) -> dict[str, Any]:
        given = self.cleaned_data.items()
        return self.DEFAULTS | {name: value for name, value in given if value not in (None, "")}

    def terms(self) -> dict[str, Any]:
        """The table to make. The page hides choices that a game lacks, so those give way."""
        chosen = self.choices()
        rules = RULESETS[chosen["rules"]]

        def fitting(name: str, allowed: Any) -> Any:
            return chosen[name] if chosen[name] in allowed else allowed[0]

        return {
            "rules_id": rules.id,
            "size": fitting("players", rules.table_sizes),
            "target": fitting("target", rules.targets),
            "bot": fitting("opponent", [bot.id for bot in bots_for(rules.id)]),
        }
