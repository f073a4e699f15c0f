"""Compiles the bots' own source with Numba, so that training plays just as the site does."""

import sys
from collections.abc import Callable
from types import FunctionType
from typing import Any

import numba
import numpy
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, overload_method

from games.bots.gin import shapes, weights
from games.bots.gin.master import networks, reading


@intrinsic
def _ones(context: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, given: builder.ctpop(given[0])


@overload_method(numba.types.Integer, "bit_length", strict=False)
def _bit_length(number: Any) -> Callable[[Any], Any]:
    return lambda number: 64 - leading_zeros(number)


@overload_method(numba.types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Callable[[Any], Any]:
    return lambda number: _ones(number)


def _through(layer: Any, inputs: list[float]) -> Any:
    features = numpy.empty(len(inputs), numpy.float32)
    for index in range(len(inputs)):
        features[index] = inputs[index]
    units = layer[:, -1].copy()
    for unit in range(len(layer)):
        total = numpy.float32(0)
        for index in range(len(features)):
            total += layer[unit, index] * features[index]
        units[unit] += total
    return units


def _places(cards: int) -> Any:
    while cards:
        yield trailing_zeros(cards)
        cards &= cards - 1


def _outputs(network: Any, inputs: Any) -> Any:
    for depth, layer in enumerate(network):
        many = len(inputs) > 12  # BLAS spends longer preparing for a few rows than on them
        inputs, biases = inputs @ layer[:-1] if many else _product(inputs, layer), layer[-1]
        least = numpy.float32(0 if depth < len(network) - 1 else -1e9)
        for row in range(len(inputs)):
            for unit in range(len(biases)):
                inputs[row, unit] = max(inputs[row, unit] + biases[unit], least)
    return inputs


@numba.njit(fastmath=True)
def _product(inputs: Any, layer: Any) -> Any:
    units, width = numpy.zeros((len(inputs), layer.shape[1]), numpy.float32), inputs.shape[1]
    for at in range(0, width - 3, 4):
        for row in range(len(inputs)):
            a, b, c, d = (
                inputs[row, at],
                inputs[row, at + 1],
                inputs[row, at + 2],
                inputs[row, at + 3],
            )
            for unit in range(layer.shape[1]):
                units[row, unit] += (
                    a * layer[at, unit]
                    + b * layer[at + 1, unit]
                    + c * layer[at + 2, unit]
                    + d * layer[at + 3, unit]
                )
    for at in range(width - width % 4, width):
        for row in range(len(inputs)):
            for unit in range(layer.shape[1]):
                units[row, unit] += inputs[row, at] * layer[at, unit]
    return units


def _put(row: Any, start: int, features: Any) -> int:
    for index in range(len(features)):
        row[start + index] = features[index]
    return start + len(features)


def _unpack(masks: list[int], rows: Any) -> None:
    array = numpy.array(masks)
    for place in range(52):
        for index in range(len(array)):
            rows[place, index] = numpy.int32(array[index] >> place & 1)


# Plumbing that is quick in Python in one form, and compiled in another.
_REWRITTEN: dict[Any, Any] = {
    weights.through: _through,
    shapes.places: _places,
    networks.outputs: _outputs,
    networks.put: _put,
    networks.listed: lambda numbers: numbers,
    reading.unpack: _unpack,
}


def compile_in_place(*names: str) -> None:
    """Numba compiles a function at its first call, so those that training never calls are safe."""
    compiled = {plain: numba.njit(fast, fastmath=True) for plain, fast in _REWRITTEN.items()}
    for name in names:
        module = sys.modules[name]
        for key, value in list(vars(module).items()):
            if isinstance(value, FunctionType) and value.__module__ in names:
                setattr(module, key, compiled.setdefault(value, numba.njit(value)))
            elif isinstance(value, list):
                setattr(module, key, numpy.array(value))
