"""Who can be played against, and in which games."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.bots import house
from games.bots.arena import Strategy
from games.bots.classic import casual as classic_casual
from games.bots.classic import club as classic_club
from games.bots.classic import expert as classic_expert
from games.bots.gin import casual, club, expert
from games.bots.gin.master import player as master
from games.bots.indian import casual as indian_casual
from games.bots.indian import club as indian_club
from games.bots.indian import expert as indian_expert
from games.bots.rummy500 import casual as rummy500_casual
from games.bots.rummy500 import club as rummy500_club
from games.bots.rummy500 import expert as rummy500_expert
from games.rules.gin.variant import GinRules
from games.rules.moves import Move
from games.rules.rulesets import RULESETS
from games.rules.seat_view import SeatView
from games.rules.wording import ENGLISH, Translator, gettext_noop


@dataclass(frozen=True)
class Bot:
    id: str
    name: str
    about: str
    strategies: Mapping[str, Strategy]  # by rule set
    # A bot that has one thinks outside requests. This other plays where a move cannot wait.
    deputy: str = ""

    def play(self, view: SeatView) -> Move:
        """The move for the view's seat. The same view always gives the same move."""
        return self.strategies[view.rules.id](view)


def _by_family(**families: Strategy) -> dict[str, Strategy]:
    playable = (rules for rules in RULESETS.values() if rules.family in families)
    return {rules.id: families[rules.family] for rules in playable}


def _in_gin(strategy: Strategy, *, knocks_by_discarding: bool) -> dict[str, Strategy]:
    """For the simple gin players, each of which knows only one way to knock."""
    return {
        rules.id: strategy
        for rules in RULESETS.values()
        if isinstance(rules, GinRules) and rules.knocks_by_discarding == knocks_by_discarding
    }


_GEMS = (
    gettext_noop("Topaz"),
    gettext_noop("Ruby"),
    gettext_noop("Jade"),
    gettext_noop("Onyx"),
    gettext_noop("Pearl"),
    gettext_noop("Amber"),
)

# Weakest first: a game's first bot is its default.
BOTS = {
    bot.id: bot
    for bot in (
        Bot(
            "house",
            gettext_noop("The House"),
            gettext_noop("Steady and predictable."),
            _in_gin(house.play, knocks_by_discarding=False),
        ),
        Bot(
            "casual",
            gettext_noop("Casual"),
            gettext_noop("Minds its own hand, and ends it when it can."),
            _in_gin(casual.play, knocks_by_discarding=True)
            | _by_family(
                classic=classic_casual.play,
                rummy500=rummy500_casual.play,
                indian=indian_casual.play,
            ),
        ),
        Bot(
            "club",
            gettext_noop("Club"),
            gettext_noop("Counts the cards, and knows when to wait."),
            _by_family(
                gin=club.play,
                classic=classic_club.play,
                rummy500=rummy500_club.play,
                indian=indian_club.play,
            ),
        ),
        Bot(
            "expert",
            gettext_noop("Expert"),
            gettext_noop("Reads your hand from your moves. It never peeks."),
            _by_family(
                gin=expert.play,
                classic=classic_expert.play,
                rummy500=rummy500_expert.play,
                indian=indian_expert.play,
            ),
        ),
        Bot(
            "master",
            gettext_noop("Master"),
            gettext_noop("Our strongest. It judges how near you are to a knock."),
            _by_family(gin=master.play),
            deputy="expert",
        ),
    )
}


def bots_for(rules_id: str) -> list[Bot]:
    return [bot for bot in BOTS.values() if rules_id in bot.strategies]


def seat_name(bot_id: str, seat: int, players: int, words: Translator = ENGLISH) -> str:
    """Where there can be several of one bot, each also gets the name of a gem."""
    name = words.gettext(BOTS[bot_id].name)
    if players == 2:
        return name
    return words.gettext("%(bot)s %(gem)s") % {"bot": name, "gem": words.gettext(_GEMS[seat])}
