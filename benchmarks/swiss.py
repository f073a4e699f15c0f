"""Pairing and seating a full Swiss, on a real server: `python -m benchmarks.swiss`."""

import argparse
import random
import sys
import time
from dataclasses import replace

from benchmarks.moves import Player
from benchmarks.timing import Stopwatch
from games.tournaments.pairing import Contender, pair
from tests.harness.players import Screen
from tests.harness.servers import Site, hosted_site, wait_until

MAX_MOVE_REQUESTS = 100
PASSWORD = "a good long passphrase"


def field_before(round_number: int, players: int, rng: random.Random) -> list[Contender]:
    field = {number: Contender(number) for number in range(players)}
    for _ in range(round_number - 1):
        for pairing in pair(list(field.values()), 0, rng) or ():
            winner = rng.choice(pairing)
            for own, other, lead in ((*pairing, 1), (*pairing[::-1], -1)):
                was = field[own]
                score, met = was.score + (own == winner), was.met | {other}
                field[own] = replace(was, score=score, met=met, leads=was.leads + lead)
    return list(field.values())


def start_a_round(site: Site, players: int) -> tuple[float, int]:
    """The seconds that it takes, and how many players then hold cards at a table of two."""
    organiser = Stopwatch(site)
    organiser.fetch("/accounts/signup/")
    account: dict[str, object] = {"username": "Olive", "password1": PASSWORD, "password2": PASSWORD}
    organiser.fetch("/accounts/signup/", account)
    terms: dict[str, object] = {"name": "Full", "rules": "gin", "format": "swiss", "rounds": 7}
    organiser.fetch("/tournaments/new/", terms)
    url, crowd = organiser.location, [Stopwatch(site) for _ in range(players)]
    for each in crowd:
        each.fetch(url)
        each.fetch(f"{url}join/", {})
    for each in (organiser, *crowd):
        each.connection.close()  # the server drops idle ones. It opens again when needed.
    began = time.perf_counter()
    organiser.fetch(f"{url}start/", {})
    wait_until(lambda: not site.query("SELECT FROM tournaments_game WHERE match_id IS NULL"))
    seconds, tables = time.perf_counter() - began, []
    for each in crowd:
        table = Screen(each.fetch(url)).find(r'id="your-table".*?href="(.*?)"')
        tables += [table] if table and 'id="hand"' in each.fetch(table) else []
    return seconds, sum(tables.count(table) == 2 for table in tables)


def main() -> int:
    parser = argparse.ArgumentParser(description="Times a full Swiss's pairing and seating.")
    parser.add_argument("--tables", type=int, default=128)
    players = 2 * parser.parse_args().tables
    with hosted_site() as (site, _, _):
        move = Player(site).play(200)["move"]
        seconds, seated = start_a_round(site, players)
    rng = random.Random(2026)
    field, began = field_before(7, players, rng), time.perf_counter()
    pair(field, 0, rng)
    took = 1000 * (time.perf_counter() - began)
    print(f"pairing round 7: {took:.0f} ms, or {took / move:.1f} move requests of {move:.1f} ms")
    print(f"starting a round: {seconds:.1f} s, with {seated} of {players} players at their tables")
    return 0 if took / move < MAX_MOVE_REQUESTS and seated == players else 1


if __name__ == "__main__":
    sys.exit(main())
