"""The Indian count, two Experts and the lists of moves: `python -m benchmarks.wider_games`.

Times are of the processor. Give `--move-ms` the median move request that `benchmarks.moves`
prints on the same machine, and each time is also shown as a ratio to it, against its target.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

from games.bots.roster import BOTS
from games.rules.cards import DECK, JOKER, RANK, Card, Cards, without
from games.rules.classic.laying import Laying
from games.rules.deals import shuffled
from games.rules.indian.counting import lowest_count
from games.rules.indian.melds import wild_cards
from games.rules.rulesets import INDIAN, RUMMY500
from games.rules.variant import Variant
from games.rules.views import view_of

SEED = 2026
EXPERT_HANDS = 20
RANDOM_HANDS = 100
RETIMED = 20


def milliseconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return 1000 * (time.process_time() - start)


def indian_hand(number: int) -> tuple[Cards, Card]:
    """Half are plain deals. The rest hold up to nine jokers, often in few ranks or one suit."""
    rng = random.Random(f"{SEED}:{number}")
    cut = rng.choice(INDIAN.all_cards(2))
    deck = without(INDIAN.all_cards(2), [cut])
    if number % 2:
        return tuple(rng.sample(deck, 14)), cut
    wild = [card for card in deck if card in wild_cards(cut)]
    natural, low = [card for card in deck if card not in wild], rng.randrange(9)
    one_suit = [card for card in natural if card[1] == "S"]
    few_ranks = [card for card in natural if low <= RANK[card] < low + 5]
    jokers = rng.sample(wild, rng.randint(0, len(wild)))
    return (*jokers, *rng.sample(rng.choice([natural, one_suit, few_ranks]), 14 - len(jokers))), cut


def count_times(hands: int) -> tuple[float, float]:
    """The median and the worst. The slowest are timed again, to leave out pauses of the machine."""

    def timed(number: int) -> float:
        return milliseconds(partial(lowest_count, *indian_hand(number)))

    times = list(map(timed, range(hands)))
    slowest = sorted(range(hands), key=times.__getitem__)[-RETIMED:]
    return statistics.median(times), max(min(times[n], timed(n)) for n in slowest)


def expert_times(rules: Variant) -> Iterator[float]:
    rng, play = random.Random(SEED), BOTS["expert"].play
    for _ in range(EXPERT_HANDS):
        state = rules.deal(shuffled(rules, 2, rng))
        while not state.result:
            view = view_of(state, state.to_move)
            yield milliseconds(partial(play, view))
            state = state.apply(play(view))


def list_lengths() -> Iterator[int]:
    """In random Rummy 500 for six, where hands swell with the pile and hold up to four jokers."""
    rng = random.Random(SEED)
    for _ in range(RANDOM_HANDS):
        state = RUMMY500.deal(shuffled(RUMMY500, 6, rng), 6)
        while not state.result:
            legal = state.legal_moves()
            yield len(legal)
            state = state.apply(rng.choice(legal))


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the newer games' solvers and Experts.")
    parser.add_argument("--move-ms", type=float, help="the median move request")
    parser.add_argument("--hands", type=int, default=100_000)
    given = parser.parse_args()
    median, worst = count_times(given.hands)
    figures = [
        ("Indian count, median", median, 0.2),
        (f"Indian count, worst of {given.hands:,}", worst, 5),
        ("Indian Expert, median move", statistics.median(expert_times(INDIAN)), 3),
        ("Rummy 500 Expert, median move", statistics.median(expert_times(RUMMY500)), 3),
    ]
    for name, taken, target in figures:
        ratio = f"  {taken / given.move_ms:.2f} requests, target {target}" if given.move_ms else ""
        print(f"{name:34}{taken:7.2f} ms{ratio}")
    print(f"Longest list of moves in {RANDOM_HANDS} random hands: {max(list_lengths())}")
    everything = Laying(DECK * 2 + (JOKER,) * 4, ())
    taken = milliseconds(everything.moves)
    print(f"Melds listed with all 108 cards in hand: {len(everything.moves())} in {taken:.1f} ms")
    return int(any(given.move_ms and t > target * given.move_ms for _, t, target in figures))


if __name__ == "__main__":
    sys.exit(main())
