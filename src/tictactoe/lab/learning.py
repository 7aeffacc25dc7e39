"""Fit the network to labelled positions: Adam with decoupled weight decay, on the cross-entropy."""

import numpy as np
from numba import njit

from tictactoe.engine.weights import SCALE, UNITS
from tictactoe.lab import compiled
from tictactoe.lab.compiled import Array, Tables
from tictactoe.lab.search import SIGNS

_SUREST = 0.002
"""Labels stay this far from 0 and 1, which keeps the output well inside its 15 bits."""
_FADING = 0.005
"""Of Adam's running variance, at each step."""


@njit(nogil=True)
def quantised(network: Array) -> Array:
    whole: Array = np.rint(network * np.float32(SCALE)).astype(np.int16)
    return whole


@compiled.inner
def _units(whole: Array, inputs: Array, count: int, units: Array) -> None:
    for unit in range(UNITS):
        units[unit] = 0
    for at in range(count):
        row = whole[inputs[at]]
        for unit in range(UNITS):
            units[unit] += row[unit]


@compiled.inner
def _spread(slope: Array, inputs: Array, count: int, total: Array) -> None:
    for at in range(count):
        row = total[inputs[at]]
        for unit in range(UNITS):
            row[unit] += slope[unit]


@njit(nogil=True, fastmath=True)
def gradient(
    whole: Array, states: Array, labels: Array, symmetries: Array, known: Tables
) -> tuple[Array, float]:
    """The summed gradient and squared error of ``whole``, the weights as the engine has them."""
    total, squared = np.zeros(whole.shape, np.float32), 0.0
    image, inputs = np.zeros_like(states[0]), np.zeros(compiled.MOST_INPUTS, np.uint16)
    units, slope = np.zeros(UNITS, np.int16), np.zeros(UNITS, np.float32)
    for sample in range(len(labels)):
        compiled.transform(states[sample], symmetries[sample], image)
        count = compiled.list_inputs(image, known, inputs)
        _units(whole, inputs, count, units)
        output = 0
        for unit in range(UNITS):
            output += max(units[unit], 0) * SIGNS[unit]
        label = min(max(labels[sample], _SUREST), 1 - _SUREST)
        error = np.float32(1 / (1 + np.exp(-output / SCALE)) - label)
        squared += float(error * error)
        for unit in range(UNITS):
            slope[unit] = error * np.float32(SIGNS[unit] * (units[unit] > 0))
        _spread(slope, inputs, count, total)
    return total, squared


@njit(nogil=True, fastmath=True, error_model="numpy")
def descend(arrays: Array, slopes: Array, steps_taken: int, rate: float, decay: float) -> None:
    """Take one step. ``arrays`` holds the network, then Adam's running mean and variance."""
    kept = np.float32(1 - rate * decay)
    stride = np.float32(rate * (1 - (1 - _FADING) ** (steps_taken + 1)) ** 0.5)
    network, mean, variance = arrays[0].ravel(), arrays[1].ravel(), arrays[2].ravel()
    for at, slope in enumerate(slopes.ravel()):
        mean[at] += np.float32(0.1) * (slope - mean[at])
        variance[at] += np.float32(_FADING) * (slope * slope - variance[at])
        spread = np.sqrt(variance[at]) + np.float32(1e-4)
        network[at] = kept * network[at] - stride * mean[at] / spread
