import json
from argparse import ArgumentParser
from itertools import islice
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.puzzles.finding import puzzles
from games.bots.puzzles.terms import TERMS
from games.rules.rulesets import RULESETS


class Command(BaseCommand):
    help = "Finds puzzles, and prints each as an unfinished hand record with its solution."
    requires_system_checks: Any = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", type=str.lower, choices=TERMS, default="gin")
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, rules: str, count: int, seed: int, **options: Any) -> None:
        if count < 1:
            raise CommandError("--count must be 1 or more.")
        found = islice(puzzles(RULESETS[rules], seed), count)
        for puzzle in tqdm(found, total=count, unit="puzzle", disable=None):
            with tqdm.external_write_mode():
                self.stdout.write(json.dumps(puzzle.as_json()))
                self.stdout.flush()
