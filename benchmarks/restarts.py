"""Two sites behind nginx, restarted in turn during play: `python -m benchmarks.restarts`."""

import argparse
import asyncio
import ssl
import sys
import time
from collections.abc import Callable
from datetime import datetime
from typing import Any

from tests.harness.faults import audit
from tests.harness.nginx import nginx_before
from tests.harness.players import Crowd, Player, Screen, Table, gathered
from tests.harness.servers import Site, hosted_site

SECRETS = {"RUMMY_SECRET_KEY": "shared " * 10, "RUMMY_DAILY_SECRET": "also shared " * 5}
SWISS = {"name": "Trial", "rules": "arcade", "format": "swiss", "rounds": 1, "hands": 6}
CLOCK = "120"


async def rated_table(crowd: Crowd, host: Player, guest: Player) -> Table:
    await host.open_table(company="friends", clock=CLOCK, rated="on")
    await guest.sit_at(host.path)
    await host.act("start")
    return Table(crowd.tally, host, guest)


async def tournament_tables(crowd: Crowd, players: list[Player]) -> list[Table]:
    organiser = players[0]
    await organiser.request("/tournaments/new/", SWISS | {"clock": CLOCK})
    event = organiser.path
    for player in players:
        await player.request(f"{event}join/", {})
    await organiser.request(f"{event}start/", {})
    seated: dict[str, list[Player]] = {}
    for player in players:
        page = Screen(await player.request(event))
        player.path = page.find(r'id="your-table".*?href="(.*?)"')
        seated.setdefault(player.path, []).append(player)
    return [Table(crowd.tally, *pair) for pair in seated.values()]


def deadline_at(site: Site, table: Table) -> datetime:
    slug = table.players[0].path.split("/")[2]
    query = f"""SELECT deadline FROM play_match JOIN play_table t ON t.id = table_id
        WHERE current AND t.slug = '{slug}'"""
    deadline: datetime = site.query(query)[0][0]
    return deadline


async def play_on(table: Table) -> None:
    while True:
        await table.step()
        await asyncio.sleep(1)


async def restart(site: Site, end: Callable[[], None], thinking: list[Table]) -> float:
    """Gives the most seconds that a running clock gained or lost."""
    for table in thinking:
        await table.move()
    before = [deadline_at(site, table) for table in thinking]
    await asyncio.to_thread(end)
    await asyncio.to_thread(site.start)
    await asyncio.sleep(3)
    after = [deadline_at(site, table) for table in thinking]
    return max(abs(new - old).total_seconds() for old, new in zip(before, after, strict=True))


async def trial(sites: list[Site], url: str, trust: ssl.SSLContext, rounds: int) -> list[str]:
    problems = []
    async with gathered() as crowd:
        people = [crowd.new_player(url, ssl=trust) for _ in range(8)]
        for number, person in enumerate(people):
            await person.sign_up(f"Player{number}")
        rated = [await rated_table(crowd, *people[first : first + 2]) for first in (0, 2)]
        swiss = await tournament_tables(crowd, people[4:])
        for table in rated + swiss:
            await crowd.connect(table)
        # At one table of each kind a player thinks through each restart, and the other plays on.
        for table in (rated[0], swiss[0]):
            crowd.spawn(play_on(table))
        for turn in range(2 * rounds):
            site, began = sites[turn % 2], time.monotonic()
            end = site.kill if turn // 2 % 2 else site.stop
            shift = await restart(site, end, [rated[1], swiss[1]])
            took = time.monotonic() - began
            print(f"site {turn % 2 + 1}, {end.__name__}: {took:.1f} s; clocks moved {shift:.2f} s")
            problems += ["A clock was reset or robbed."] * bool(shift)
        print(f"slowest move to the other screen: {max(crowd.tally.delays):.1f} s")
        print(f"retried: {dict(crowd.tally.errors)}")
    problems += ["Someone timed out."] * bool(
        site.query("SELECT FROM play_seat WHERE timeouts > 0")
    )
    return problems + audit(site, crowd)


def main() -> int:
    parser = argparse.ArgumentParser(description="Restarts two sites in turn during play.")
    parser.add_argument("--rounds", type=int, choices=(1, 2, 3), default=2)
    rounds = parser.parse_args().rounds
    settings: dict[str, Any] = SECRETS | {"RUMMY_PROXIES": "127.0.0.1"}
    with hosted_site(redis=True, **settings) as (first, _, _):
        second = Site(first.folder.with_name("second"))
        second.environment = first.environment | {"RUMMY_DATA_DIR": str(second.folder)}
        nginx, trust = nginx_before([first, second], first.folder.with_name("nginx"))
        with second, nginx:
            url = f"https://127.0.0.1:{nginx.port}"
            problems = asyncio.run(trial([first, second], url, trust, rounds))
    print(*problems or ["Nothing was lost."], sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
