"""Does the review's accuracy rank players as the arena does? `python -m benchmarks.reviews`."""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from itertools import pairwise

from tqdm import trange

from games.bots.arena import Strategy
from games.bots.review import Review, review
from games.bots.roster import bots_for
from games.rules.deals import deal, shuffled
from games.rules.moves import Move
from games.rules.records import Record
from games.rules.rulesets import RULESETS, Rules
from games.rules.views import View, view_of


def at_random(view: View) -> Move:
    return random.Random(f"{view.hand} {view.turns}").choice(view.legal)


def reviewed(rules: Rules, player: Strategy, number: int) -> Review:
    """One seeded hand of the player's, against the game's weakest bot."""
    deck, leader = shuffled(rules, 2, random.Random(f"2026:{number}")), number % 2
    state, seats = deal(rules, deck, 2, leader), (player, bots_for(rules.id)[0].play)
    while not state.result:
        state = state.apply(seats[state.to_move](view_of(state, state.to_move)))
    return review(Record(rules, 2, leader, deck, tuple(event.move for event in state.log)), 0)


def measure(rules: Rules, name: str, player: Strategy, hands: int) -> float:
    began = time.process_time()
    found = [reviewed(rules, player, n) for n in trange(hands, disable=None, leave=False)]
    marks = [each.accuracy for each in found]
    verdicts = Counter(decision.verdict for each in found for decision in each.decisions)
    mean, margin = statistics.fmean(marks), 1.96 * statistics.stdev(marks) / hands**0.5
    print(
        f"{rules.id:8}{name:7} accuracy {mean:5.1f} ± {margin:.1f}",
        *(f"{kind}s {verdicts[kind] / verdicts.total():4.0%}" for kind in ("slip", "blunder")),
        f"mean luck: deal {statistics.fmean(each.deal_luck for each in found):.0f}",
        f"draws {statistics.fmean(each.draw_luck for each in found):.0f}",
        f"{(time.process_time() - began) / hands:.2f} s a hand",
        sep=", ",
    )
    return mean


def main() -> int:
    parser = argparse.ArgumentParser(description="Reviews each bot's hands, and a random player's.")
    parser.add_argument("--hands", type=int, default=100)
    hands = max(2, parser.parse_args().hands)
    in_order = True
    for rules in (RULESETS[name] for name in ("gin", "arcade", "classic")):
        players = {"random": at_random} | {bot.id: bot.play for bot in bots_for(rules.id)[:-1]}
        means = [measure(rules, name, player, hands) for name, player in players.items()]
        in_order &= all(weaker < stronger for weaker, stronger in pairwise(means))
    return 0 if in_order else 1


if __name__ == "__main__":
    sys.exit(main())
