"""Who can be played against, and in which games."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from games.bots import house
from games.bots.classic import casual as classic_casual
from games.bots.classic import club as classic_club
from games.bots.classic import expert as classic_expert
from games.bots.gin import casual, club, expert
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


_GIN_GAMES = ("arcade", "gin", "oklahoma")
_GEMS = ("Topaz", "Ruby", "Jade", "Onyx", "Pearl", "Amber")

# Weakest first: a game's first bot is its default.
BOTS = {
    bot.id: bot
    for bot in (
        Bot("house", "The House", "Steady and predictable.", {"arcade": house.play}),
        Bot(
            "casual",
            "Casual",
            "Minds its own hand, and ends it when it can.",
            {"gin": casual.play, "oklahoma": casual.play, "classic": classic_casual.play},
        ),
        Bot(
            "club",
            "Club",
            "Counts the cards, and knows when to wait.",
            dict.fromkeys(_GIN_GAMES, club.play) | {"classic": classic_club.play},
        ),
        Bot(
            "expert",
            "Expert",
            "Reads your hand from your moves. It never peeks.",
            dict.fromkeys(_GIN_GAMES, expert.play) | {"classic": classic_expert.play},
        ),
    )
}


def bots_for(rules_id: str) -> list[Bot]:
    return [bot for bot in BOTS.values() if rules_id in bot.strategies]


def seat_name(bot_id: str, seat: int, players: int) -> str:
    """Where there can be several of one bot, each also gets the name of a gem."""
    name = BOTS[bot_id].name
    return name if players == 2 else f"{name} {_GEMS[seat]}"
