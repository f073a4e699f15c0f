"""Ratings as they are shown: at a seat, at a match's end and on a profile."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.bots.roster import BOTS
from games.play.table_state import Stage, TableState
from games.players.models import Player
from games.ratings.levels import BOT_RATINGS, Level, levels_of
from games.ratings.models import Rating
from games.ratings.skill import SYSTEM, Skill
from games.rules.rulesets import RULESETS

CHARTED = 60  # changes


def ratings_at(table_state: TableState) -> dict[int | None, Skill]:
    """By player, at a rated table."""
    if not table_state.match.policy.rated:
        return {}
    players = table_state.player_ids
    known = Rating.objects.filter(player__in=players, rules_id=table_state.match.rules_id)
    return {**dict.fromkeys(players, SYSTEM.newcomer), **{r.player_id: r.skill for r in known}}


@dataclass(frozen=True)
class RatingMove:
    name: str
    own: bool
    after: Skill
    change: str  # with its sign


def rating_moves(
    table_state: TableState, names: Sequence[str], reader: int | None
) -> list[RatingMove]:
    """The reader's first."""
    if not table_state.match.policy.rated or table_state.stage is not Stage.FINISHED:
        return []
    moves = [
        RatingMove(names[each.seat or 0], each.seat == reader, each.after, f"{each.points:+d}")
        for each in table_state.match.rating_changes.order_by("seat")
    ]
    return sorted(moves, key=lambda move: not move.own)


@dataclass(frozen=True)
class SoloLevel:
    game: str
    level: Level
    bots: str  # their ratings, to compare with


def _solo_level(rules_id: str, level: Level) -> SoloLevel:
    rated = sorted(BOT_RATINGS[rules_id].items(), key=lambda each: each[1])
    bots = ", ".join(f"{_(BOTS[bot].name)} {rating}" for bot, rating in rated)
    return SoloLevel(_(RULESETS[rules_id].name), level, bots)


def level_after(table_state: TableState, player: Player | None) -> SoloLevel | None:
    """At the end of a match that counted toward it."""
    match = table_state.match
    if not (player and match.ranked and match.size == 2 and table_state.stage is Stage.FINISHED):
        return None
    level = levels_of(player).get(match.rules_id)
    return _solo_level(match.rules_id, level) if level else None


@dataclass(frozen=True)
class RatingHistory:
    game: str
    skill: Skill
    matches: int
    labels: Sequence[str]
    series: dict[str, list[int]]


@dataclass(frozen=True)
class Strength:
    ratings: Sequence[RatingHistory]
    levels: Sequence[SoloLevel]


def _history(rating: Rating) -> RatingHistory:
    own = rating.player.rating_changes.filter(rules_id=rating.rules_id)
    changes = list(own.order_by("-pk")[:CHARTED])[::-1]
    game = _(RULESETS[rating.rules_id].name)
    labels = [date_format(change.at, _("j M")) for change in (changes[0], *changes)]
    values = [changes[0].before.value, *(change.after.value for change in changes)]
    return RatingHistory(game, rating.skill, rating.matches, labels, {game: values})


def strength_of(player: Player) -> Strength:
    return Strength(
        [_history(rating) for rating in player.ratings.order_by("-matches")],
        [_solo_level(game, level) for game, level in levels_of(player).items()],
    )
