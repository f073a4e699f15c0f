"""Two real workers: watchers, socket limits, metrics and a notice."""

import asyncio
import re
from contextlib import suppress
from urllib.error import HTTPError
from urllib.parse import unquote
from urllib.request import Request, urlopen

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.harness.players import MARKUP, SWAP, gathered, until
from tests.harness.servers import hosted_site, wait_until


@pytest.fixture(scope="module")
def site():
    with hosted_site(workers=2, RUMMY_METRICS_TOKEN="sesame") as (site, _, _):
        yield site


def total(site, name, **labels):
    request = Request(f"{site.url}/metrics", headers={"Authorization": "Bearer sesame"})
    families = text_string_to_metric_families(urlopen(request).read().decode())
    samples = (each for family in families for each in family.samples if each.name == name)
    return sum(each.value for each in samples if labels.items() <= each.labels.items())


def test_a_crowd_shares_one_view_and_metrics_add_up_across_workers(site):
    def renderings():
        return total(site, "rummy_request_seconds_count", view="/tables/<slug:slug>/")

    async def watch():
        async with gathered() as crowd:
            table = await crowd.live_table(site.url)
            await crowd.connect(table, polling=False)
            watchers = await crowd.watchers_of(site.url, table.players[0].path, 60)
            assert total(site, "rummy_sockets") == 62
            before, moves = renderings(), total(site, "rummy_moves_total")
            await table.move()
            version = table.players[0].screen.version
            await until(lambda: all(each.screen.version >= version for each in watchers))
            assert renderings() - before < 20
            assert total(site, "rummy_moves_total") == moves + 1
            assert not any('id="hand"' in each.screen.page for each in watchers)
            player = table.players[0]
            assert 'id="hand"' in await player.request(player.path, headers=SWAP)
            async with watchers[0].http.get(player.path, headers=SWAP) as shared:
                assert "Table-Shared" in shared.headers and "Set-Cookie" not in shared.headers

    asyncio.run(watch())
    wait_until(lambda: total(site, "rummy_sockets") == 0)
    assert total(site, "rummy_admission_wait_seconds_count", kind="play") > 0
    wait_until(lambda: total(site, "rummy_housekeep_due_timestamp_seconds", chore="tend_tables"))
    assert total(site, "rummy_housekeep_lag_seconds", chore="tend_tables") < 60


def test_metrics_need_their_token(site):
    with pytest.raises(HTTPError, match="401"):
        urlopen(Request(f"{site.url}/metrics", headers={"Authorization": "Bearer open"}))


def test_a_players_twenty_sockets_are_counted_across_workers(site):
    async def connect():
        async with gathered() as crowd:
            player, opened = crowd.new_player(site.url), []
            await player.open_table(company="friends")
            asked = [player.http.ws_connect(f"/ws{player.path}") for _ in range(20)]
            opened += await asyncio.gather(*asked)
            for _ in range(8):
                with pytest.raises(aiohttp.WSServerHandshakeError):
                    await player.http.ws_connect(f"/ws{player.path}")
            for each in opened:
                await each.close()

    asyncio.run(connect())


def test_a_notice_reaches_pages_and_the_answers_that_open_ones_ask_for(site):
    def on_a_swap():
        return unquote(urlopen(Request(f"{site.url}/calls/", headers=SWAP)).headers["Site-Notice"])

    site.run("announce", "Back at <b>nine</b>\r\n– sorry").check_returncode()
    escaped = "Back at &lt;b&gt;nine&lt;/b&gt; – sorry"
    wait_until(lambda: escaped in urlopen(site.url).read().decode())
    wait_until(lambda: on_a_swap() == "Back at <b>nine</b> – sorry")
    site.query("UPDATE rummysite_announcement SET until = now()")
    wait_until(lambda: on_a_swap() == "")


def test_housekeep_is_started_again_if_it_dies(site):
    def housekeepers():
        server, *children = site.family()
        with suppress(psutil.NoSuchProcess):  # The one that was killed may vanish at any moment.
            return [each for each in children if each.nice() > server.nice()]
        return []

    wait_until(housekeepers)
    first = housekeepers()[0]
    first.kill()
    wait_until(lambda: set(housekeepers()) - {first})


def test_a_move_reaches_the_other_seat_with_its_table_and_nobody_else_with_one(site):
    async def next_message(socket, version):
        while (message := await socket.receive_json())["version"] < version:
            pass
        return message

    async def play():
        async with gathered() as crowd:
            table = await crowd.live_table(site.url)
            (mover, other), watcher = table.players, crowd.new_player(site.url)
            address = f"/ws{mover.path}?markup={MARKUP}"
            sockets = [await each.http.ws_connect(address) for each in (mover, other, watcher)]
            sockets.append(await other.http.ws_connect(f"/ws{mover.path}"))  # an older page's
            await other.refresh()
            await mover.refresh()
            await mover.play()
            heard = [await next_message(each, mover.screen.version) for each in sockets]
            assert ["table" in message for message in heard] == [False, True, False, False]
            await other.refresh()
            cards = [
                re.findall(r'data-card="(\w+)"', page)
                for page in (heard[1]["table"], other.screen.page)
            ]
            assert cards[0] == cards[1]

    asyncio.run(play())
