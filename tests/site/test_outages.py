"""A real site, while its servers die, freeze and come back."""

import asyncio
import urllib.error
import urllib.request

import aiohttp
import pytest
import redis as redis_client

from tests.harness import faults
from tests.harness.players import gathered, until
from tests.harness.servers import PATIENCE, Site, frozen, hosted_site, wait_until


@pytest.fixture(scope="module")
def servers():
    with hosted_site(redis=True) as running:
        yield running


@pytest.fixture
def logged(servers):
    """Gives each line that the site has logged during the test, up to any detail."""
    site = servers[0]
    start = len(site.complaints())

    def lines():
        new = site.complaints()[start:].splitlines()
        return [line.partition(": ")[2].partition(":")[0] for line in new]

    return lines


def status(url):
    try:
        return urllib.request.urlopen(url, timeout=PATIENCE).status
    except urllib.error.HTTPError as error:
        return error.code


def test_play_survives_servers_that_are_killed_restarted_and_frozen():
    assert asyncio.run(faults.run(kills=1, tables=1)).problems == []


def test_a_frozen_redis_is_logged_once_and_not_waited_for_again(servers, logged):
    site, _, redis = servers

    def connections():
        with redis_client.Redis.from_url(redis.url) as client:
            return client.info()["total_connections_received"]

    async def play():
        async with asyncio.timeout(PATIENCE), gathered() as crowd:
            table = await crowd.live_table(site.url)
            socket = await table.players[0].http.ws_connect(f"/ws{table.players[0].path}")
            before = connections()
            with frozen(redis.family()):
                assert (await socket.receive()).data == 1012  # at which a browser reconnects
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await table.players[0].http.ws_connect("/ws/lobby/")
                for _ in range(12):
                    for player in table.players:
                        await player.refresh()
                    await next(each for each in table.players if each.screen.wants_action).play()
            await until(lambda: "Redis is back." in logged())
            assert connections() - before < 10  # each try that timed out would leave one
            await crowd.connect(table, polling=False)
            await table.step()
            assert not crowd.tally.errors

    asyncio.run(play())
    assert logged() == ["Redis is away", "Redis is back."]


def test_a_quick_restart_of_redis_closes_the_sockets_that_it_may_have_failed(servers, logged):
    site, _, redis = servers

    async def listen():
        async with asyncio.timeout(PATIENCE), gathered() as crowd:
            socket = await crowd.new_player(site.url).http.ws_connect("/ws/lobby/")
            redis.kill()
            redis.start()
            assert (await socket.receive()).data == 1012

    asyncio.run(listen())
    wait_until(lambda: "Redis is back." in logged())
    assert logged() == ["Redis is away", "Redis is back."]


def test_a_frozen_postgresql_gives_a_503_and_is_logged_once(servers, logged):
    site, postgres, _ = servers
    assert status(site.url) == 200
    with frozen(postgres.family()):
        answers = [status(site.url + path) for path in ("/", "/healthz", "/robots.txt")]
    assert answers == [503, 503, 200]
    wait_until(lambda: status(site.url) == 200)
    assert logged() == ["PostgreSQL is away", "PostgreSQL is back."]


def test_a_slow_query_is_not_an_outage(servers, logged):
    site = servers[0]

    async def wait_behind_a_lock():
        lock = "BEGIN; LOCK leaderboard_standing; SELECT pg_sleep(2.5); COMMIT"
        holder = asyncio.create_task(asyncio.to_thread(site.query, lock))
        sleeping = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
        await until(lambda: site.query(sleeping))
        assert status(site.url) == 200
        await holder

    asyncio.run(wait_behind_a_lock())
    assert logged() == []


def test_an_hour_after_a_kill_two_machines_give_the_clocks_one_hour(servers):
    site = servers[0]

    async def come_back():
        async with asyncio.timeout(PATIENCE), gathered() as crowd:
            host = (await crowd.live_table(site.url)).players[0]
            deadline = f"""SELECT deadline FROM play_match JOIN play_table t ON t.id = table_id
                WHERE slug = '{host.path.split("/")[2]}'"""
            site.kill()
            [(before,)] = site.query(deadline)
            site.query("UPDATE play_match SET deadline = deadline - interval '1 hour'")
            site.query("UPDATE rummysite_heartbeat SET at = at - interval '1 hour'")
            assert site.run("housekeep").returncode == 0
            other = Site(site.folder, **site.environment)
            try:
                await asyncio.gather(asyncio.to_thread(site.start), asyncio.to_thread(other.start))
                await host.refresh()
                assert status(other.url) == 200
            finally:
                other.stop()
            [(after,)] = site.query(deadline)
            assert (host.screen.phase, host.screen.log) == ("draw", [])
            assert 0 < (after - before).total_seconds() < 1800

    asyncio.run(come_back())
