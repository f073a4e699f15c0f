from argparse import ArgumentParser
from functools import partial
from typing import Any

from games.bots.families import bot_family_of
from games.bots.roster import BOTS, Bot
from games.rules.errors import RulesError
from games.rules.records import Record
from rummysite.management.records import RecordCommand


def advise(bot: Bot, record: Record) -> dict[str, object]:
    if bot.id not in bot_family_of(record.rules).players_of(record.rules):
        raise RulesError(f"The bot {bot.id} does not play {record.rules.name}.")
    state = record.final_state()
    if state.result:
        raise RulesError("The hand is over, so there is no move to make.")
    return {"move": str(bot.play(record.view(state, state.to_move)))}


class Command(RecordCommand):
    help = "Prints a bot's move for each unfinished hand record on standard input."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bot", required=True, type=str.lower, choices=BOTS)

    def handle(self, *args: Any, bot: str, **options: Any) -> None:
        self.answer_each("-", partial(advise, BOTS[bot]))
