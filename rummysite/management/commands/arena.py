import json
from argparse import ArgumentParser, BooleanOptionalAction
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.arena import Bout, play_matches, win_interval
from games.bots.programs import Program
from games.bots.roster import BOTS
from games.rules.records import referee
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant
from rummysite.management.arguments import MOST_SECONDS, player_named, tidy_name, with_typed_options


def write_records(file: TextIO, bout: Bout, number: int, names: Sequence[str]) -> None:
    for record, places in bout.records:
        extras = {"result": referee(record), "names": [names[n] for n in places], "match": number}
        print(json.dumps(record.as_json() | extras), file=file)


class Command(BaseCommand):
    help = "Plays seeded matches between bots, with the seats rotated, and prints their win rates."
    requires_system_checks: Any = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "bots", nargs="+", type=tidy_name, help=f"one a seat: {', '.join(BOTS)} or exec:COMMAND"
        )
        parser.add_argument("--rules", type=str.lower, choices=RULESETS, default="gin")
        parser.add_argument("--matches", type=int, default=200)
        parser.add_argument("--target", type=int, help="by default the game's usual one")
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="a house rule or a match choice, such as jokers=true or deals=pool; repeatable",
        )
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
        parser.add_argument(
            "--paired",
            action=BooleanOptionalAction,
            help="play each match's deals from every seat; the default when a program plays",
        )
        parser.add_argument("--move-time", type=float, default=5, help="a program's, in seconds")
        parser.add_argument("--records", type=Path, help="a file to write every hand's record to")

    def handle(self, *args: Any, bots: list[str], matches: int, **options: Any) -> None:
        rules = with_typed_options(RULESETS[options["rules"]], options["option"])
        if options["target"] is None:
            options["target"] = rules.targets[0]
        if len(bots) not in rules.table_sizes:
            raise CommandError(f"{rules.name} is not played by {len(bots)}: name one bot a seat.")
        if min(matches, options["jobs"], options["target"]) < 1:
            raise CommandError("--matches, --jobs and --target must be 1 or more.")
        if not 0 < options["move_time"] <= MOST_SECONDS:
            raise CommandError(f"--move-time must be above 0, and at most {MOST_SECONDS}.")
        lineup = [player_named(bot, rules, options["move_time"]) for bot in bots]
        if options["paired"] is None:
            options["paired"] = any(isinstance(each, Program) for each in lineup)

        terms = {name: options[name] for name in ("target", "seed", "jobs", "paired")}
        played = play_matches(rules, lineup, matches, **terms)
        try:
            with options["records"].open("w") if options["records"] else nullcontext() as file:
                shown = tqdm(played, total=matches, unit="match", disable=None)
                bouts = [self._noted(bout, n, bots, file) for n, bout in enumerate(shown, 1)]
        except OSError as error:  # the file cannot be written, or a program cannot be started
            raise CommandError(str(error)) from None
        self._report(rules, bots, bouts)

    def _noted(self, bout: Bout, number: int, names: Sequence[str], file: TextIO | None) -> Bout:
        if file:
            write_records(file, bout, number, names)
        if bout.forfeit:
            place, cause = bout.forfeit
            with tqdm.external_write_mode():
                self.stdout.write(f"Match {number}: {names[place]} forfeits, as {cause}")
        return replace(bout, records=())

    def _report(self, rules: Variant, names: Sequence[str], bouts: Sequence[Bout]) -> None:
        matches, width = len(bouts), max(8, *map(len, names))
        hands, void = sum(bout.hands for bout in bouts), sum(bout.void for bout in bouts)
        self.stdout.write(
            f"{rules.name}: {matches:,} matches, {hands:,} hands, {void / hands:.1%} void"
        )
        forfeits = Counter(bout.forfeit[0] for bout in bouts if bout.forfeit)
        for place, name in enumerate(names):
            wins = sum(bout.winner in rules.side_of(place, len(names)) for bout in bouts)
            low, high = win_interval(wins, matches)
            lost = f"  {forfeits[place]:,} forfeited" if forfeits[place] else ""
            self.stdout.write(
                f"{name:{width}}{wins / matches:7.1%}  (95%: {low:.1%} to {high:.1%}){lost}"
            )
