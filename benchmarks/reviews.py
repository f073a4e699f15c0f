"""Does the review's accuracy rank players as the arena does? `python -m benchmarks.reviews`."""

import argparse
import statistics
import sys
import time
from collections import Counter
from itertools import pairwise

from tqdm import trange

from games.bots.arena import Strategy
from games.bots.roster import bots_for
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant
from tests.bots.reviewed_hands import at_random, reviewed


def measure(rules: Variant, name: str, player: Strategy, hands: int) -> float:
    began = time.process_time()
    found = [reviewed(rules, player, n) for n in trange(hands, disable=None, leave=False)]
    marks = [each.accuracy for each in found]
    verdicts = Counter(decision.verdict for each in found for decision in each.decisions)
    mean, margin = statistics.fmean(marks), 1.96 * statistics.stdev(marks) / hands**0.5
    print(
        f"{rules.id:9}{name:7} accuracy {mean:5.1f} ± {margin:.1f}",
        *(f"{kind}s {verdicts[kind] / verdicts.total():4.0%}" for kind in ("slip", "blunder")),
        f"mean luck: deal {statistics.fmean(each.deal_luck for each in found):.0f}",
        f"draws {statistics.fmean(each.draw_luck for each in found):.0f}",
        f"{(time.process_time() - began) / hands:.2f} s a hand",
        sep=", ",
    )
    return mean


def main() -> int:
    parser = argparse.ArgumentParser(description="Reviews each bot's hands, and a random player's.")
    parser.add_argument(
        "rules", nargs="*", default=["gin", "arcade", "classic", "rummy500", "indian"]
    )
    parser.add_argument("--hands", type=int, default=100)
    asked = parser.parse_args()
    hands, in_order = max(2, asked.hands), True
    for rules in map(RULESETS.__getitem__, asked.rules):
        players = {"random": at_random} | {bot.id: bot.play for bot in bots_for(rules.id)[:-1]}
        means = [measure(rules, name, player, hands) for name, player in players.items()]
        in_order &= all(weaker < stronger for weaker, stronger in pairwise(means))
    return 0 if in_order else 1


if __name__ == "__main__":
    sys.exit(main())
