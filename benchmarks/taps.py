"""From a tap to its effect on the screen, on a slow network: `python -m benchmarks.taps`."""

import argparse
import statistics
import sys
from collections import defaultdict

from playwright.sync_api import Page, expect, sync_playwright

from tests.harness.browsers import chromium_path
from tests.harness.servers import hosted_site

MAX_MS = 100
PHONE = {"width": 390, "height": 720}

# From the finger's lifting to the frame after the first change that the tap makes, and to the swap.
_STOPWATCH = """
addEventListener("pointerup", ({ timeStamp }) => {
  const times = (window.times = {});
  const changed = () => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => (times.shown ??= performance.now() - timeStamp)));
  };
  const seen = (change) => ![...change.addedNodes].some((node) => node.className === "tap-guard")
    && !change.target.matches("form");
  const watcher = new MutationObserver((changes) => changes.some(seen) && changed());
  const attributeFilter = ["class", "aria-pressed", "data-leaving"];
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter });
  addEventListener("change", changed, { once: true });
  const answered = () => (times.answered ??= performance.now() - timeStamp);
  addEventListener("htmx:afterSwap", answered, { once: true });
}, true);
"""


class Taps:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.shown: dict[str, list[float]] = defaultdict(list)
        self.answered: list[float] = []

    def tap(self, name: str, selector: str, *, sends: bool = True) -> None:
        self.page.locator(selector).last.tap()
        awaited = "times.shown && times.answered" if sends else "times.shown"
        times = self.page.wait_for_function(f"() => {awaited} && times").json_value()
        self.shown[name].append(times["shown"])
        if sends:
            self.answered.append(times["answered"])

    def take_turn(self, turn: int) -> None:
        if self.page.locator("#next-hand").count():
            self.tap("next hand", "#next-hand")
            return
        self.tap("draw", "#discard" if turn % 3 == 2 else "#stock")
        self.tap("sort", "#sort-rank" if turn % 2 else "#sort-melds")
        self.tap("select", "#hand .card:not(.drawn)", sends=False)
        self.tap("discard", "#throw")


def main() -> int:
    parser = argparse.ArgumentParser(description="Times taps in Chromium, on a slow network.")
    parser.add_argument("--turns", type=int, default=40)
    parser.add_argument("--round-trip", type=int, default=300, help="in milliseconds")
    parser.add_argument("--slowdown", type=int, default=1, help="of the processor")
    asked = parser.parse_args()
    with hosted_site() as (site, _, _), sync_playwright() as playwright:
        flags = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        page = browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True)  # type: ignore[arg-type]
        page.add_init_script(_STOPWATCH)
        page.goto(site.url)
        page.tap("#quick-play button")
        expect(page.locator("#stock")).to_be_visible()
        page.wait_for_load_state("networkidle")
        tools = page.context.new_cdp_session(page)
        slow = {"latency": asked.round_trip, "downloadThroughput": -1, "uploadThroughput": -1}
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", {"offline": False, **slow})
        tools.send("Emulation.setCPUThrottlingRate", {"rate": asked.slowdown})
        taps = Taps(page)
        for turn in range(asked.turns):
            taps.take_turn(turn)

    answer = statistics.median(taps.answered)
    print(f"the answer: median {answer:.0f} ms")
    for name, times in taps.shown.items():
        median = statistics.median(times)
        print(
            f"{name}: median {median:.0f} ms, worst {max(times):.0f}, {median / answer:.2f} answers"
        )
    every = [time for times in taps.shown.values() for time in times]
    print(f"{sum(time <= MAX_MS for time in every)} of {len(every)} taps showed within {MAX_MS} ms")
    return 0 if max(every) <= MAX_MS else 1


if __name__ == "__main__":
    sys.exit(main())
