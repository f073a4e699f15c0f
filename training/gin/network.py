"""Fitting the Expert's network with Adam."""

from itertools import pairwise
from typing import Any

import numpy

from games.bots.gin.features import FEATURES
from games.bots.gin.weights import POINTS_A_UNIT

WIDTHS = (FEATURES, 48, 24, 3)
BATCH = 512


class Network:
    def __init__(self, rng: Any) -> None:
        self.rng = rng
        self.layers = [
            (rng.standard_normal((units, inputs + 1)) / inputs**0.5).astype(numpy.float32)
            for inputs, units in pairwise(WIDTHS)
        ]
        self.momenta = [numpy.zeros_like(layer) for layer in self.layers]
        self.squares = [numpy.full_like(layer, 1e-3) for layer in self.layers]

    def study(self, features: Any, output: Any, worth: Any, rate: float) -> None:
        """One pass over the lessons, each of which teaches one output."""
        for rows in numpy.array_split(self.rng.permutation(len(features)), len(features) // BATCH):
            slopes = self._slopes(features[rows], output[rows], worth[rows] / POINTS_A_UNIT)
            for layer, slope, momentum, square in zip(
                self.layers, slopes, self.momenta, self.squares, strict=True
            ):
                momentum += 0.1 * (slope - momentum)
                square += 0.002 * (slope * slope - square)
                layer -= rate * momentum / (numpy.sqrt(square) + 1e-7)

    def _slopes(self, features: Any, output: Any, target: Any) -> list[Any]:
        inputs = [features]
        for layer in self.layers:
            units = inputs[-1] @ layer[:, :-1].T + layer[:, -1]
            inputs.append(numpy.maximum(units, 0))
        taught = numpy.arange(len(features)), output
        error = numpy.zeros_like(units)
        error[taught] = (units[taught] - target) / len(features)
        slopes = []
        for layer, below in zip(self.layers[::-1], inputs[-2::-1], strict=True):
            slopes.append(numpy.column_stack([error.T @ below, error.sum(axis=0)]))
            error = error @ layer[:, :-1] * (below > 0)
        return slopes[::-1]
