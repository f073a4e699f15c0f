"""Who can be played against, and in which games."""

from dataclasses import dataclass

from games.bots.families import bot_family_of
from games.rules.moves import Move
from games.rules.rulesets import RULESETS
from games.rules.seat_view import SeatView
from games.rules.wording import ENGLISH, Translator, gettext_noop


@dataclass(frozen=True)
class Bot:
    id: str
    name: str
    about: str
    # If this is set, the bot thinks in a job, and the one named plays where a move cannot wait.
    stand_in_bot: str = ""

    def play(self, view: SeatView) -> Move:
        """The move for the view's seat. The same view always gives the same move."""
        return bot_family_of(view.rules).players_of(view.rules)[self.id](view)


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
        ),
        Bot(
            "casual",
            gettext_noop("Casual"),
            gettext_noop("Minds its own hand, and ends it when it can."),
        ),
        Bot(
            "club",
            gettext_noop("Club"),
            gettext_noop("Counts the cards, and knows when to wait."),
        ),
        Bot(
            "expert",
            gettext_noop("Expert"),
            gettext_noop("Reads your hand from your moves. It never peeks."),
        ),
        Bot(
            "master",
            gettext_noop("Master"),
            gettext_noop("Our strongest. It judges how near you are to a knock."),
            stand_in_bot="expert",
        ),
    )
}


def bots_for(rules_id: str) -> list[Bot]:
    rules = RULESETS[rules_id]
    return [bot for bot in BOTS.values() if bot.id in bot_family_of(rules).players_of(rules)]


def seat_name(bot_id: str, seat: int, players: int, words: Translator = ENGLISH) -> str:
    """Where there can be several of one bot, each also gets the name of a gem."""
    name = words.gettext(BOTS[bot_id].name)
    if players == 2:
        return name
    return words.gettext("%(bot)s %(gem)s") % {"bot": name, "gem": words.gettext(_GEMS[seat])}
