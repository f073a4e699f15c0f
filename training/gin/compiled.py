"""Compiles the bots' own source with Numba, so that training plays just as the site does."""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

import numba
import numpy
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import overload_method

from games.bots.gin import weights


@overload_method(numba.types.Integer, "bit_length", strict=False)
def _bit_length(number: Any) -> Callable[[Any], Any]:
    return lambda number: 64 - leading_zeros(number)


@overload_method(numba.types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Callable[[Any], Any]:
    def count(number: int) -> int:
        ones = 0
        while number:
            number &= number - 1
            ones += 1
        return ones

    return count


def _through(layer: Any, inputs: list[float]) -> Any:
    """`weights.through` for arrays, in a form that vectorises."""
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


def compile_in_place(*modules: ModuleType) -> None:
    """Numba compiles a function at its first call, so those that training never calls are safe."""
    compiled: dict[Any, Any] = {weights.through: numba.njit(_through, fastmath=True)}
    names = {module.__name__ for module in modules}
    for module in modules:
        for name, value in list(vars(module).items()):
            if isinstance(value, FunctionType) and value.__module__ in names:
                setattr(module, name, compiled.setdefault(value, numba.njit(value)))
            elif isinstance(value, list):
                setattr(module, name, numpy.array(value))
