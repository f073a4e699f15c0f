"""The Indian count, two Experts and the lists of moves: `python -m benchmarks.wider_games`.

Times are of the processor. Each is set against the median move request on a real server, which
is measured first.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.moves import Player
from games.bots.roster import BOTS
from games.rules import moves
from games.rules.cards import DECK, JOKER, RANK, Card, Cards, without
from games.rules.deals import shuffled
from games.rules.indian.counting import lowest_count
from games.rules.indian.melds import wild_cards
from games.rules.melding.laying import Laying
from games.rules.rulesets import INDIAN, RUMMY500
from games.rules.seat_view import view_of
from games.rules.variant import Variant
from tests.harness.servers import hosted_site

SEED = 2026
EXPERT_HANDS = 20
RANDOM_HANDS = 100
RETIMED = 20
REQUESTS = 300
LONGEST_WAIT = 1000  # milliseconds


def milliseconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return 1000 * (time.process_time() - start)


def move_request() -> float:
    with hosted_site() as (site, _, _):
        player = Player(site)
        player.play(REQUESTS // 3)  # to warm the server
        return player.play(REQUESTS)["move"]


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


def play_out_after_a_drop(number: int) -> None:
    """Five Experts finish an Indian hand inside the request in which the person drops."""
    state = INDIAN.deal(shuffled(INDIAN, 6, random.Random(f"{SEED}:{number}")), 6)
    state, hands_left = state.apply(moves.DROP), (2, 1, None)[number % 3]
    while not state.result:
        state = state.apply(BOTS["expert"].play(view_of(state, state.to_move, (), 101, hands_left)))


def move_lists() -> Iterator[tuple[int, float]]:
    """In random Rummy 500 for six, where hands swell with the pile and hold up to four jokers."""
    rng = random.Random(SEED)
    for _ in range(RANDOM_HANDS):
        state = RUMMY500.deal(shuffled(RUMMY500, 6, rng), 6)
        while not state.result:
            legal = state.legal_moves()
            yield len(legal), milliseconds(state.legal_moves)
            state = state.apply(rng.choice(legal))


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the newer games' solvers and Experts.")
    parser.add_argument("--hands", type=int, default=100_000, help="Indian hands to count")
    parser.add_argument("--drops", type=int, default=100, help="hands for five Experts to finish")
    given = parser.parse_args()
    if min(given.hands, given.drops) < 1:
        parser.error("--hands and --drops must be 1 or more")
    request = move_request()
    print(f"A move request: {request:.2f} ms")

    def report(name: str, taken: float, target: float | None = None) -> bool:
        goal = f", target {target:.3g}" if target else ""
        print(f"{name:48}{taken:7.2f} ms {taken / request:7.3f} requests{goal}", flush=True)
        return not target or taken < target * request

    median, worst = count_times(given.hands)
    met = report("Indian count, median", median, 0.2)
    met &= report(f"Indian count, worst of {given.hands:,}", worst, 5)
    for rules in (INDIAN, RUMMY500):
        met &= report(
            f"{rules.name} Expert, median move", statistics.median(expert_times(rules)), 3
        )
    lengths, times = zip(*move_lists(), strict=True)
    report(f"Slowest list of moves; the longest has {max(lengths)}", max(times))
    everything = Laying(DECK * 2 + (JOKER,) * 4, ())
    taken = milliseconds(everything.moves)
    report(f"All 108 cards in hand: {len(everything.moves()):,} melds", taken)
    waits = [milliseconds(partial(play_out_after_a_drop, n)) for n in range(given.drops)]
    report("Five Experts after a drop, median", statistics.median(waits))
    met &= report(
        f"Five Experts after a drop, worst of {given.drops:,}", max(waits), LONGEST_WAIT / request
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
