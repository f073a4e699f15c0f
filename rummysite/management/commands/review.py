from argparse import ArgumentParser
from functools import partial
from typing import Any

from games.bots.common_claims import WITHOUT_A_REASON
from games.bots.review import review
from games.rules.errors import RulesError
from games.rules.records import Record
from games.rules.seats import HandSeat
from rummysite.management.records import RecordCommand


def reviewed(seat: int, record: Record) -> dict[str, object]:
    if not 0 <= seat < record.players:
        raise RulesError(f"--seat is a seat from 0 to {record.players - 1} in this hand.")
    if not record.final_state().result:
        raise RulesError("The hand is unfinished, so it cannot be reviewed.")
    found = review(record, HandSeat(seat))
    decisions = [
        each.as_json() | ({"claim": None} if isinstance(each.claim, WITHOUT_A_REASON) else {})
        for each in found.decisions
    ]
    return found.as_json() | {"decisions": decisions}


class Command(RecordCommand):
    help = "Reviews one seat's play in finished hand records, and prints one JSON review for each."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seat", type=int, default=0, help="counted from 0")
        parser.add_argument("file", help="one record a line; - is standard input")

    def handle(self, *args: Any, seat: int, file: str, **options: Any) -> None:
        self.answer_each(file, partial(reviewed, seat))
