"""How many deals rank a field of bots, in duplicate and in ordinary play."""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy
from numpy.typing import NDArray

from games.bots.arena import play_hand
from games.bots.match_score import points_gained
from games.bots.roster import BOTS
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.rulesets import RULESETS
from training.leagues import Member

FIELD = [Member(bot, share) for bot in ("casual", "club", "expert") for share in (0, 0.1, 0.25)]
LENGTHS = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128)
EVENTS = 4000
Results = NDArray[numpy.float64]


def results_of(rules_id: str, deal: int) -> list[float]:
    """Each member's points on one deal, against the weekly's opponent."""
    rules, points = RULESETS[rules_id], []
    dealt = rules.deal(shuffled(rules, 2, random.Random(f"duplicate {deal}")))
    for member in FIELD:
        result = play_hand(dealt, [member, BOTS["club"].play], MatchState(rules)).result
        assert result
        points.append(points_gained(rules, result.seat_scores(2), 0))
    return points


def ordered_rightly(totals: Results, truth: Results) -> float:
    """The share of pairs of players that the events' totals put in their true order."""
    better = truth[:, None] > truth
    gaps = numpy.sign(totals[:, :, None] - totals[:, None, :])[:, better]
    return float((gaps + 1).mean() / 2)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compares duplicate with ordinary play.")
    parser.add_argument("--rules", choices=("gin", "classic", "rummy500", "indian"), default="gin")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2)
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        points = numpy.array(list(pool.map(partial(results_of, asked.rules), range(asked.deals))))
    # The true order comes from deals that no event uses.
    truth, points = points[::2].mean(axis=0), points[1::2]
    matchpoints = (numpy.sign(points[:, :, None] - points[:, None, :]) + 1).sum(axis=2) / 2
    rng, everyone = numpy.random.default_rng(2026), numpy.arange(len(FIELD))
    print("deals  ordinary  duplicate")
    for length in LENGTHS:
        own_deals = rng.integers(len(points), size=(EVENTS, length, len(FIELD)))
        ordinary = ordered_rightly(points[own_deals, everyone].sum(axis=1), truth)
        duplicate = ordered_rightly(matchpoints[own_deals[:, :, 0]].sum(axis=1), truth)
        print(f"{length:5}  {ordinary:8.1%}  {duplicate:9.1%}")


if __name__ == "__main__":
    main()
