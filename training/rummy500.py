"""Tunes the Rummy 500 Expert's factors by self-play: `python -m training.rummy500`.

Each step nudges every factor up or down at random, plays that Expert against its mirror image on
one deck from both seats, and moves toward whichever scored more (SPSA). It starts from the
weights on file, and overwrites them.
"""

import argparse
import math
import random
from dataclasses import asdict
from functools import partial

from tqdm import tqdm

from games.bots import weights_files
from games.bots.arena import play_hand
from games.bots.rummy500 import expert
from games.bots.rummy500.evaluation import FEATURES, WEIGHTS_FILE, Weights, fitted
from games.rules.deals import shuffled
from games.rules.match import MatchState
from games.rules.rulesets import RUMMY500

NUDGE = 0.45  # in the logarithm of a factor
RATE = 0.00008  # for each point of margin


def scaled(weights: Weights, step: float, seed: float) -> Weights:
    """Each factor moved by `step`, in a direction that the seed picks."""

    def moved(name: str, value: float) -> float:
        direction = random.Random(f"{seed}:{name}").choice((-1, 1))
        return float(f"{value * math.exp(direction * step):.5g}")

    return Weights(**{name: moved(name, value) for name, value in asdict(weights).items()})


def margin(one: Weights, other: Weights, rng: random.Random) -> int:
    seats = [partial(expert.play, weights=weights) for weights in (one, other)]
    deck, match, points = (
        shuffled(RUMMY500, 2, rng),
        MatchState(RUMMY500, 2, RUMMY500.targets[0]),
        0,
    )
    for leader in (0, 1):
        result = play_hand(RUMMY500.deal(deck, 2, leader), seats, match).result
        assert result
        points += result.scores[0] - result.scores[1]
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description="Tunes the Rummy 500 Expert's factors.")
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    weights, rng = fitted(), random.Random(f"tuning:{given.seed}")
    for _ in tqdm(range(given.steps), unit="step", disable=None):
        seed = rng.random()
        up, down = (scaled(weights, step, seed) for step in (NUDGE, -NUDGE))
        weights = scaled(weights, RATE * margin(up, down, rng), seed)
    weights_files.write(WEIGHTS_FILE, FEATURES, asdict(weights))


if __name__ == "__main__":
    main()
