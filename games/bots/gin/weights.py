"""The Expert's learned weights, and the small network that most of them belong to."""

from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from games.bots import weights_files
from games.bots.gin.features import FEATURES

Layer = list[list[float]]  # a row for each unit, its bias last
# The network's outputs: the worth of playing on after a discard, of knocking, of a stock draw.
PLAY_ON, KNOCK, STOCK = range(3)
POINTS_A_UNIT = 25
FILES = {game: Path(__file__).with_name(f"{game}.json") for game in ("standard", "arcade")}


class Weights(NamedTuple):
    holds: list[float]
    wants: list[float]
    first: Layer
    second: Layer
    last: Layer


@cache
def weights_for(arcade: bool) -> Weights:
    return Weights(**weights_files.read(FILES["arcade" if arcade else "standard"], FEATURES))


def through(layer: Layer, inputs: list[float]) -> list[float]:
    return [sum(map(mul, row, inputs), row[-1]) for row in layer]


def _firing(units: list[float]) -> list[float]:
    return [unit if unit > 0 else 0.0 for unit in units]


def worths(weights: Weights, features: list[float]) -> list[float]:
    hidden = _firing(through(weights.second, _firing(through(weights.first, features))))
    return [POINTS_A_UNIT * unit for unit in through(weights.last, hidden)]
