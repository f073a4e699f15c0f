"""Each generation plays matches with the present weights, and then learns from them."""

import argparse
import json
from itertools import product
from typing import Any

import numpy
from tqdm import tqdm, trange

from games.bots.gin import (
    club,
    features,
    judgement,
    opponent_model,
    position,
    shapes,
    stakes,
    weights,
)
from training.gin import table
from training.gin.compiled import compile_in_place
from training.gin.network import Network
from training.gin.table import CLUB, LEARNER, PLAIN, Lessons

SEED = 1
GENERATIONS = {"standard": 300, "arcade": 600}
GAMES = {"standard": [1, 1, 2], "arcade": [0]}  # as `table.play_hand` numbers them
LESSONS_A_GENERATION = 40_000
TRIAL_MATCHES = 3000
# The learner meets several styles, so that it leans on no one opponent's habits.
OPPONENTS = {PLAIN: 0.5, CLUB: 0.25, LEARNER: 0.25}


def blank_lessons(model_rate: float) -> Lessons:
    room = LESSONS_A_GENERATION + 20_000  # the last match runs over
    return Lessons(
        numpy.zeros((room, features.FEATURES), numpy.float32),
        numpy.zeros(room, int),
        numpy.zeros(room, numpy.float32),
        numpy.zeros(1, int),
        model_rate,
    )


def play_generation(games: list[int], learned: Any, rate: float, rng: Any) -> Lessons:
    lessons = blank_lessons(rate)
    while lessons.size[0] < LESSONS_A_GENERATION:
        opponent = int(rng.choice(list(OPPONENTS), p=list(OPPONENTS.values())))
        table.play_match((LEARNER, opponent), int(rng.choice(games)), learned, lessons)
    return lessons


def report_trials(games: list[int], learned: Any) -> None:
    idle = blank_lessons(0.0)
    for game, opponent in product(sorted(set(games)), (PLAIN, CLUB)):
        styles = (LEARNER, opponent)
        wins = sum(table.play_match(styles, game, learned, idle) for _ in range(TRIAL_MATCHES))
        names = ("arcade", "gin", "oklahoma")[game], ("plain", "club")[opponent]
        tqdm.write(f"{' against '.join(names)}: {wins / TRIAL_MATCHES:.1%}")


def train(games: list[int], generations: int) -> weights.Weights:
    rng = numpy.random.default_rng(SEED)
    table.seed(SEED)
    network = Network(rng)
    clue_weights: list[Any] = [numpy.zeros(opponent_model.CLUES), numpy.zeros(opponent_model.CLUES)]
    learned = weights.Weights(*clue_weights, *network.layers)
    for generation in trange(generations, unit="generation", disable=None):
        rate = 0.002 * (0.01 + 0.99 * (1 - generation / generations) ** 2)
        lessons = play_generation(games, learned, rate, rng)
        filled = slice(lessons.size[0])
        network.study(lessons.features[filled], lessons.output[filled], lessons.worth[filled], rate)
        if generation + 1 in (generations // 2, generations):
            report_trials(games, learned)
    return learned


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the gin Expert's weights.")
    parser.add_argument("game", choices=GAMES, help="standard includes Oklahoma")
    parser.add_argument("--generations", type=int)
    options = parser.parse_args()
    compile_in_place(
        club, features, judgement, opponent_model, position, shapes, stakes, weights, table
    )
    learned = train(GAMES[options.game], options.generations or GENERATIONS[options.game])
    lines = (
        f'"{name}":{json.dumps(numpy.float64(each).round(3).tolist(), separators=(",", ":"))}'
        for name, each in learned._asdict().items()
    )
    weights.FILES[options.game].write_text("{" + ",\n".join(lines) + "}\n")


if __name__ == "__main__":
    main()
