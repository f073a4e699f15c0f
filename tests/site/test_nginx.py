"""The files in deploy/, run with only their ports and paths changed."""

import asyncio

from tests.harness.nginx import DEPLOY, nginx_before
from tests.harness.players import gathered
from tests.harness.servers import Redis, prepared_site


async def play_through(url, trust):
    async with asyncio.timeout(60), gathered() as crowd:
        table = await crowd.live_table(url, ssl=trust)
        await crowd.connect(table, polling=False)
        for _ in range(6):
            await table.move()
        assert (len(crowd.tally.moves), crowd.tally.errors) == (6, {})
        assert all(cookie["secure"] for cookie in table.players[0].http.cookie_jar)
        async with table.players[0].http.get("/") as home:
            assert "max-age=31536000" in home.headers["Strict-Transport-Security"]


def test_two_workers_pass_the_deployment_check_and_serve_a_live_table_over_https(folder):
    lines = (DEPLOY / "rummy.env").read_text().splitlines()
    settings = dict(line.split("=") for line in lines if not line.startswith("#"))
    del settings["RUMMY_DATA_DIR"]
    with (
        Redis(folder / "redis") as redis,
        prepared_site("--workers=2", **settings | {"REDIS_URL": redis.url}) as (site, _),
    ):
        checked = site.run("check", "--deploy", "--fail-level=WARNING")
        assert (checked.stderr, checked.returncode) == ("", 0)
        nginx, trust = nginx_before([site], folder / "nginx")
        with site, nginx:
            asyncio.run(play_through(f"https://127.0.0.1:{nginx.port}", trust))
        assert not site.complaints()
