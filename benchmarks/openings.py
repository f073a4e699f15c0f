"""The searches and the Experts of Canasta, Rommé and Rami: `python -m benchmarks.openings`.

Times are of the processor, against the median move request on a real server.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.wider_games import RETIMED, SEED, expert_times, milliseconds, move_request
from games.rules.canasta.melds import NATURAL_RANKS, RED_THREES
from games.rules.cards import DECK, JOKER, RANK, Cards
from games.rules.melding.engine import LaidMeld
from games.rules.romme import search
from games.rules.rulesets import CANASTA, RAMI, ROMME
from games.rules.state import Phase

LARGE_HANDS, LARGE_HAND = 500, 40


def romme_hand(number: int) -> Cards:
    """Half are plain deals. The rest hold up to six jokers, often in few ranks or one suit."""
    rng = random.Random(f"{SEED}:{number}")
    if number % 2:
        return tuple(rng.sample(ROMME.all_cards(2), 14))
    low, jokers = rng.randrange(9), rng.randint(0, 6)
    one_suit = [card for card in DECK * 2 if card[1] == "S"]
    few_ranks = [card for card in DECK * 2 if low <= RANK[card] < low + 5]
    naturals = rng.sample(rng.choice([[*DECK, *DECK], one_suit, few_ranks]), 14 - jokers)
    return (*naturals, *[JOKER] * jokers)


def opening_times(hands: int) -> tuple[float, float]:
    """The median and the worst. The slowest are timed again, once the caches have lost them."""

    def timed(number: int) -> float:
        return milliseconds(partial(search.richest, romme_hand(number), False, clean=False))

    times = list(map(timed, range(hands)))
    slowest = sorted(range(hands), key=times.__getitem__)[-RETIMED:]
    for number in range(hands, hands + 3000):
        timed(number)
    return statistics.median(times), max(min(times[n], timed(n)) for n in slowest)


def large_hands() -> Iterator[tuple[int, float]]:
    """By turns before a first meld, and beside a meld of every rank."""
    rng, pack = random.Random(SEED), [c for c in CANASTA.all_cards(2) if c not in RED_THREES]
    dealt = replace(CANASTA.deal(CANASTA.all_cards(2)), phase=Phase.DISCARD)
    every_rank = tuple(LaidMeld(0, (rank + "C",) * 3) for rank in NATURAL_RANKS)
    for number in range(LARGE_HANDS):
        hands = tuple(rng.sample(pack, LARGE_HAND)), ()
        state = replace(dealt, hands=hands, melds=every_rank * (number % 2))
        yield len(state.legal_moves()), milliseconds(state.legal_moves)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000, help="Rommé hands to open")
    hands, request = parser.parse_args().hands, move_request()
    print(f"A move request: {request:.2f} ms")

    def report(name: str, taken: float, target: float | None = None) -> bool:
        print(f"{name:56}{taken:7.2f} ms {taken / request:7.3f} requests; target: {target}")
        return not target or taken < target * request

    median, worst = opening_times(hands)
    met = report("Best opening, median", median, 0.2)
    met &= report(f"Best opening, worst of {hands:,}", worst, 5)
    for rules in (CANASTA, ROMME, RAMI):
        taken = statistics.median(expert_times(rules))
        met &= report(f"{rules.name} Expert, median move", taken, 3)
    lengths, times = zip(*large_hands(), strict=True)
    report(f"Slowest list with 40 cards; the longest has {max(lengths)}", max(times))
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
