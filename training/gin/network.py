"""Fitting a network with Adam."""

from collections import deque
from itertools import pairwise
from typing import Any

import numpy

from training.gin.lessons import Rows

BATCH = 1024


class Student:
    """A network in training. With `chances`, its outputs are log odds."""

    def __init__(self, widths: tuple[int, ...], room: int, rng: Any, *, chances: bool) -> None:
        self.rng, self.chances = rng, chances
        self.layers = tuple(
            (rng.standard_normal((inputs + 1, units)) / inputs**0.5).astype(numpy.float32)
            for inputs, units in pairwise(widths)
        )
        self.layers[-1][:] *= 0.1
        # Play uses a running mean of the weights, which has less of each batch's noise.
        self.mean = tuple(layer.copy() for layer in self.layers)
        self.momenta = [numpy.zeros_like(layer) for layer in self.layers]
        self.squares = [numpy.full_like(layer, 1e-4) for layer in self.layers]
        self.rows = Rows(
            numpy.zeros((room, widths[0]), numpy.float32),
            numpy.zeros((room, widths[-1]), numpy.float32),
            numpy.zeros(1, int),
        )
        self.recent: deque[tuple[Any, Any]] = deque(maxlen=8)

    def study(self, rate: float, revise: bool = False) -> None:
        """One pass over the new rows, and with `revise` one over some older rows before it."""
        inputs, targets, size = self.rows
        new = inputs[: size[0]].copy(), targets[: size[0]].copy()
        size[0] = 0
        if revise:
            self.recent.append(new)
            self._pass(*self.recent[0], rate)
        self._pass(*new, rate)

    def _pass(self, inputs: Any, targets: Any, rate: float) -> None:
        order = self.rng.permutation(len(inputs))
        for start in range(0, len(inputs) - min(BATCH, len(inputs)) + 1, BATCH):
            rows = order[start : start + BATCH]
            slopes = self._slopes(inputs[rows], targets[rows])
            for layer, mean, slope, momentum, square in zip(
                self.layers, self.mean, slopes, self.momenta, self.squares, strict=True
            ):
                momentum += 0.1 * (slope - momentum)
                square += 0.002 * (slope * slope - square)
                layer -= rate * momentum / (numpy.sqrt(square) + 1e-7)
                mean += 0.01 * (layer - mean)
        # Dead units' numbers decay until they are subnormal, and those are slow to multiply.
        for moving in (*self.momenta, *self.squares):
            moving[abs(moving) < 1e-20] = 1e-20

    def _slopes(self, features: Any, targets: Any) -> list[Any]:
        inputs = [features]
        for layer in self.layers:
            units = inputs[-1] @ layer[:-1]
            units += layer[-1]
            inputs.append(numpy.maximum(units, 0))
        said = 0.5 + 0.5 * numpy.tanh(units / 2) if self.chances else units
        error, slopes = numpy.nan_to_num(said - targets) / len(features), []
        for layer, below in zip(self.layers[::-1], inputs[-2::-1], strict=True):
            slopes.append(numpy.vstack([below.T @ error, error.sum(axis=0)]))
            if below is not features:
                error = error @ layer[:-1].T
                error *= below > 0
        return slopes[::-1]
