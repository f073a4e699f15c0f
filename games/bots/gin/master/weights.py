"""The Master's three networks."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy

from games.bots import weights_files
from games.bots.gin.master import features
from games.bots.gin.master.networks import Network
from games.bots.gin.master.reading import CARD_FEATURES
from games.bots.gin.master.tells import TELLS

FILES = {game: Path(__file__).with_name(f"{game}.json") for game in ("standard", "arcade")}
FEATURES = (*TELLS, *CARD_FEATURES, *features.FEATURES)


class Weights(NamedTuple):
    outlook: Network
    cards: Network
    worth: Network


@cache
def weights_for(arcade: bool) -> Weights:
    return weights_in(FILES["arcade" if arcade else "standard"])


def weights_in(path: Path) -> Weights:
    networks = {}
    for name, layers in weights_files.read(path, FEATURES).items():
        first, second, last = (numpy.array(layer, numpy.float32) for layer in layers)
        networks[name] = first, second, last
    return Weights(**networks)
