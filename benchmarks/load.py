"""A busy site beside an idle one: `python -m benchmarks.load`. It starts its own servers."""

import argparse
import asyncio
import random
import statistics
import sys
import time
from dataclasses import dataclass
from functools import partial

import uvloop
from tqdm import tqdm

from tests.harness.players import Crowd, Table, gathered
from tests.harness.servers import Site, hosted_site

MAX_SLOWDOWN, MAX_SOCKET_KB = 10, 100
MAX_GROWTH = 0.005  # of memory over the run's second half, as the first fills bounded caches


@dataclass(frozen=True)
class Spell:
    """Some seconds of play at one pace."""

    offered: float  # moves a second
    made: float
    requests: float
    median: float  # ms from a move to the other screen
    p95: float
    errors: int
    cores: float  # that the site's processes took, PostgreSQL's aside

    def __str__(self) -> str:
        return (
            f"{self.offered:4.0f} moves/s offered, {self.made:5.1f} made, "
            f"{self.requests:4.0f} requests/s, {self.cores:.2f} cores; "
            f"median {self.median:6.1f} ms, p95 {self.p95:6.1f} ms; {self.errors} errors"
        )


async def keep_pace(table: Table, every: float, end: float) -> None:
    """Moves come `every` seconds apart, give or take half, but never two at once."""
    due = time.monotonic() + random.uniform(0, every)
    while max(due, time.monotonic()) < end:
        await asyncio.sleep(due - time.monotonic())
        await table.step()
        due += every * random.uniform(0.5, 1.5)


async def play(site: Site, tables: list[Table], every: float, seconds: float) -> Spell:
    tally = tables[0].tally
    tally.delays.clear()
    errors, requests, cpu = tally.errors.total(), tally.requests, site.cpu_seconds()
    began = time.monotonic()
    paces = (keep_pace(table, every, began + seconds) for table in tables)
    await asyncio.gather(asyncio.sleep(seconds), *paces)
    took = time.monotonic() - began
    cuts = statistics.quantiles(tally.delays, n=20, method="inclusive")
    return Spell(
        offered=len(tables) / every,
        made=len(tally.delays) / took,
        requests=(tally.requests - requests) / took,
        median=1000 * cuts[9],
        p95=1000 * cuts[18],
        errors=tally.errors.total() - errors,
        cores=(site.cpu_seconds() - cpu) / took,
    )


async def fill(site: Site, crowd: Crowd, count: int) -> tuple[list[Table], float]:
    """That many live tables, and the KB that each of their idle sockets takes."""
    progress = partial(tqdm, unit="table", disable=None, leave=False)
    tables = [await crowd.live_table(site.url) for _ in progress(range(count), desc="dealing")]
    before = site.megabytes()
    for table in progress(tables, desc="connecting"):
        await crowd.connect(table)
    return tables, 1000 * (site.megabytes() - before) / (2 * count)


async def watch_memory(site: Site, every: float, readings: list[float]) -> None:
    while True:
        readings.append(site.megabytes())
        await asyncio.sleep(every)


async def measure(site: Site, options: argparse.Namespace) -> bool:
    """Prints each figure, and says whether the targets were met."""
    async with gathered() as crowd:
        alone = await crowd.live_table(site.url)
        await crowd.connect(alone)
        await play(site, [alone], 0.01, 2)  # the first of everything is slow
        idle = await play(site, [alone], 0.1, options.seconds / 10)
        print(f"idle: {idle}")

        tables, socket_kb = await fill(site, crowd, options.tables - 1)
        tables.append(alone)
        print(f"{len(tables)} tables, {2 * len(tables)} sockets: {socket_kb:.0f} KB an idle socket")
        readings: list[float] = []
        crowd.spawn(watch_memory(site, (options.seconds - 0.5) / 10, readings))
        busy = await play(site, tables, options.every, options.seconds)
        print(f"busy: {busy}")
        print("memory through the run, MB:", *(f"{reading:.1f}" for reading in readings))
        growth = readings[-1] / readings[len(readings) // 2] - 1
        print(f"gained in the second half: {growth:.2%} (target: {MAX_GROWTH:.1%} or less)")
        slowdown = busy.p95 / idle.p95
        print(f"ratio {slowdown:.1f} (target: {MAX_SLOWDOWN} or less)")

        for pace in options.faster:
            spell = await play(site, tables, options.every / pace, options.seconds / 10)
            print(f"{pace:3g}x: {spell}")
        errors = dict(crowd.tally.errors)
        print(f"errors in all: {errors or 'none'}")
    lean = socket_kb < MAX_SOCKET_KB and growth <= MAX_GROWTH
    return not errors and slowdown <= MAX_SLOWDOWN and lean


def main() -> int:
    parser = argparse.ArgumentParser(description="Loads a site with live tables, on loopback.")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--every", type=float, default=10, help="seconds between a table's moves")
    parser.add_argument("--faster", type=float, nargs="*", default=[1.5, 2, 3, 4, 8])
    parser.add_argument("--workers", type=int, default=1, help="more than one starts a Redis")
    options = parser.parse_args()
    if options.tables < 2 or options.seconds < 10 or min([options.every, *options.faster]) <= 0:
        parser.error("it takes 2 tables, 10 seconds and paces above 0, at least")

    with hosted_site(options.workers) as (site, _, _):
        met = uvloop.run(measure(site, options))
        print(site.complaints(), end="")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
