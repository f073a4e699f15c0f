"""The games on offer: in one press from the home page, and in full on New table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from games.bots.roster import BOTS, bots_for
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant
from games.tables.forms import CLOCKS, COMPANY, FRONT_GAMES, fitted


@dataclass(frozen=True)
class QuickGame:
    name: str
    opponent: str
    fields: Mapping[str, object]


def _quick_game(chosen: Mapping[str, Any]) -> QuickGame:
    fields = fitted(chosen)
    rules, bot = RULESETS[fields["rules"]], _(BOTS[fields["opponent"]].name)
    against = _("v %(bot)s") if fields["players"] == 2 else _("v %(others)d × %(bot)s")
    opponent = against % {"bot": bot, "others": fields["players"] - 1}
    if len(rules.table_sizes) == 1:
        del fields["players"]  # no choice was made, so none is to be remembered
    return QuickGame(_(rules.name), opponent, fields)


def quick_games(last: Mapping[str, Any]) -> list[QuickGame]:
    """The player's last choice first, and then the front games that it is not."""
    others = [rules for rules in FRONT_GAMES if rules != last["rules"]]
    alike = ({"rules": rules, "opponent": last["opponent"]} for rules in others)
    return [_quick_game(chosen) for chosen in (last, *alike)]


@dataclass(frozen=True)
class Pick:
    """One value of a field. `games` are the places, counted from 1, of the games that have it."""

    value: object
    label: str
    checked: bool
    games: str
    about: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    legend: str
    picks: Sequence[Pick]
    games: str  # those where there is a choice to make


def _places(has: Callable[[Variant], bool]) -> str:
    return " ".join(str(place) for place, rules in enumerate(RULESETS.values(), 1) if has(rules))


def _field(
    name: str,
    legend: str,
    chosen: object,
    values_of: Callable[[Variant], Sequence[Any]],
    words: Mapping[Any, tuple[str, str]],
) -> Field:
    picks = [
        Pick(value, label, value == chosen, _places(lambda r, v=value: v in values_of(r)), about)  # type: ignore[misc]
        for value, (label, about) in words.items()
    ]
    return Field(name, legend, picks, _places(lambda rules: len(values_of(rules)) > 1))


@dataclass(frozen=True, kw_only=True)
class NewTable:
    game: Field
    company: Field
    terms: Sequence[Field]
    clock: Field
    public: bool
    opponent: Field


def new_table_page(last: Mapping[str, Any]) -> NewTable:
    chosen = {**last, **fitted(last), "players": last["players"]}  # kept for a game that has more

    def common(name: str, legend: str, words: Mapping[Any, tuple[str, str]]) -> Field:
        return _field(name, legend, chosen[name], lambda rules: list(words), words)

    def numbers(name: str, legend: str, values_of: Callable[[Variant], Sequence[int]]) -> Field:
        values = sorted({value for rules in RULESETS.values() for value in values_of(rules)})
        return _field(name, legend, chosen[name], values_of, {n: (str(n), "") for n in values})

    games = {key: (_(rules.name), _(rules.about)) for key, rules in RULESETS.items()}
    return NewTable(
        game=common("rules", _("Game"), games),
        company=common("company", _("Play with"), {k: (str(v), "") for k, v in COMPANY.items()}),
        terms=[
            numbers("players", _("Players"), lambda rules: rules.table_sizes),
            numbers("target", _("Target"), lambda rules: rules.targets),
        ],
        clock=common("clock", _("Turn clock"), {k: (str(v), "") for k, v in CLOCKS.items()}),
        public=chosen["public"],
        opponent=_field(
            "opponent",
            _("Computer opponent"),
            chosen["opponent"],
            lambda rules: [bot.id for bot in bots_for(rules.id)],
            {key: (_(bot.name), _(bot.about)) for key, bot in BOTS.items()},
        ),
    )
