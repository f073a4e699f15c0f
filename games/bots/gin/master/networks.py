"""The small networks that the Master is made of."""

from collections.abc import Sequence
from typing import Any

import numpy
from numpy.typing import NDArray

Matrix = NDArray[numpy.float32]
# Each layer has a row for each input, and then one of biases.
Network = tuple[Matrix, Matrix, Matrix]


def outputs(network: Network, inputs: Matrix) -> Matrix:
    """A row of outputs for each row of inputs."""
    for layer in network[:-1]:
        inputs = numpy.maximum(inputs @ layer[:-1] + layer[-1], numpy.float32(0))
    found: Matrix = inputs @ network[-1][:-1] + network[-1][-1]
    return found


def chances(network: Network, inputs: Matrix) -> Matrix:
    one = numpy.float32(1)
    log_odds = numpy.maximum(outputs(network, inputs), numpy.float32(-30))
    return one / (one + numpy.exp(-log_odds))


def put(row: Matrix, start: int, features: Sequence[float]) -> int:
    """Writes the features into the row, and says where the next ones go."""
    row[start : start + len(features)] = features
    return start + len(features)


def listed(numbers: Matrix) -> Any:
    """Plain Python reads a list much faster than an array."""
    return numbers.tolist()
