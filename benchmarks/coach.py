"""Do playouts bear out the coach's slips and blunders? `python -m benchmarks.coach`"""

import argparse
import sys
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from tqdm import tqdm

from benchmarks.mistakes import hands, played_out
from games.bots.arena import win_interval
from games.bots.common_claims import NoReason
from games.bots.costs import MISTAKES
from games.bots.puzzles.playouts import Comparison
from games.bots.review import Decision, judge
from games.rules.records import Record
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

BORNE_OUT = {"blunder": 0.9, "slip": 0.75}
MOST_ERROR, WITH_A_REASON = 0.25, 0.9
FROM_A_HAND = 2


def marked(rules: Variant, seed: int) -> Iterator[tuple[Record, Decision]]:
    for choices in hands(rules, seed):
        judged = ((record, judge(view, move)) for record, view, move in choices)
        yield from islice((each for each in judged if each[1].verdict in MISTAKES), FROM_A_HAND)


def share(name: str, found: list[bool], target: float) -> bool:
    low, high = win_interval(sum(found), len(found))
    figure = f"{fmean(found):.0%} of {len(found)} ({low:.0%} to {high:.0%})"
    print(f"  {name}: {figure}; target: {target:.0%}")
    return fmean(found) >= target


def measure(rules: Variant, moves: int, deals: int, seed: int) -> bool:
    found = []
    for record, each in tqdm(islice(marked(rules, seed), moves), total=moves, disable=None):
        better, played = rules.parse_move(each.better), rules.parse_move(each.played)
        found.append((each, played_out(record, better, played, how_many=deals).mean))
    print(rules.id)
    met = [
        share(f"{kind}s borne out", [cost > 0 for d, cost in found if d.verdict == kind], target)
        for kind, target in BORNE_OUT.items()
    ]
    reasons = [not isinstance(each.claim, NoReason) for each, _ in found]
    met.append(share("with a reason", reasons, WITH_A_REASON))
    stated, costs = fmean(each.loss for each, _ in found), Comparison([cost for _, cost in found])
    print(f"  mean cost: {stated:.1f} stated, {costs.mean:.1f} ± {1.96 * costs.error:.1f} measured")
    return all(met) and abs(stated - costs.mean) <= MOST_ERROR * costs.mean


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=list(RULESETS))
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--deals", type=int, default=100, help="in which each is played out")
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    met = [measure(RULESETS[each], asked.moves, asked.deals, asked.seed) for each in asked.rules]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
