"""The digit model: a small convolutional network, run with NumPy alone."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_table._pictures.arrays import Array
from sudoku_table._pictures.patches import TURNS
from sudoku_table._resources import RESOURCES

WEIGHTS = RESOURCES / "digits.npz"
STRIDES = (2, 2, 1, 2)


class Extra(IntEnum):
    """What a variant draws in a cell."""

    NOTHING = 0
    CAGE = 1
    LINE = 2
    """Such as a diagonal, a thermometer or an arrow."""
    SIGN = 3
    """A dot or a letter between two cells."""


DIGITS, WRITTEN, TURN, EXTRA = slice(10), 10, slice(11, 11 + TURNS), slice(11 + TURNS, None)
OUTPUTS = EXTRA.start + len(Extra)


class Guesses(NamedTuple):
    """The model's output for each cell.

    `digits` (0 is no number), `turns` and `extras` are log-probabilities. `written` is the log-odds
    that the number is handwritten.
    """

    digits: Array
    written: Array
    turns: Array
    extras: Array


def guess(ink: Array) -> Guesses:
    *convolutions, hidden, last = _layers()
    values = ink[..., None]
    for (weights, bias), stride in zip(convolutions, STRIDES, strict=True):
        size = len(weights)
        padded = np.pad(values, ((0, 0), (size // 2,) * 2, (size // 2,) * 2, (0, 0)))
        windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
        values = np.maximum(np.tensordot(windows, weights, ((4, 5, 3), (0, 1, 2))) + bias, 0)
    values = np.maximum(values.reshape(len(ink), -1) @ hidden[0] + hidden[1], 0)
    scores = values @ last[0] + last[1]
    return Guesses(
        _log_chances(scores[:, DIGITS]),
        scores[:, WRITTEN],
        _log_chances(scores[:, TURN]),
        _log_chances(scores[:, EXTRA]),
    )


@cache
def _layers() -> list[tuple[Array, Array]]:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))


def _log_chances(scores: Array) -> Array:
    return np.asarray(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
