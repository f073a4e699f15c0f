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
    as_opponent: str  # after "against"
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
            gettext_noop("the House"),
            gettext_noop("Easy. It is steady and predictable."),
        ),
        Bot(
            "casual",
            gettext_noop("Casual"),
            gettext_noop("the Casual bot"),
            gettext_noop("Easy. It minds its own hand, and ends it when it can."),
        ),
        Bot(
            "club",
            gettext_noop("Regular"),
            gettext_noop("the Regular bot"),
            gettext_noop("Medium. It counts the cards, and knows when to wait."),
        ),
        Bot(
            "expert",
            gettext_noop("Expert"),
            gettext_noop("the Expert bot"),
            gettext_noop("Hard. It works out your hand from your moves, and never peeks."),
        ),
        Bot(
            "master",
            gettext_noop("Master"),
            gettext_noop("the Master bot"),
            gettext_noop("Our strongest. It judges how near you are to a knock."),
            stand_in_bot="expert",
        ),
    )
}


def bots_for(rules_id: str) -> list[Bot]:
    rules = RULESETS[rules_id]
    return [bot for bot in BOTS.values() if bot.id in bot_family_of(rules).players_of(rules)]


def short_seat_name(bot_id: str, seat: int, players: int, words: Translator = ENGLISH) -> str:
    """What tells one bot from the others at its table."""
    return words.gettext(BOTS[bot_id].name if players == 2 else _GEMS[seat])


def seat_name(bot_id: str, seat: int, players: int, words: Translator = ENGLISH) -> str:
    """Where there can be several of one bot, each also gets the name of a gem."""
    name = words.gettext(BOTS[bot_id].name)
    if players == 2:
        return name
    return words.gettext("%(bot)s %(gem)s") % {"bot": name, "gem": words.gettext(_GEMS[seat])}
