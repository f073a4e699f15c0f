"""The deadwood solver beside open-spiel's: `python -m benchmarks.solver`.

Each gets ten-card hands ready in its own notation, a bitmask or a list of numbers, allows runs of
any length and caches no result. A third line adds the cost of making the bitmask from card names.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

from games.rules.cards import DECK, RANK, Cards, to_mask
from games.rules.gin.melds import deadwood, mask_deadwood, suit_table
from games.rules.rulesets import GIN

HANDS = 20_000
ROUNDS = 15
SEED = 2026
TARGET = 1.5
DENSE_RANKS = 5

MISSING = """This benchmark needs open-spiel, which the site does not. Give it a venv of its own:
    python3 -m venv /tmp/spiel && /tmp/spiel/bin/pip install open-spiel
    /tmp/spiel/bin/python -m benchmarks.solver"""


def random_hand(rng: random.Random) -> Cards:
    return tuple(rng.sample(DECK, 10))


def dense_hand(rng: random.Random) -> Cards:
    """Ten cards of a few neighbouring ranks, where sets and runs compete for them."""
    low = rng.randrange(14 - DENSE_RANKS)
    return tuple(rng.sample([card for card in DECK if 0 <= RANK[card] - low < DENSE_RANKS], 10))


def timed(solve: Callable[..., int], *arguments: Any) -> tuple[float, list[int]]:
    """Microseconds of CPU a hand, and the answers."""
    start = time.process_time()
    answers = list(map(solve, *arguments))
    return (time.process_time() - start) / len(answers) * 1e6, answers


def compare(name: str, hands: Sequence[Cards], utils: Any) -> float:
    """Prints the times, and gives the solvers' ratio."""
    numbered = [[utils.card_int(card[0] + card[1].lower()) for card in hand] for hand in hands]
    entrants: dict[str, tuple[Any, ...]] = {
        "open-spiel": (utils.min_deadwood, numbered),
        "ours": (mask_deadwood, list(map(to_mask, hands)), repeat(suit_table(GIN.longest_run))),
        "ours, from card names": (deadwood, hands, repeat(GIN)),
    }
    expected = list(map(utils.min_deadwood, numbered))
    best = dict.fromkeys(entrants, float("inf"))
    # The rounds alternate, so that a busy spell of the machine slows all alike.
    for _ in range(ROUNDS):
        for entrant, call in entrants.items():
            micros, answers = timed(*call)
            if answers != expected:
                sys.exit(f"The solvers disagree on the {name} hands.")
            best[entrant] = min(best[entrant], micros)
    print(f"{name} hands")
    for entrant, micros in best.items():
        print(f"  {entrant:22}{micros:6.2f} µs  ratio {best['open-spiel'] / micros:.2f}")
    return best["open-spiel"] / best["ours"]


def main() -> int:
    argparse.ArgumentParser(description="Times the solver beside OpenSpiel's.").parse_args()
    try:
        import pyspiel
    except ImportError:
        sys.exit(MISSING)
    utils = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)  # ranks, suits, cards in a hand
    rng = random.Random(SEED)
    ratios = [
        compare(name, [make(rng) for _ in range(HANDS)], utils)
        for name, make in (("random", random_hand), ("meld-dense", dense_hand))
    ]
    print(f"The answers agree on all {2 * HANDS:,} hands. Target: a ratio of {TARGET} or more.")
    return 0 if min(ratios) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
