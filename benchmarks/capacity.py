"""What a live move costs, and what happens past capacity: `python -m benchmarks.capacity`."""

import argparse
import asyncio
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import aiohttp
import uvloop

from benchmarks.load import fill, play
from tests.harness.players import Table, gathered
from tests.harness.servers import Site, hosted_site

MAX_VIEWS, MIN_KEPT = 10, 0.9
AT_ONCE, OVERLOAD, SPELLS = 8, 4, 3
VISITORS = 20  # a second


async def throughput(jobs: Sequence[Callable[[], Awaitable[object]]], seconds: float) -> float:
    """How many are done in a second, with each begun again as soon as it ends."""
    began, done = time.monotonic(), 0

    async def repeat(job: Callable[[], Awaitable[object]]) -> None:
        nonlocal done
        while time.monotonic() - began < seconds:
            await job()
            done += 1

    await asyncio.gather(*map(repeat, jobs))
    return done / (time.monotonic() - began)


async def new_visitors(site: Site, seconds: float) -> list[float]:
    """The wait of each who is told to try again."""
    waits = []

    async def visit(http: aiohttp.ClientSession) -> None:
        began = time.perf_counter()
        async with http.get("/") as answer:
            if answer.status == 503 and "Retry-After" in answer.headers:
                waits.append(1000 * (time.perf_counter() - began))

    jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(site.url, cookie_jar=jar) as http, asyncio.TaskGroup() as all_:
        for _ in range(int(seconds * VISITORS)):
            all_.create_task(visit(http))
            await asyncio.sleep(1 / VISITORS)
    return waits


async def overload(site: Site, tables: list[Table], seconds: float) -> float:
    """The share that is kept of the peak, which is taken before and after, as machines drift."""
    steps = [table.step for table in tables[:AT_ONCE]]
    before = await throughput(steps, seconds / 4)
    every = len(tables) / (OVERLOAD * before)
    spell, waits = await asyncio.gather(
        play(site, tables, every, seconds), new_visitors(site, seconds)
    )
    peak = (before + await throughput(steps, seconds / 4)) / 2
    print(f"{OVERLOAD}x a peak of {peak:.1f}: {spell}")
    print(f"  {len(waits)} of {seconds * VISITORS:.0f} new visitors got the busy page", end="")
    print(f", in a median of {statistics.median(waits):.0f} ms" if waits else "")
    return spell.made / peak


async def measure(site: Site, count: int, seconds: float) -> bool:
    async with gathered() as crowd:
        tables, _ = await fill(site, crowd, AT_ONCE)
        views = [partial(table.players[0].request, "/robots.txt") for table in tables]
        steps = [table.step for table in tables]
        await throughput(steps, 2)  # the first of everything is slow
        rounds = [
            (await throughput(views, seconds / 20), await throughput(steps, seconds / 10))
            for _ in range(10)
        ]
        trivial, peak = (statistics.fmean(each) for each in zip(*rounds, strict=True))
        print(f"{trivial:.0f} trivial views or {peak:.1f} live moves a second")
        print(f"a live move costs {trivial / peak:.1f} views (target: {MAX_VIEWS} or less)")

        tables += (await fill(site, crowd, count - AT_ONCE))[0]
        kept = statistics.fmean([await overload(site, tables, seconds) for _ in range(SPELLS)])
        print(f"{kept:.0%} of the peak is kept (target: {MIN_KEPT:.0%} or more)")
    [(timeouts,)] = site.query("SELECT sum(timeouts) FROM play_seat")
    print(f"turns lost on the clock: {timeouts}")
    return trivial / peak <= MAX_VIEWS and kept >= MIN_KEPT and not timeouts


def main() -> int:
    parser = argparse.ArgumentParser(description="Finds a site's capacity, and then exceeds it.")
    parser.add_argument("--tables", type=int, default=80)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--workers", type=int, default=1, help="more than one starts a Redis")
    asked = parser.parse_args()
    if asked.tables <= AT_ONCE or asked.seconds < 5:
        parser.error(f"it takes over {AT_ONCE} tables, and 5 seconds or more")
    with hosted_site(asked.workers) as (site, _, _):
        met = uvloop.run(measure(site, asked.tables, asked.seconds))
        print(site.complaints(), end="")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
