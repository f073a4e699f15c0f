"""Who can be played against, and in which games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from games.bots import house
from games.rules.moves import Move
from games.rules.views import View


@dataclass(frozen=True)
class Bot:
    id: str
    name: str
    about: str
    strategies: Mapping[str, Callable[[Any], Move]]  # by rule set

    def play(self, view: View) -> Move:
        """The move for the view's seat. The same view always gives the same move."""
        return self.strategies[view.rules.id](view)


# Weakest first: a game's first bot is its default.
BOTS = {
    bot.id: bot
    for bot in (Bot("house", "The House", "Steady and predictable.", {"arcade": house.play}),)
}


def bots_for(rules_id: str) -> list[Bot]:
    return [bot for bot in BOTS.values() if rules_id in bot.strategies]
