"""A player's statistics in one game, beside its strongest bot's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _

from games.bots.families import bot_family_of
from games.bots.roster import BOTS, bots_for
from games.bots.statistics import COMMON, Measure, added
from games.bots.yardsticks import yardstick
from games.players.models import Player
from games.ratings.levels import level_history
from games.rules.rulesets import RULESETS
from games.study.statistics import PEOPLE, WEEKS_KEPT, Counts, OpponentCounts
from games.tables.presenters.profile import Chart


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    current: bool


@dataclass(frozen=True)
class Row:
    measure: Choice
    own: str
    bots: str


@dataclass(frozen=True, kw_only=True)
class StatisticsPage:
    games: Sequence[Choice]
    opponents: Sequence[Choice]
    hands: int
    bot: str
    bots_opponent: str
    bots_hands: int
    rows: Sequence[Row]
    charted: str
    over_time: Chart
    level: Chart


def _choices(labels: Mapping[str, str], asked: str) -> tuple[str, list[Choice]]:
    """The first, unless another is asked for."""
    chosen = asked if asked in labels else next(iter(labels))
    return chosen, [Choice(value, label, value == chosen) for value, label in labels.items()]


def _game_label(key: str) -> str:
    rules_id, size = key.split()
    game = _(RULESETS[rules_id].name)
    return game if size == "2" else _("%(game)s for %(size)s") % {"game": game, "size": size}


def _figure(measure: Measure, counts: Mapping[str, float]) -> str:
    if (value := measure.of(counts)) is None:
        return "–"
    if measure.percent:
        return _("%(share)d%%") % {"share": round(value)}
    return number_format(round(value, 1) + 0, 1).replace("-", "−")


def _over_time(
    measure: Measure, met: Sequence[OpponentCounts], bot: str, its: float | None
) -> Chart:
    mondays = sorted({monday for each in met for monday in each["weeks"]})[-WEEKS_KEPT:]
    values = {day: measure.of(added(*(e["weeks"].get(day, {}) for e in met))) for day in mondays}
    known = {day: round(value) for day, value in values.items() if value is not None}
    series = {_("You"): list(known.values())}
    if its is not None:
        series[bot] = [round(its)] * len(known)
    return Chart([date_format(date.fromisoformat(day), _("j M")) for day in known], series)


def _level(player: Player, rules_id: str) -> Chart:
    by_day = {at.date(): level.skill.value for at, level in level_history(player, rules_id)}
    return Chart([date_format(day, _("j M")) for day in by_day], {_("You"): list(by_day.values())})


def page_of(player: Player, counts: Counts, asked: Mapping[str, str]) -> StatisticsPage:
    most_played = sorted(counts, key=lambda k: -sum(e["ever"]["hands"] for e in counts[k].values()))
    game, games = _choices({key: _game_label(key) for key in most_played}, asked.get("game", ""))
    rules, size = RULESETS[game.split()[0]], int(game.split()[1])
    names = {each.id: _(each.name) for each in BOTS.values()} | {PEOPLE: _("People")}
    faced = {key: name for key, name in names.items() if key in counts[game]}
    opponent, opponents = _choices({"": _("Every opponent")} | faced, asked.get("opponent", ""))
    met = [each for key, each in counts[game].items() if opponent in ("", key)]
    own, bot = added(*(each["ever"] for each in met)), _(bots_for(rules.id)[-1].name)
    # Against one opponent alone, the bot's figures are against that one too.
    bots_opponent, its = yardstick(
        rules.id, size, next(iter(faced)) if len(faced) == 1 else opponent
    )
    measures = {each.count: each for each in (*COMMON, *bot_family_of(rules).statistics.measures)}
    charted, rows = _choices({k: _(m.label) for k, m in measures.items()}, asked.get("chart", ""))
    return StatisticsPage(
        games=games,
        opponents=opponents,
        hands=round(own["hands"]),
        bot=bot,
        bots_opponent=names[bots_opponent],
        bots_hands=round(its["hands"]),
        rows=[
            Row(r, _figure(measures[r.value], own), _figure(measures[r.value], its)) for r in rows
        ],
        charted=_(measures[charted].label),
        over_time=_over_time(measures[charted], met, bot, measures[charted].of(its)),
        level=_level(player, rules.id),
    )
