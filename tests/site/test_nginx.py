"""The files in deploy/, run with only their ports and paths changed."""

import asyncio
import ssl
import subprocess

from tests.harness.players import gathered
from tests.harness.servers import CHECKOUT, Redis, Server, Site, free_port

DEPLOY = CHECKOUT / "deploy"


def nginx_before(site, folder):
    nginx, key, certificate = Server(folder), folder / "privkey.pem", folder / "fullchain.pem"
    self_signed = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    command = ["openssl", *self_signed.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    ours = (
        (DEPLOY / "nginx.conf")
        .read_text()
        .replace(":8000", f":{site.port}")
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("listen 443", f"listen 127.0.0.1:{nginx.port}")
        .replace("/etc/letsencrypt/live/rummy.example", str(folder))
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; pid pid; events {{}} http {{ access_log off; {scratch} {ours} }}"
    )
    nginx.command = ["/usr/sbin/nginx", "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"]
    return nginx, ssl.create_default_context(cafile=certificate)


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


def test_two_workers_pass_the_deployment_check_and_serve_a_live_table_over_https(folder, postgres):
    lines = (DEPLOY / "rummy.env").read_text().splitlines()
    settings = dict(line.split("=") for line in lines if not line.startswith("#"))
    del settings["RUMMY_DATA_DIR"]
    with Redis(folder / "redis") as redis:
        settings |= {"DATABASE_URL": postgres.new_database("proxied"), "REDIS_URL": redis.url}
        site = Site(folder / "site", "--workers=2", **settings)
        checked = site.run("check", "--deploy", "--fail-level=WARNING")
        assert (checked.stderr, checked.returncode) == ("", 0)
        nginx, trust = nginx_before(site, folder / "nginx")
        with site, nginx:
            asyncio.run(play_through(f"https://127.0.0.1:{nginx.port}", trust))
    assert not site.complaints()
