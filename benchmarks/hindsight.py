"""Whom does the test for hindsight hold back? `python -m benchmarks.hindsight`"""

import argparse
import random
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from statistics import fmean

from tqdm import tqdm

from benchmarks.scouts import honest_players, opponent_in, scouted, searched, set_deals
from games.bots.arena import win_interval
from games.bots.hindsight import evidence, is_enough, played_by, points_made
from games.bots.par import PAR_WIDTH, QUICK_WIDTH
from games.rules.records import Record
from games.rules.rulesets import ARCADE, RULESETS
from games.rules.variant import Variant

SEED, CAUGHT, WRONGED = 2026, 0.9, 0.01
DEALS_AN_ENTRY, ENTRIES = 12, 2000

Held = Mapping[str, Sequence[bool]]


def is_held(record: Record, par: float) -> bool:
    found = evidence(record, opponent_in(ARCADE))
    return is_enough(found, ARCADE.id, suspect=points_made(record) >= par)


def dailies(deals: int) -> tuple[Held, Held]:
    """A top score is one that beats every honest bot's on its deal."""
    honest, scouts = defaultdict(list), defaultdict(list)
    for deal in tqdm(islice(set_deals(ARCADE, SEED), deals), total=deals, disable=None):
        lines = {width: searched(deal, width) for width in (QUICK_WIDTH, 30, PAR_WIDTH)}
        held = partial(is_held, par=points_made(lines[PAR_WIDTH]))
        tries = {
            bot.name: played_by(deal, bot, opponent_in(ARCADE)) for bot in honest_players(ARCADE)
        }
        for name, record in tries.items():
            honest[name].append(held(record))
        for width, line in lines.items():
            if points_made(line) > max(map(points_made, tries.values())):
                scouts[f"a search of width {width}"].append(held(line))
    return honest, scouts


def duplicates(rules: Variant, deals: int) -> tuple[Held, Held]:
    """Entries are drawn from the deals that were played."""
    found, opponent, rng = defaultdict(list), opponent_in(rules), random.Random(SEED)
    for number, deal in enumerate(tqdm(islice(set_deals(rules, SEED), deals), disable=None)):
        for bot in honest_players(rules):
            found[bot.name].append(evidence(played_by(deal, bot, opponent), opponent))
        found["a scout"].append(evidence(scouted(deal, number), opponent))
    sums = {
        k: [sum(rng.sample(v, DEALS_AN_ENTRY)) for _ in range(ENTRIES)] for k, v in found.items()
    }
    held = {k: [is_enough(each, rules.id, suspect=False) for each in v] for k, v in sums.items()}
    return held, {"a scout": held.pop("a scout")}


def report(name: str, groups: Held) -> float:
    every = [each for group in groups.values() for each in group]
    for who, held in {**groups, name: every}.items():
        low, high = win_interval(sum(held), len(held))
        print(f"  {who}: {fmean(held):.1%} of {len(held)} held ({low:.1%} to {high:.1%})")
    return fmean(every)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["arcade", "gin"])
    parser.add_argument("--dailies", type=int, default=150)
    parser.add_argument("--deals", type=int, default=60, help="of a duplicate")
    asked, met = parser.parse_args(), True
    for rules in map(RULESETS.__getitem__, asked.rules):
        honest, scouts = (
            dailies(asked.dailies) if rules is ARCADE else duplicates(rules, asked.deals)
        )
        print(rules.id)
        met &= report("every honest bot", honest) < WRONGED
        met &= report("every scout", scouts) >= CAUGHT
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
