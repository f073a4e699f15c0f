"""`serve` as a process, with real sockets."""

import asyncio
import json
import subprocess
import sys
import urllib.request
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import aiohttp
import psutil
import pytest

from games.tables.socket_counts import MAX_PER_PLAYER
from games.tables.sockets import MAX_FRAME_BYTES, MAX_FRAMES
from tests.harness.players import gathered
from tests.harness.servers import CHECKOUT, Site, hosted_site, is_alive, prepared_site, wait_until


@pytest.fixture(scope="module")
def site():
    with hosted_site(redis=True) as (running, _, _):
        yield running
        assert not running.complaints()


def with_crowd(test):
    """Runs an async test with a crowd of simulated players."""

    async def run(site):
        async with asyncio.timeout(60), gathered() as crowd:
            await test(site, crowd)

    return lambda site: asyncio.run(run(site))


async def host_of_a_table(site, crowd):
    return (await crowd.live_table(site.url)).players[0]


@with_crowd
async def test_players_on_two_servers_see_each_others_moves_through_redis(site, crowd):
    with Site(site.folder, **site.environment) as other:
        table = await crowd.live_table(site.url, other.url)
        await crowd.connect(table, polling=False)
        for _ in range(8):
            await table.move()
        assert not crowd.tally.errors
    assert len(crowd.tally.moves) == 8


@with_crowd
async def test_a_socket_needs_the_sites_origin_and_an_open_live_table(site, crowd):
    host, alone = await host_of_a_table(site, crowd), (await crowd.house_table(site.url)).players[0]
    for path, origin in (
        (host.path, "http://evil.example"),
        (alone.path, site.url),
        ("/", site.url),
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await host.http.ws_connect(f"/ws{path}", origin=origin)


@with_crowd
async def test_a_socket_that_floods_or_sends_a_large_frame_is_dropped(site, crowd):
    host = await host_of_a_table(site, crowd)
    for frames, code in ((["x"] * (MAX_FRAMES + 1), 1008), (["x" * (MAX_FRAME_BYTES + 1)], 1009)):
        async with host.http.ws_connect(f"/ws{host.path}") as socket:
            for frame in frames:
                await socket.send_str(frame)
            async for notification in socket:
                assert json.loads(notification.data).keys() == {"version"}
            assert socket.close_code == code


@with_crowd
async def test_a_player_has_a_limited_number_of_sockets(site, crowd):
    host = await host_of_a_table(site, crowd)
    sockets = [await host.http.ws_connect(f"/ws{host.path}") for _ in range(MAX_PER_PLAYER)]
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await host.http.ws_connect(f"/ws{host.path}")
    assert not any(socket.closed for socket in sockets)


@with_crowd
async def test_a_body_past_the_limit_is_refused(site, crowd):
    async with crowd.new_player(site.url).http.post("/play/", data=b"x" * 70_000) as answer:
        assert (answer.status, await answer.text()) == (413, "A request may carry 64 KB at most.\n")


def test_a_taken_port_gets_one_line(site):
    [line] = site.run("serve", "--port", str(site.port)).stderr.splitlines()
    assert f"Cannot listen on 127.0.0.1:{site.port}" in line


@with_crowd
async def test_a_player_whose_socket_closes_is_shown_as_away(site, crowd):
    host, guest = (await crowd.live_table(site.url)).players
    async with guest.http.ws_connect(f"/ws{host.path}") as watching:
        await (await host.http.ws_connect(f"/ws{host.path}")).close()
        assert (await watching.receive_json())["version"] > host.screen.version


def test_on_a_dual_stack_socket_ipv4_visitors_and_proxies_count_as_ipv4():
    settings = {"RUMMY_PROXIES": "127.0.0.1", "RUMMY_LIMITS": "codes=1/hour"}

    def refused(source, forwarded_for):
        with closing(HTTPConnection("127.0.0.1", site.port, source_address=(source, 0))) as http:
            http.request("GET", "/join/?code=ABCDEF", headers={"X-Forwarded-For": forwarded_for})
            return http.getresponse().status == 429

    # Loopback, as `::` would report it.
    with prepared_site("--host=::ffff:127.0.0.1", **settings) as (site, _), site:
        assert not refused("127.0.0.2", "192.0.2.1")
        assert refused("127.0.0.2", "192.0.2.2")  # no proxy, so its header is not believed
        assert not refused("127.0.0.3", "192.0.2.1")
        assert not refused("127.0.0.1", "192.0.2.1")
        assert not refused("127.0.0.1", "192.0.2.2")
        assert refused("127.0.0.1", "::ffff:192.0.2.2")


def test_the_wheel_serves_the_whole_site_from_its_own_database_and_stops_it(folder):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}"]
    subprocess.run(build, cwd=CHECKOUT, check=True, capture_output=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "installed")
    program = (sys.executable, "-m", "rummysite")
    site = Site(folder / "a data folder", program=program, PYTHONPATH=str(folder / "installed"))
    with site:
        page = urllib.request.urlopen(site.url).read().decode()
        stylesheet = page.split('rel="stylesheet" href="')[1].split('"')[0]
        request = urllib.request.Request(site.url + stylesheet, headers={"Accept-Encoding": "br"})
        headers = urllib.request.urlopen(request).headers
        assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == (
            "br",
            True,
        )
        german = urllib.request.Request(site.url, headers={"Accept-Language": "de"})
        assert "Datenschutz" in urllib.request.urlopen(german).read().decode()
        assert site.run("verify").returncode == 0  # other commands reach the same database
        pid = Path(site.folder, "postgres/cluster/postmaster.pid").read_text().split()[0]
        started = [*site.family(), psutil.Process(int(pid))]
    wait_until(lambda: not any(map(is_alive, started)))
    assert (site.process.returncode, site.complaints()) == (0, "")
    assert (site.folder / "secret-key").stat().st_mode & 0o077 == 0
