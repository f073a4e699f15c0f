"""The games on offer: in one press from the home page, and in full on New table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from games.bots.roster import BOTS, bots_for
from games.rules.options import Option, as_text
from games.rules.rulesets import GROUPS, RULESETS, Group
from games.rules.variant import Variant
from games.tables.forms import CLOCKS, COMPANY, fitted, options_by_name, variant_of


@dataclass(frozen=True)
class QuickGame:
    """What the buttons for one game start, with no form to fill in."""

    rules: Variant
    opponent: str
    fields: Mapping[str, object]
    clock: int


def quick_game(chosen: Mapping[str, Any]) -> QuickGame:
    fields = fitted(chosen)
    rules, others = RULESETS[fields["rules"]], fields["players"] - 1
    opponent = _("against %(bot)s") % {"bot": _(BOTS[fields["opponent"]].as_opponent)}
    if others > 1:
        opponent = _("against %(others)d computer players") % {"others": others}
    if rules.has_partners(others + 1):
        opponent = _("with a computer partner")
    if variant_of(chosen).house_options:
        opponent = _("%(opponent)s, house rules") % {"opponent": opponent}
    if len(rules.table_sizes) == 1:
        del fields["players"]  # no choice was made, so none is to be remembered
    return QuickGame(rules, opponent, fields, chosen["clock"])


@dataclass(frozen=True)
class Pick:
    """One value of a field. `games` are the places, counted from 1, of the games that have it."""

    value: object
    label: str
    checked: bool
    games: str
    about: str = ""
    usual_in: str = ""  # the games that it is ticked for, when they are chosen
    opens: Group | None = None  # the group of games that it is the first of


@dataclass(frozen=True)
class Field:
    name: str
    legend: str
    picks: Sequence[Pick]
    games: str  # those where there is a choice to make


@dataclass(frozen=True)
class HouseRule(Field):
    """Its usual value is blank, so that a form sent for another game leaves that game as usual."""

    usual: Sequence[Pick]  # one for each way of saying it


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


def _house_rule(name: str, options: Sequence[Option], chosen: str) -> HouseRule:
    def picks(*, usual: bool) -> list[Pick]:
        games: dict[tuple[str, str], list[str]] = {}
        for place, rules in enumerate(RULESETS.values(), 1):
            for option in (each for each in rules.choices if each.name == name):
                for value in option.values[:1] if usual else option.values[1:]:
                    key = "" if usual else as_text(value), option.phrase(value, translation)
                    games.setdefault(key, []).append(str(place))
        return [Pick(*key, key[0] == chosen, " ".join(places)) for key, places in games.items()]

    has_it = _places(lambda rules: any(each.name == name for each in rules.choices))
    return HouseRule(name, _(options[0].label), picks(usual=False), has_it, picks(usual=True))


def _with_usual_targets(field: Field) -> Field:
    picks = [
        replace(pick, usual_in=_places(lambda rules, n=pick.value: rules.targets[0] == n))  # type: ignore[misc]
        for pick in field.picks
    ]
    return replace(field, picks=picks)


def _in_groups(field: Field) -> Field:
    firsts: dict[object, Group] = {group.games[0].id: group for group in GROUPS}
    return replace(field, picks=[replace(p, opens=firsts.get(p.value)) for p in field.picks])


@dataclass(frozen=True, kw_only=True)
class NewTable:
    game: Field
    company: Field
    players: Field
    target: Field
    clock: Field
    public: bool
    rated: bool
    opponent: Field
    match_choices: Sequence[HouseRule]  # where a game has no target, these show in its place
    house_rules: Sequence[HouseRule]
    with_house_rules: str  # the games that have any
    unfolded: bool


def new_table_page(last: Mapping[str, Any]) -> NewTable:
    fields = fitted(last)
    chosen = {**last, **fields, "players": last["players"]}  # kept for a game that has more
    options = [
        _house_rule(name, each, fields.get(name, "")) for name, each in options_by_name().items()
    ]
    to_a_target = [rules for rules in RULESETS.values() if len(rules.targets) > 1]
    in_sight = {option.name for rules in RULESETS.values() for option in rules.match_choices}
    in_sight -= {option.name for rules in to_a_target for option in rules.match_choices}
    folded = [option for option in options if option.name not in in_sight]

    def common(name: str, legend: str, words: Mapping[Any, tuple[str, str]]) -> Field:
        return _field(name, legend, chosen[name], lambda rules: list(words), words)

    def numbers(name: str, legend: str, values_of: Callable[[Variant], Sequence[int]]) -> Field:
        values = sorted({value for rules in RULESETS.values() for value in values_of(rules)})
        return _field(name, legend, chosen[name], values_of, {n: (str(n), "") for n in values})

    games = {key: (_(rules.name), _(rules.about)) for key, rules in RULESETS.items()}
    return NewTable(
        game=_in_groups(common("rules", _("Game"), games)),
        company=common("company", _("Play with"), {k: (str(v), "") for k, v in COMPANY.items()}),
        players=numbers("players", _("Players"), lambda rules: rules.table_sizes),
        target=_with_usual_targets(numbers("target", _("Target"), lambda rules: rules.targets)),
        clock=common("clock", _("Turn clock"), {k: (str(v), "") for k, v in CLOCKS.items()}),
        public=chosen["public"],
        rated=chosen["rated"],
        match_choices=[option for option in options if option.name in in_sight],
        house_rules=folded,
        with_house_rules=_places(lambda rules: bool(rules.house_rules)),
        unfolded=any(option.name in fields for option in folded),
        opponent=_field(
            "opponent",
            _("Computer opponent"),
            chosen["opponent"],
            lambda rules: [bot.id for bot in bots_for(rules.id)],
            {key: (_(bot.name), _(bot.about)) for key, bot in BOTS.items()},
        ),
    )
