"""A solo player's level: a rating against the bots, whose own are fixed. It is never stored."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from games.play.models import Showing
from games.play.policies import POLICIES
from games.players.models import Player
from games.ratings.skill import SYSTEM, Skill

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


def levels_of(player: Player) -> dict[str, Level]:
    """By game, from finished matches for two that had no hint and no house rule."""
    played = player.participations.filter(
        showing__in=[Showing.WON, Showing.LOST],
        match__kind__in=[kind for kind, policy in POLICIES.items() if policy.ranked],
        match__ranked=True,
        match__size=2,
    )
    latest = played.order_by("-match__ended_at")[:LATEST]
    levels: dict[str, Level] = defaultdict(Level)
    for game, bot, showing in list(latest.values_list("match__rules_id", "match__bot", "showing"))[
        ::-1
    ]:
        if rating := BOT_RATINGS.get(game, {}).get(bot):
            both = [levels[game].skill, Skill(rating, BOT_SIGMA)]
            own, _ = SYSTEM.after_match(both, [1, 2] if showing == Showing.WON else [2, 1])
            levels[game] = Level(own, levels[game].matches + 1)
    return dict(levels)
