"""Breaks things during play, and checks that nothing is lost."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from tests.harness.players import Crowd, Table, gathered, until
from tests.harness.servers import (
    CROWD_LIMITS,
    Postgres,
    Redis,
    Site,
    frozen,
    hosted_site,
    scratch_folder,
)

_MOVES = """
    SELECT t.slug, h.number, m.number, m.notation FROM play_move m
    JOIN play_hand h ON h.id = m.hand_id JOIN play_match g ON g.id = h.match_id
    JOIN play_table t ON t.id = g.table_id
"""
_WINS_AND_SCORES = """
    SELECT (SELECT count(*) FROM play_hand WHERE ranked AND winner = 0),
        (SELECT count(*) FROM leaderboard_score)
"""


async def keep_playing(table: Table) -> None:
    while True:
        await table.step()
        await asyncio.sleep(random.uniform(0, 0.04))


@dataclass
class Report:
    problems: list[str] = field(default_factory=list)
    slowest_page: float = 0  # seconds, while a server was away


@dataclass
class Trial:
    """Tables in play, whose players never reload."""

    site: Site
    crowd: Crowd
    tables: list[Table]
    report: Report

    async def recovery(self) -> float:
        """Seconds until every table has played on."""
        began, before = time.monotonic(), [(table, table.turns) for table in self.tables]
        await until(lambda: all(table.turns > turns + 1 for table, turns in before))
        return time.monotonic() - began

    async def fault(self, name: str, *steps: Callable[[], None]) -> None:
        for step in steps:
            await asyncio.to_thread(step)
        print(f"{name}: all tables play again after {await self.recovery():.1f} s")
        await asyncio.sleep(random.uniform(0, 0.5))

    async def expect_pages(self, status: int) -> None:
        http = self.crowd.new_player(self.site.url).http
        for path in ("/healthz", "/", "/daily/", "/leaderboard/"):
            began = time.monotonic()
            async with http.get(path) as answer:
                took = time.monotonic() - began
            print(f"  {path} gave {answer.status} in {took:.2f} s")
            self.report.slowest_page = max(self.report.slowest_page, took)
            if answer.status != status:
                self.report.problems.append(f"{path} gave {answer.status}, not {status}.")

    async def expect_notifications(self) -> None:
        """Polling alone would keep a table going, so the sockets are checked by themselves."""
        players = self.tables[0].players
        version = max(player.screen.version for player in players)
        await until(lambda: all(player.notified > version for player in players))


@asynccontextmanager
async def in_play(site: Site, count: int, report: Report) -> AsyncIterator[Trial]:
    """That many live tables, and as many against the House. At the end, nothing may be lost."""
    async with gathered() as crowd:
        live = [await crowd.live_table(site.url) for _ in range(count)]
        for table in live:
            await crowd.connect(table)
        tables = live + [await crowd.house_table(site.url) for _ in range(count)]
        for table in tables:
            crowd.spawn(keep_playing(table))
        trial = Trial(site, crowd, tables, report)
        await trial.recovery()
        yield trial
        await trial.expect_notifications()
    report.problems += audit(site, crowd)


def audit(site: Site, crowd: Crowd) -> list[str]:
    acknowledged = crowd.tally.moves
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
        "Requests got a 500.": crowd.tally.errors["500"],
    }
    return [problem for problem, found in checks.items() if found]


async def _break_hosted(trial: Trial, postgres: Postgres, redis: Redis, kills: int) -> None:
    for number in range(1, kills + 1):
        await trial.fault(f"kill -9, {number} of {kills}", trial.site.kill, trial.site.start)
    await asyncio.to_thread(postgres.stop)
    await trial.expect_pages(503)
    await trial.fault("PostgreSQL restarted", postgres.start)
    await trial.fault("PostgreSQL crashed", partial(postgres.stop, "immediate"), postgres.start)
    with frozen(postgres.family()):
        await trial.expect_pages(503)
    await trial.fault("PostgreSQL thawed")
    await trial.fault("Redis killed", redis.kill)
    await trial.fault("Redis back", redis.start)
    await trial.fault("Redis restarted", redis.kill, redis.start)
    await trial.expect_notifications()
    with frozen(redis.family()):
        await trial.expect_pages(200)
        await trial.fault("Redis frozen")
    await trial.fault("Redis thawed")


async def run(kills: int, tables: int) -> Report:
    report = Report()
    with hosted_site(redis=True) as (site, postgres, redis):
        async with in_play(site, tables, report) as trial:
            await _break_hosted(trial, postgres, redis, kills)
    with scratch_folder() as folder, Site(folder, RUMMY_LIMITS=CROWD_LIMITS) as site:
        async with in_play(site, tables, report) as trial:
            await trial.fault("The private PostgreSQL killed", Postgres(folder).kill)
    return report
