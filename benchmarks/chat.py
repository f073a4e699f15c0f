"""A chat line beside a live move, on a real server: `python -m benchmarks.chat`."""

import argparse
import sys

from benchmarks.timing import Stopwatch
from tests.harness.players import Screen
from tests.harness.servers import CROWD_LIMITS, hosted_site

MAX_RATIO = 1 / 3


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600)
    rounds = parser.parse_args().rounds
    with hosted_site(RUMMY_LIMITS=f"{CROWD_LIMITS},chat=100000/minute") as (site, _, _):
        host, guest = people = Stopwatch(site), Stopwatch(site)
        guest.times = host.times
        host.fetch("/new/")
        host.fetch("/new/", {"rules": "arcade", "company": "friends"})
        path = host.location
        guest.fetch(path)
        guest.fetch(f"{path}sit/", {})
        host.fetch(f"{path}start/", {"version": Screen(host.fetch(path)).version})
        for number in range(rounds):
            for person in people:
                screen = Screen(person.fetch(path))
                if screen.phase in ("draw", "discard"):
                    form = {"version": screen.version, "move": screen.best_move()}
                    person.fetch(f"{path}move/", form, "move", swap=True)
                    person.fetch(f"{path}chat/", {"text": f"Line {number}"}, "line", swap=True)
                elif screen.wants_action:
                    person.fetch(f"{path}next/", {"version": screen.version})
        medians = host.medians()
    ratio = medians["line"] / medians["move"]
    print(f"line {medians['line']:.2f} ms, move {medians['move']:.2f} ms, {ratio=:.2f}")
    return 0 if ratio < MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
