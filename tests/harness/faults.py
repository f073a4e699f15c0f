"""Breaks things during play, and checks that nothing is lost."""

import asyncio
import random
import time
from collections.abc import Callable
from functools import partial

from tests.harness.players import Crowd, Table, gathered, until
from tests.harness.servers import Postgres, Redis, Site, hosted_site

PROMPT = 4  # seconds within which a page must say that the database is away

_MOVES = """
    SELECT t.slug, h.number, m.number, m.notation FROM play_move m
    JOIN play_hand h ON h.id = m.hand_id JOIN play_table t ON t.id = h.table_id
"""
_WINS_AND_SCORES = """
    SELECT (SELECT count(*) FROM play_hand WHERE ranked AND winner = 0),
        (SELECT count(*) FROM leaderboard_score)
"""


async def keep_playing(table: Table) -> None:
    while True:
        await table.step()
        await asyncio.sleep(random.uniform(0, 0.04))


async def recovery(tables: list[Table]) -> float:
    """Seconds until every table has played on. No player ever reloads."""
    began, before = time.monotonic(), [table.turns for table in tables]
    await until(lambda: all(t.turns > n + 1 for t, n in zip(tables, before, strict=True)))
    return time.monotonic() - began


async def while_database_is_away(site: Site, crowd: Crowd) -> list[str]:
    problems, http = [], crowd.new_player(site.url).http
    for path in ("/healthz", "/", "/daily/", "/leaderboard/"):
        began = time.monotonic()
        async with http.get(path) as answer:
            took = time.monotonic() - began
        print(f"  {path} gave {answer.status} in {took:.2f} s")
        if answer.status != 503 or took > PROMPT:
            problems.append(f"With no database, {path} gave {answer.status} in {took:.1f} s.")
    return problems


async def disturb(
    site: Site, postgres: Postgres, redis: Redis, kills: int, count: int
) -> tuple[dict[tuple[str, int, int], str], list[str]]:
    """The moves that were acknowledged, and whatever went wrong on the way."""
    async with gathered() as crowd:
        live = [await crowd.live_table(site.url) for _ in range(count)]
        for table in live:
            await crowd.connect(table)
        tables = live + [await crowd.house_table(site.url) for _ in range(count)]
        for table in tables:
            crowd.spawn(keep_playing(table))

        async def fault(name: str, *steps: Callable[[], None]) -> None:
            for step in steps:
                await asyncio.to_thread(step)
            print(f"{name}: all tables play again after {await recovery(tables):.1f} s")
            await asyncio.sleep(random.uniform(0, 0.5))

        await recovery(tables)
        for number in range(1, kills + 1):
            await fault(f"kill -9, {number} of {kills}", site.kill, site.start)
        await asyncio.to_thread(postgres.stop)
        problems = await while_database_is_away(site, crowd)
        await fault("PostgreSQL restarted", postgres.start)
        await fault("PostgreSQL crashed", partial(postgres.stop, "immediate"), postgres.start)
        await fault("Redis killed", redis.kill)
        await fault("Redis back", redis.start)
        await fault("Redis restarted", redis.kill, redis.start)
        await notified_again(live[0])
        if crowd.tally.errors["500"]:
            problems.append(f"{crowd.tally.errors['500']} requests got a 500.")
        return dict(crowd.tally.moves), problems


async def notified_again(table: Table) -> None:
    """Polling alone would keep a table going, so the sockets are checked by themselves."""
    version = max(player.screen.version for player in table.players)
    await until(lambda: all(player.notified > version for player in table.players))


def run(kills: int, tables: int) -> list[str]:
    """What went wrong, if anything."""
    with hosted_site(redis=True) as (site, postgres, redis):
        acknowledged, problems = asyncio.run(disturb(site, postgres, redis, kills, tables))
        stored = {(slug, hand, number): move for slug, hand, number, move in site.query(_MOVES)}
        [(wins, scores)] = site.query(_WINS_AND_SCORES)
        verified = site.run("verify")
    lost = len(acknowledged.items() - stored.items())
    print(f"{len(acknowledged):,} moves acknowledged, {lost} lost; {wins} wins, {scores} scores")
    print(verified.stdout + verified.stderr, end="")
    checks = {
        "Acknowledged moves were lost.": lost,
        "Wins and scores differ in number.": wins != scores,
        "`verify` found faults.": verified.returncode,
    }
    return problems + [problem for problem, found in checks.items() if found]
