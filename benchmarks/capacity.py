"""What a live move costs, and what happens past capacity: `python -m benchmarks.capacity`."""

import argparse
import asyncio
import statistics
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import aiohttp
import uvloop

from benchmarks.load import fill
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


async def at_a_fixed_rate(idle: deque[Table], rate: float, seconds: float) -> tuple[float, float]:
    """Sends a move every 1/rate seconds, answered or not. Gives the rates offered and made.

    A table has one move on its way at most, so each goes to the table that has been idle longest.
    """

    async def move(table: Table) -> None:
        await table.step()
        idle.append(table)

    began, sent = time.monotonic(), 0
    async with asyncio.TaskGroup() as moves:
        for number in range(int(rate * seconds)):
            await asyncio.sleep(began + number / rate - time.monotonic())
            if idle:
                moves.create_task(move(idle.popleft()))
                sent += 1
        offered = sent / (time.monotonic() - began)
    return offered, sent / (time.monotonic() - began)


async def overload(site: Site, idle: deque[Table], seconds: float) -> tuple[float, float]:
    """As multiples of the peak, what was offered and what was made.

    The peak is taken before and after, as machines drift.
    """
    before = await throughput([idle[n].step for n in range(AT_ONCE)], seconds / 2)
    delays = idle[0].tally.delays
    delays.clear()
    (offered, made), waits = await asyncio.gather(
        at_a_fixed_rate(idle, OVERLOAD * before, seconds), new_visitors(site, seconds)
    )
    wait = statistics.median(delays)
    peak = (before + await throughput([idle[n].step for n in range(AT_ONCE)], seconds / 2)) / 2
    print(f"a peak of {peak:.1f}: {offered:.0f} offered, {made:.1f} made, waits of {wait:.1f} s")
    print(f"  {len(waits)} of {seconds * VISITORS:.0f} new visitors got the busy page", end="")
    print(f", in a median of {statistics.median(waits):.0f} ms" if waits else "")
    return offered / before, made / peak


async def measure(site: Site, seconds: float) -> bool:
    async with gathered() as crowd:
        tables, _ = await fill(site, crowd, AT_ONCE)
        views = [partial(table.players[0].request, "/robots.txt") for table in tables]
        steps = [table.step for table in tables]
        await throughput(steps, 2)  # the first of everything is slow
        rounds = [(await throughput(views, 1), await throughput(steps, 2)) for _ in range(10)]
        trivial, peak = (statistics.fmean(each) for each in zip(*rounds, strict=True))
        print(f"{trivial:.0f} trivial views or {peak:.1f} live moves a second")
        print(f"a live move costs {trivial / peak:.1f} views (target: {MAX_VIEWS} or less)")

        # Enough for every move that is still waiting when a spell ends.
        tables += (await fill(site, crowd, int(OVERLOAD * peak * seconds)))[0]
        idle = deque(tables)
        spells = [await overload(site, idle, seconds) for _ in range(SPELLS)]
        offered, kept = (statistics.fmean(each) for each in zip(*spells, strict=True))
        print(f"{offered:.1f} times the peak was offered (target: {OVERLOAD})")
        print(f"{kept:.0%} of the peak is kept (target: {MIN_KEPT:.0%} or more)")
    [(timeouts,)] = site.query("SELECT sum(timeouts) FROM play_seat")
    print(f"turns lost on the clock: {timeouts}")
    withstood = offered >= 0.95 * OVERLOAD and kept >= MIN_KEPT and not timeouts
    return trivial / peak <= MAX_VIEWS and withstood


def main() -> int:
    parser = argparse.ArgumentParser(description="Finds a site's capacity, and then exceeds it.")
    parser.add_argument("--seconds", type=float, default=3, help="of each spell of overload")
    parser.add_argument("--workers", type=int, default=1, help="more than one starts a Redis")
    asked = parser.parse_args()
    if asked.seconds < 2:
        parser.error("a spell takes 2 seconds or more")
    with hosted_site(asked.workers) as (site, _, _):
        met = uvloop.run(measure(site, asked.seconds))
        print(site.complaints(), end="")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
