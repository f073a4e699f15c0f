"""The memory that a player's download takes: `python -m benchmarks.download`."""

import argparse
import sys
import threading
import time

import psutil

from benchmarks.moves import Player, multiply
from tests.harness.servers import Site, hosted_site

MAX_RATIO = 1.25  # of the worker's memory before it


def peak_during_download(site: Site, player: Player) -> tuple[float, float]:
    """The worker's megabytes before, and at most."""
    worker = psutil.Process(site.process.pid)
    sizes = [worker.memory_info().rss]
    player.connection.close()
    download = threading.Thread(target=player.fetch, args=["/accounts/download/", None, "zip"])
    download.start()
    while download.is_alive():
        sizes.append(worker.memory_info().rss)
        time.sleep(0.02)
    return sizes[0] / 1e6, max(sizes) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=12_000)
    wanted = parser.parse_args().hands
    with hosted_site() as (site, _, _):
        player = Player(site)
        player.play(400, baseline=False)
        peak_during_download(site, player)  # The first loads code.
        [(played,)] = site.query("SELECT count(*) FROM play_hand")
        hands = multiply(site, 1, wanted // played)
        before, peak = peak_during_download(site, player)
    size, seconds = player.sizes["zip"][-1] / 1e6, player.times["zip"][-1] / 1000
    print(f"{hands:,} hands: a zip of {size:.1f} MB in {seconds:.1f} s")
    print(f"the worker: {before:.0f} MB before, and {peak - before:.0f} more at most")
    return int(peak / before > MAX_RATIO)


if __name__ == "__main__":
    sys.exit(main())
