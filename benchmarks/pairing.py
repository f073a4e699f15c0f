"""Pairing a long queue against a short one: `python -m benchmarks.pairing`."""

import argparse
import statistics
import sys

from tests.harness.servers import Postgres, Site, scratch_folder

MAX_RATIO = 15

# Run by `rummy shell`. Time stands still, or a long queue would go stale while it was paired.
_ROUND = """
import random, time, time_machine
from games.play.models import Match
from games.players.guests import new_guest
from games.ratings import queue

clock, rng = time.perf_counter, random.Random({size})
with time_machine.travel(time.time(), tick=False):
    now, before = timezone.now(), Match.objects.count()
    Seek.objects.bulk_create(
        Seek(player=new_guest(None), rules_id="gin", rating=rng.gauss(1500, 200), seen_at=now,
             since=now - timezone.timedelta(seconds=rng.randrange(60)))
        for _ in range({size})
    )
    began = clock()
    queue.pair_waiting()
    print(clock() - began, Match.objects.count() - before)
    Seek.objects.all().delete()
"""


def pair(site: Site, size: int) -> tuple[float, int]:
    script = "from django.utils import timezone\n" + _ROUND.format(size=size)
    done = site.run("shell", "-v0", "-c", script)
    done.check_returncode()
    seconds, matches = done.stdout.split()
    return float(seconds), int(matches)


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the pairing of 100 and of 1,000 players.")
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with scratch_folder() as folder, Postgres(folder / "postgres") as postgres:
        site = Site(folder / "site", DATABASE_URL=postgres.new_database("site"))
        site.run("migrate").check_returncode()
        runs = [[pair(site, size) for size in (100, 1000)] for _ in range(rounds)]
    short, long = (statistics.median(run[place][0] for run in runs) for place in (0, 1))
    print(f"100 players: {runs[0][0][1]} matches in {short:.2f} s")
    print(
        f"1,000 players: {runs[0][1][1]} matches in {long:.2f} s, {long / short:.1f} times as long"
    )
    return 0 if long / short <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
