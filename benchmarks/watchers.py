"""What a crowd of watchers costs the players: `python -m benchmarks.watchers`."""

import argparse
import asyncio
import multiprocessing
import sys
import time
from multiprocessing.synchronize import Event

import uvloop

from benchmarks.load import play
from tests.harness.players import Table, gathered, until
from tests.harness.servers import PATIENCE, Site, hosted_site

MAX_SLOWDOWN = 2
EVERY = 1.5  # seconds between a table's moves, which is brisk


async def watch(url: str, path: str, count: int, seated: Event, done: Event) -> None:
    async with gathered() as crowd:
        watchers = await crowd.watchers_of(url, path, count)
        seated.set()
        await asyncio.to_thread(done.wait)
        began = time.monotonic()
        await watchers[0].refresh()
        last = watchers[0].screen.version
        await until(lambda: all(each.screen.version >= last for each in watchers))
        print(f"all {count} watchers saw the last move within {time.monotonic() - began:.1f} s")
        print(f"their errors: {dict(crowd.tally.errors) or 'none'}")


def watch_apart(url: str, path: str, count: int, seated: Event, done: Event) -> None:
    """In a process of its own, so that the crowd's work does not slow the stopwatch."""
    uvloop.run(watch(url, path, count, seated, done))


async def medians(site: Site, tables: list[Table], seconds: float) -> list[float]:
    spells = await asyncio.gather(*(play(site, [table], EVERY, seconds) for table in tables))
    for name, spell in zip(("watched", "other"), spells, strict=True):
        print(f"  {name:7} table: median {spell.median:.0f} ms, p95 {spell.p95:.0f} ms")
    return [spell.median for spell in spells]


async def measure(site: Site, count: int, seconds: float) -> bool:
    async with gathered() as one, gathered() as another:
        tables = [await crowd.live_table(site.url) for crowd in (one, another)]
        for table in tables:
            await one.connect(table)
            await play(site, [table], 0.05, 1)  # the first of everything is slow
        print("no watchers:")
        before = await medians(site, tables, seconds)
        spawning = multiprocessing.get_context("spawn")
        seated, done = spawning.Event(), spawning.Event()
        mover = tables[0].players[0]
        arguments = (site.url, mover.path, count, seated, done)
        watchers = spawning.Process(target=watch_apart, args=arguments)
        watchers.start()
        try:
            await asyncio.to_thread(seated.wait, PATIENCE)
            print(f"{count} watchers:")
            after = await medians(site, tables, seconds)
        finally:
            done.set()
            await asyncio.to_thread(watchers.join)
    ratios = [new / old for old, new in zip(before, after, strict=True)]
    print("ratios {:.2f} and {:.2f} (target: {} or less)".format(*ratios, MAX_SLOWDOWN))
    return max(ratios) <= MAX_SLOWDOWN and watchers.exitcode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description="Times two tables while a crowd watches one.")
    parser.add_argument("--watchers", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=45)
    asked = parser.parse_args()
    with hosted_site() as (site, _, _):
        met = uvloop.run(measure(site, asked.watchers, asked.seconds))
        print(site.complaints(), end="")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
