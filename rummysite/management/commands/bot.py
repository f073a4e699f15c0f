import os
import secrets
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from django.core.management import BaseCommand, CommandError

from games.api.client import ApiError, Client, random_cut
from games.bots.programs import Forfeit, Program
from games.rules.rulesets import RULESETS
from rummysite.management.arguments import MOST_SECONDS, player_named, tidy_name, with_typed_options

TOKEN = "RUMMY_TOKEN"
LOOPBACK = ("localhost", "127.0.0.1", "::1")
BETWEEN_LOOKS = 3  # seconds, while it waits for a challenge


def _client(site: str) -> Client:
    try:
        address = urlsplit(site := site.strip().rstrip("/"))
    except ValueError:
        raise CommandError("--site is no address.") from None
    if address.scheme != "https" and (address.scheme != "http" or address.hostname not in LOOPBACK):
        raise CommandError(
            "--site must begin with https://, or the token could be read on its way."
        )
    if not (token := os.environ.get(TOKEN, "").strip()):
        raise CommandError(f"Set {TOKEN} to a token with the scope play, made under Settings.")
    return Client(site, token)


def _challenges(client: Client) -> Iterator[dict[str, Any]]:
    while True:
        if waiting := client.ask("/challenges"):
            yield client.ask(f"/challenges/{waiting[-1]['id']}/accept", {"cut": random_cut()})
        else:
            time.sleep(BETWEEN_LOOKS)


def _against_bots(client: Client, terms: dict[str, Any]) -> Iterator[dict[str, Any]]:
    while True:
        cut = {"token": client.ask("/promises", {})["token"], "cut": random_cut()}
        yield client.ask("/tables", terms | cut | {"request_id": secrets.token_hex(8)})


class Command(BaseCommand):
    help = f"Plays your program on a site, through the API, with the token in {TOKEN}."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("program", type=tidy_name, metavar="exec:COMMAND")
        parser.add_argument("--site", required=True, help="such as https://rummy.example")
        parser.add_argument("--rules", type=str.lower, choices=RULESETS, default="gin")
        parser.add_argument("--opponent", help="one of the site's bots; by default the weakest")
        parser.add_argument("--players", type=int)
        parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
        parser.add_argument("--matches", type=int, default=1)
        parser.add_argument("--move-time", type=float, default=5, help="in seconds")
        parser.add_argument(
            "--challenges", action="store_true", help="as a bot account, play whoever challenges it"
        )

    def handle(self, *args: Any, program: str, site: str, matches: int, **options: Any) -> None:
        rules = with_typed_options(RULESETS[options["rules"]], options["option"])
        if matches < 1 or not 0 < options["move_time"] <= MOST_SECONDS:
            raise CommandError(f"--matches is 1 or more, and --move-time {MOST_SECONDS} at most.")
        if not isinstance(player := player_named(program, rules, options["move_time"]), Program):
            raise CommandError('Name a program, such as "exec:python3 bot.py".')
        client = _client(site)
        terms = {name: options[name] for name in ("rules", "opponent", "players")}
        terms["options"] = rules.options
        tables = _challenges(client) if options["challenges"] else _against_bots(client, terms)
        try:
            for table in islice(tables, matches):
                self._play(client, table, player)
        except (ApiError, Forfeit) as error:
            cause = f"The program failed: {error}" if isinstance(error, Forfeit) else error
            raise CommandError(cause) from None

    def _play(self, client: Client, table: dict[str, Any], program: Program) -> None:
        try:
            table = client.play_match(table, program)
        finally:  # An account may sit at only so many tables.
            client.ask(f"/tables/{table['id']}/leave", {})
        totals = ", ".join(f"{n} {t}" for n, t in zip(table["names"], table["totals"], strict=True))
        has_won = any({table["winner"], table["seat"]} <= set(side) for side in table["sides"])
        self.stdout.write(f"{'Won' if has_won else 'Lost'}: {totals}")
