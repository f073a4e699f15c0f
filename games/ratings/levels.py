"""A solo player's level: a rating against the bots, whose own are fixed. It is never stored."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db.models import QuerySet

from games.play.models import MatchResult, Participant
from games.play.policies import BY_PROGRAM, POLICIES
from games.players.models import Player
from games.ratings.skill import SYSTEM, Skill
from games.rules.rulesets import RULESETS

# By game and bot. `training.ratings` writes it.
BOT_RATINGS: dict[str, dict[str, int]] = json.loads(
    Path(__file__).with_name("bots.json").read_text()
)
BOT_SIGMA = 20.0  # how well the arena knows them
LATEST = 200  # matches


@dataclass(frozen=True)
class Level:
    skill: Skill = SYSTEM.newcomer
    matches: int = 0


def _after_each_match(played: QuerySet[Participant]) -> Iterator[tuple[str, datetime, Level]]:
    latest = played.filter(match__size=2).order_by("-match__ended_at")[:LATEST]
    results = list(latest.values_list("match__rules_id", "match__bot", "result", "match__ended_at"))
    levels: dict[str, Level] = defaultdict(Level)
    for game, bot, result, ended_at in reversed(results):
        if ended_at and (rating := BOT_RATINGS.get(game, {}).get(bot)):
            both = [levels[game].skill, Skill(rating, BOT_SIGMA)]
            own, _ = SYSTEM.after_match(both, [1, 2] if result == MatchResult.WON else [2, 1])
            levels[game] = Level(own, levels[game].matches + 1)
            yield game, ended_at, levels[game]


def _levels(played: QuerySet[Participant]) -> dict[str, Level]:
    return {game: level for game, _, level in _after_each_match(played)}


def _against_bots(player: Player) -> QuerySet[Participant]:
    return player.participations.filter(
        result__in=[MatchResult.WON, MatchResult.LOST],
        match__kind__in=[kind for kind, policy in POLICIES.items() if policy.ranked],
        match__ranked=True,
    )


def levels_of(player: Player) -> dict[str, Level]:
    """By game, from finished matches for two that had no hint and no house rule."""
    return _levels(_against_bots(player))


def level_history(player: Player, rules_id: str) -> list[tuple[datetime, Level]]:
    after_each = _after_each_match(_against_bots(player))
    return [(ended_at, level) for game, ended_at, level in after_each if game == rules_id]


def played_by_program(player: Player, rules_id: str) -> QuerySet[Participant]:
    """Ended matches for two, on the game's usual terms. One that was left is a loss."""
    return player.participations.exclude(result="").filter(
        match__kind__in=BY_PROGRAM,
        match__rules_id=rules_id,
        match__size=2,
        match__options={},
        match__target=RULESETS[rules_id].targets[0],
    )


def programs_level(player: Player, rules_id: str) -> Level | None:
    return _levels(played_by_program(player, rules_id)).get(rules_id)
