"""Tunes an Expert's factors by self-play: `python -m training.weights rummy500`.

Each step nudges every factor up or down at random, plays that Expert against its mirror image on
one deck from both seats, and moves toward whichever scored more (SPSA). It starts from the
weights on file, and overwrites them.
"""

import argparse
import json
import math
import random
from collections.abc import Callable
from functools import partial
from typing import Any

from tqdm import tqdm

from games.bots.arena import Strategy, play_hand
from games.bots.indian import evaluation as indian
from games.bots.indian import expert as indian_expert
from games.bots.indian.strength import Shape
from games.bots.rummy500 import evaluation as rummy500
from games.bots.rummy500 import expert as rummy500_expert
from games.rules.deals import shuffled
from games.rules.match import Match
from games.rules.rulesets import RULESETS
from games.rules.variant import Variant

NUDGE = 0.45  # in the logarithm of a factor
RATE = {"rummy500": 0.00008, "indian": 0.0002}  # for each point of margin


def indian_player(data: dict[str, Any]) -> Strategy:
    weights = indian.Weights(**data | {"shape": Shape(**data["shape"])})
    return partial(indian_expert.play, weights=weights)


def rummy500_player(data: dict[str, Any]) -> Strategy:
    return partial(rummy500_expert.play, weights=rummy500.Weights(**data))


PLAYERS: dict[str, Callable[[dict[str, Any]], Strategy]] = {
    "rummy500": rummy500_player,
    "indian": indian_player,
}
FILES = {"rummy500": rummy500.WEIGHTS_FILE, "indian": indian.WEIGHTS_FILE}


def scaled(data: dict[str, Any], step: float, seed: float) -> dict[str, Any]:
    """Each factor moved by `step`, in a direction that the seed picks. Fitted lists stay."""

    def moved(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return scaled(value, step, seed)
        if isinstance(value, list):
            return value
        direction = random.Random(f"{seed}:{name}").choice((-1, 1))
        return float(f"{value * math.exp(direction * step):.5g}")

    return {name: moved(name, value) for name, value in data.items()}


def margin(rules: Variant, one: Strategy, other: Strategy, rng: random.Random) -> int:
    deck, match, points = shuffled(rules, 2, rng), Match(rules, 2, rules.targets[0]), 0
    for leader in (0, 1):
        result = play_hand(rules.deal(deck, 2, leader), (one, other), match).result
        assert result
        points += result.scores[0] - result.scores[1]
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description="Tunes an Expert's factors.")
    parser.add_argument("rules", choices=PLAYERS)
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    data, rng = json.loads(FILES[given.rules].read_text()), random.Random(f"tuning:{given.seed}")
    for _ in tqdm(range(given.steps), unit="step", disable=None):
        seed = rng.random()
        up, down = (PLAYERS[given.rules](scaled(data, step, seed)) for step in (NUDGE, -NUDGE))
        data = scaled(data, RATE[given.rules] * margin(RULESETS[given.rules], up, down, rng), seed)
    FILES[given.rules].write_text(json.dumps(data, indent=2) + "\n")


if __name__ == "__main__":
    main()
