"""Each game's strongest bot's statistics, to set beside a player's."""

import json
from functools import cache
from pathlib import Path

from games.bots.statistics import Counts

# By game, number of players and opponent. `training.yardsticks` writes it.
YARDSTICKS_FILE = Path(__file__).with_name("yardsticks.json")
USUAL_OPPONENT = "club"


@cache
def _yardsticks() -> dict[str, dict[str, dict[str, Counts]]]:
    found: dict[str, dict[str, dict[str, Counts]]] = json.loads(YARDSTICKS_FILE.read_text())
    return found


def yardstick(rules_id: str, players: int, opponent: str) -> tuple[str, Counts]:
    """The bot that it played against, which is the one asked for if it can be, and its counts."""
    known = _yardsticks()[rules_id][str(players)]
    met = opponent if opponent in known else USUAL_OPPONENT
    return met, known[met]
