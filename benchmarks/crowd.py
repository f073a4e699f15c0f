"""The job queue in a crowd, and with nobody there: `python -m benchmarks.crowd`.

Sixty people ask for a hand's review and a match's at once, while thirty play the Master. Each
simulated page asks what the real one would, as often as its markup says.
"""

import argparse
import html
import re
import statistics
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.master import play_a_turn
from benchmarks.moves import Player
from tests.harness.servers import Site, hosted_site, wait_until

MAX_SLOWDOWN, MAX_IDLE_TRANSACTIONS = 2, 10
GIVE_UP_AFTER, THOUGHT = 600, 2  # seconds
BANNER_EVERY = 15  # seconds, as in templates/tables/parts/call.html
_ASKER = re.compile(r'id="review-progress" hx-get="(.*?)" hx-trigger="every (\d+)ms"')
_TRANSACTIONS = "SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = 'site'"
_JOBS_DUE = "SELECT FROM procrastinate_jobs WHERE status IN ('todo', 'doing')"


def idle_transactions(site: Site, seconds: float) -> float:
    wait_until(lambda: not site.query(_JOBS_DUE))
    time.sleep(12)  # PostgreSQL's counts can be ten seconds late.
    [(before,)] = site.query(_TRANSACTIONS)
    time.sleep(seconds)
    [(after,)] = site.query(_TRANSACTIONS)
    return float(after - before) / seconds


def after_a_match(site: Site) -> tuple[Player, list[str]]:
    """With the addresses that ask for its last hand's review and for its own."""
    player = Player(site)
    while 'id="ask-match-review"' not in player.screen.page:
        player.play(1, baseline=False)
    return player, re.findall(r'action="(/(?:hands|matches)/\w+/review/)"', player.screen.page)


def wait_for_review(player: Player, path: str) -> float:
    """Gives the seconds until its page shows it, or infinity."""
    player.connection.close()  # It may have been idle too long.
    began = banner_at = time.monotonic()
    player.fetch(path, {})
    page = player.location
    shown = player.fetch(page)
    while asker := _ASKER.search(shown):
        if time.monotonic() - began > GIVE_UP_AFTER:
            return float("inf")
        time.sleep(int(asker[2]) / 1000)
        if time.monotonic() - banner_at > BANNER_EVERY:
            banner_at = time.monotonic()
            player.fetch("/calls/?seen=", swap=True)
        shown = player.fetch(html.unescape(asker[1]), swap=True) or player.fetch(page)
    return float("inf") if "could not review" in shown else time.monotonic() - began


def patiently(player: Player, path: str) -> float:
    """Someone who is told that the site is busy tries again, as the page asks."""
    began = time.monotonic()
    while time.monotonic() - began < GIVE_UP_AFTER:
        try:
            return time.monotonic() - began + wait_for_review(player, path)
        except RuntimeError:
            time.sleep(10)
    return float("inf")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reviewers", type=int, default=60)
    parser.add_argument("--tables", type=int, default=30)
    asked = parser.parse_args()
    with (
        hosted_site() as (site, _, _),
        ThreadPoolExecutor(2 * asked.reviewers + asked.tables) as pool,
    ):
        idle = idle_transactions(site, 60)
        print(
            f"with no visitors: {idle:.1f} transactions a second (target: {MAX_IDLE_TRANSACTIONS})"
        )
        reviewers = [after_a_match(site) for _ in range(asked.reviewers)]
        players = [Player(site, opponent="master") for _ in range(asked.tables)]
        usual = statistics.median(play_a_turn(players[0]) for _ in range(20))
        replies: list[float] = []
        done = threading.Event()

        def play(player: Player) -> None:
            while not done.is_set():
                replies.append(play_a_turn(player, THOUGHT))

        playing = [pool.submit(play, player) for player in players]
        time.sleep(2 * THOUGHT)
        replies.clear()
        try:
            waits = list(pool.map(lambda each: [patiently(each[0], p) for p in each[1]], reviewers))
        finally:
            done.set()
        for each in playing:
            each.result()
        print(site.complaints(), end="")
    busy, worst = statistics.median(replies), statistics.quantiles(replies, n=20)[-1]
    print(f"the Master's reply: {usual:.2f} s alone, and {busy:.2f} s in the crowd", end="")
    print(
        f", {busy / usual:.2f} times (target: {MAX_SLOWDOWN}); the 95th percentile is {worst:.2f} s"
    )
    last = max(map(sum, waits))
    print(f"{sum(map(len, waits))} reviews: the last arrived after {last:.0f} s")
    return int(idle > MAX_IDLE_TRANSACTIONS or busy / usual > MAX_SLOWDOWN or last == float("inf"))


if __name__ == "__main__":
    sys.exit(main())
