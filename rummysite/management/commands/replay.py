from argparse import ArgumentParser
from typing import Any

from games.rules.records import referee
from rummysite.management.records import RecordCommand


class Command(RecordCommand):
    help = "Referees hand records, and prints one JSON result for each."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="one record a line; - is standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        self.answer_each(file, referee)
