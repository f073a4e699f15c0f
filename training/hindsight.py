"""Fits the test for hindsight, by simulation: `python -m training.hindsight`."""

import argparse
import json
from itertools import islice
from operator import mul

from tqdm import tqdm

from benchmarks.scouts import honest_players, opponent_in, scouted, set_deals
from games.bots.costs import FITTED_AS
from games.bots.hindsight import WEIGHTS_FILE, Model, Signs, played_by, points_made, signs_in
from games.rules.rulesets import ARCADE, RULESETS
from games.rules.variant import Variant
from training.logistic import Evidence

SEED, DAILIES, DEALS = 1, 150, 50
HELD, HELD_IF_SUSPECT = 0.004, 0.05  # the shares of honest tries that the two thresholds pass


def tries(rules: Variant, deals: int) -> tuple[list[Signs], list[Signs]]:
    """The signs of the honest wins, and of the scouts'."""
    opponent, honest, scouts = opponent_in(rules), [], []
    for number, deal in enumerate(tqdm(islice(set_deals(rules, SEED), deals), disable=None)):
        honest += [played_by(deal, player, opponent) for player in honest_players(rules)]
        scouts.append(scouted(deal, number))
    won = ([signs_in(r, opponent) for r in some if points_made(r) > 0] for some in (honest, scouts))
    return next(won), next(won)


def fit(honest: list[Signs], scouts: list[Signs], tried: int) -> Model:
    """The scouts are repeated, so that the two kinds weigh alike."""
    repeated = scouts * round(len(honest) / len(scouts))
    outcomes = [0.0] * len(honest) + [1.0] * len(repeated)
    weights = list(Evidence([*honest, *repeated], outcomes).fit())
    found = sorted((sum(map(mul, weights, signs)) for signs in honest), reverse=True)
    return Model(
        weights, *(round(found[int(share * tried)], 2) for share in (HELD, HELD_IF_SUSPECT))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=[id for id in RULESETS if id not in FITTED_AS])
    asked, models = parser.parse_args(), json.loads(WEIGHTS_FILE.read_text())
    for rules in map(RULESETS.__getitem__, asked.rules):
        deals = DAILIES if rules is ARCADE else DEALS
        models[rules.id] = fit(*tries(rules, deals), deals * len(honest_players(rules)))._asdict()
    WEIGHTS_FILE.write_text(json.dumps(models) + "\n")


if __name__ == "__main__":
    main()
