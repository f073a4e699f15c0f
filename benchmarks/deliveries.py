"""From the server's accepting a move to the other screen: `python -m benchmarks.deliveries`.

One seat is Chromium, behind a proxy that delays every byte. The other moves from loopback.
"""

import argparse
import asyncio
import statistics
import sys
import time
from contextlib import suppress
from functools import partial

from playwright.async_api import async_playwright

from tests.harness.browsers import chromium_path
from tests.harness.players import gathered
from tests.harness.servers import Site, hosted_site

MAX_MS = 250
_NOTE_SWAPS = """addEventListener("htmx:afterSwap", () => {
  const { version } = document.getElementById("table").dataset;
  requestAnimationFrame(() => setTimeout(() => ((window.shown ??= {})[version] ??= Date.now())));
})"""


async def _carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: float) -> None:
    loop = asyncio.get_running_loop()
    with suppress(ConnectionError):
        while block := await source.read(65536):
            loop.call_later(delay, sink.write, block)
    loop.call_later(delay, sink.close)


async def _proxy(
    port: int, delay: float, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    from_site, to_site = await asyncio.open_connection("127.0.0.1", port)
    with suppress(asyncio.CancelledError):
        await asyncio.gather(_carry(reader, to_site, delay), _carry(from_site, writer, delay))


async def measure(site: Site, turns: int, round_trip: int) -> list[float]:
    proxy = await asyncio.start_server(partial(_proxy, site.port, round_trip / 2000), "127.0.0.1")
    delays: list[float] = []
    async with gathered() as crowd, async_playwright() as playwright:
        table = await crowd.live_table(site.url)
        host, guest = table.players
        flags = ["--disable-background-networking"]
        browser = await playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        page = await browser.new_page(viewport={"width": 390, "height": 720})
        url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        cookies = guest.http.cookie_jar
        await page.context.add_cookies(
            [{"name": c.key, "value": c.value, "url": url} for c in cookies]
        )
        await page.add_init_script(_NOTE_SWAPS)
        await page.goto(url + guest.path, wait_until="networkidle")
        while len(delays) < turns:
            await asyncio.sleep(1)
            await asyncio.gather(host.refresh(), guest.refresh())
            mover = next(each for each in (host, guest) if each.screen.wants_action)
            sent = (
                time.time()
            )  # The server accepts it a little later, so this errs on the long side.
            await mover.play()
            if mover is host:
                seen = await page.wait_for_function(f"() => window.shown?.[{host.screen.version}]")
                delays.append(await seen.json_value() - 1000 * sent)
    proxy.close()
    return delays


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=20)
    parser.add_argument("--round-trip", type=int, default=300, help="in milliseconds")
    asked = parser.parse_args()
    with hosted_site() as (site, _, _):
        delays = asyncio.run(measure(site, asked.moves, asked.round_trip))
    median = statistics.median(delays)
    print(f"median {median:.0f} ms, {median / asked.round_trip:.2f} trips; worst {max(delays):.0f}")
    print(f"{sum(each <= MAX_MS for each in delays)} of {len(delays)} showed within {MAX_MS} ms")
    return int(max(delays) > MAX_MS)


if __name__ == "__main__":
    sys.exit(main())
