"""Par beside the same search at ten times the width: `python -m benchmarks.par`."""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import islice

from tqdm import tqdm

from games.bots.par import PAR_WIDTH, QUICK_WIDTH, best_line
from games.rules.cards import Cards
from games.rules.deals import shuffled
from games.rules.rulesets import ARCADE

TARGET = 0.97


def daily_decks(seed: int) -> Iterator[Cards]:
    """Decks that the Daily would take: those in which the quick search finds a win."""
    rng = random.Random(seed)
    while True:
        deck = shuffled(ARCADE, 2, rng)
        if best_line(deck, QUICK_WIDTH):
            yield deck


def measure(decks: list[Cards], width: int) -> list[int]:
    """Prints the width's mean and cost, and gives its points for each deal."""
    start = time.process_time()
    progress = tqdm(decks, desc=f"width {width}", unit="deal", disable=None, leave=False)
    lines = [best_line(deck, width) for deck in progress]
    seconds = (time.process_time() - start) / len(decks)
    points = [line.points if line else 0 for line in lines]
    mean = statistics.mean(points)
    print(f"width {width:5}: mean {mean:.2f} points, {seconds:.2f} s of CPU a deal", flush=True)
    return points


def main() -> int:
    parser = argparse.ArgumentParser(description="Compares Par with a search ten times as wide.")
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if options.deals < 1:
        parser.error("--deals must be 1 or more")
    decks = list(islice(daily_decks(options.seed), options.deals))
    measure(decks, QUICK_WIDTH)
    par, wide = measure(decks, PAR_WIDTH), measure(decks, 10 * PAR_WIDTH)
    gaps = [more - points for points, more in zip(par, wide, strict=True) if more > points]
    print(f"the wider search won {len(gaps)} of {len(decks)}, by {max(gaps, default=0)} at most")
    ratio = sum(par) / sum(wide)
    print(f"ratio {ratio:.3f} (target: {TARGET} or more)")
    return 0 if ratio >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
