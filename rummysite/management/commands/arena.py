from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.arena import play_matches, win_interval
from games.bots.roster import BOTS
from games.rules.errors import Malformed
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant


def with_typed_options(rules: Variant, typed: list[str]) -> Variant:
    for text in typed:
        name, equals, value = text.lower().partition("=")
        if not equals:
            raise CommandError(f"Write an option as NAME=VALUE, not {text!r}.")
        try:
            option = rules.option(name.strip().replace("-", "_"))
            rules = rules.with_options({option.name: option.parse(value)})
        except Malformed as error:
            raise CommandError(str(error)) from None
    return rules


class Command(BaseCommand):
    help = "Plays seeded matches between bots, with the seats rotated, and prints their win rates."
    requires_system_checks: Any = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("bots", nargs="+", type=str.lower, choices=BOTS, help="one a seat")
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

    def handle(self, *args: Any, bots: list[str], matches: int, **options: Any) -> None:
        rules = with_typed_options(RULESETS[options["rules"]], options["option"])
        if options["target"] is None:
            options["target"] = rules.targets[0]
        if len(bots) not in rules.table_sizes:
            raise CommandError(f"{rules.name} is not played by {len(bots)}: name one bot a seat.")
        if min(matches, options["jobs"], options["target"]) < 1:
            raise CommandError("--matches, --jobs and --target must be 1 or more.")
        for bot in bots:
            if rules.id not in BOTS[bot].strategies:
                raise CommandError(f"The bot {bot} does not play {rules.name}.")

        lineup = [BOTS[bot].strategies[rules.id] for bot in bots]
        terms = {name: options[name] for name in ("target", "seed", "jobs")}
        played = play_matches(rules, lineup, matches, **terms)
        bouts = list(tqdm(played, total=matches, unit="match", disable=None))

        hands, void = sum(bout.hands for bout in bouts), sum(bout.void for bout in bouts)
        self.stdout.write(
            f"{rules.name}: {matches:,} matches, {hands:,} hands, {void / hands:.1%} void"
        )
        for place, bot in enumerate(bots):
            wins = sum(bout.winner == place for bout in bouts)
            low, high = win_interval(wins, matches)
            self.stdout.write(f"{bot:8}{wins / matches:7.1%}  (95%: {low:.1%} to {high:.1%})")
