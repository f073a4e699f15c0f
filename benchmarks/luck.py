"""Do a match review's cards average zero, and its play rank bots? `python -m benchmarks.luck`"""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

from games.bots.arena import play_hand
from games.bots.costs import SCALES
from games.bots.match_review import can_split, points_from_play, points_lost
from games.bots.match_score import points_gained
from games.bots.roster import Bot, bots_for
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.records import Record
from games.rules.rulesets import RULESETS
from games.rules.seats import HandSeat
from games.rules.variant import Variant

SURE = 3.0  # standard errors, as a dozen pairings are tested


def hands(
    rules: Variant, bots: list[Bot], seed: int, *, first: bool
) -> Iterator[tuple[Record, int, float]]:
    """Of one match after another: each hand, the first bot's seat, and what it gained."""
    rng, seat = random.Random(f"{rules.id} {seed}"), 0
    while True:
        match, seat = MatchState(rules, 2, rules.targets[0]), 1 - seat
        seats = [bots[seat].play, bots[1 - seat].play]
        while not match.winners:
            deck, leader = shuffled(rules, 2, rng), match.leader
            end = play_hand(rules.deal(deck, 2, leader), seats, match)
            assert end.result
            moves = tuple(event.move for event in end.log)
            record = Record(
                rules, 2, leader, deck, moves, match.scores, match.target, match.hands_left
            )
            yield record, seat, points_gained(rules, end.result.seat_scores(2), seat)
            if first:
                break
            match = match.after(end.result)


def from_play(record: Record, seat: int) -> float:
    lost = [points_lost(record, HandSeat(each)) for each in (0, 1)]
    return points_from_play(record.rules, lost, seat)


def mean_and_error(values: list[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / sqrt(len(values))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shown = [rules.id for rules in RULESETS.values() if can_split(rules, 2)]
    parser.add_argument(
        "rules", nargs="*", default=shown, help="those whose reviews show the split"
    )
    parser.add_argument("--hands", type=int, default=600, help="played by each pair of bots")
    parser.add_argument("--judged", type=int, default=100, help="of those: play varies far less")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--first", action="store_true", help="only the first hand of each match")
    parser.add_argument(
        "--fit", action="store_true", help="print what each game's real_cost should be"
    )
    arguments = parser.parse_args()
    passed = True
    for rules in map(RULESETS.__getitem__, arguments.rules):
        weakest, *stronger = bots_for(rules.id)
        below, all_gained, all_play = 0.0, 0.0, 0.0
        for bot in stronger:
            dealt = hands(rules, [bot, weakest], arguments.seed, first=arguments.first)
            played = list(islice(dealt, arguments.hands))
            gained, gained_error = mean_and_error([each[2] for each in played])
            play, error = mean_and_error(
                [from_play(*each[:2]) for each in played[: arguments.judged]]
            )
            luck, luck_error = gained - play, sqrt(gained_error**2 + error**2)
            print(
                f"{rules.id:9}{bot.id:7} gains {gained:5.1f}:"
                f" play {play:5.1f} ± {1.96 * error:.1f},"
                f" cards {luck:5.1f} ± {1.96 * luck_error:.1f}",
                flush=True,
            )
            passed &= abs(luck) < SURE * luck_error and play > below
            below, all_gained, all_play = play, all_gained + gained, all_play + play
        if arguments.fit:
            print(f"{rules.id}: {SCALES[rules.id].real_cost * all_gained / all_play:.2f}")
    sys.exit(not passed and not arguments.fit)


if __name__ == "__main__":
    main()
