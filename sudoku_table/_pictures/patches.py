"""Each cell as the digit model sees it. Training uses this too, so the two cannot drift apart."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_table._pictures.arrays import Array, Pixels

CELL, MARGIN = 32, 2
PATCH = CELL + 2 * MARGIN
MIDDLE = slice(7, PATCH - 7)
"""The part of a patch that the grid's lines do not reach."""
TURNS = 8
_FAINTEST_PRINT = 0.06


def cut(board: Array) -> Array:
    """The cells of a straightened grid, in reading order, each with its margin."""
    windows = sliding_window_view(board, (PATCH, PATCH), axis=(0, 1))[::CELL, ::CELL]
    return np.moveaxis(windows, (-2, -1), (2, 3)).reshape(-1, PATCH, PATCH, *board.shape[2:])


def ink_of(grey: Pixels) -> Array:
    """Normalise cells so that paper is 0 and ink is positive, for dark or for light print.

    Faint marks are strengthened only halfway, so that print showing through the page stays faint.
    """
    cells = grey.astype(np.float32)
    inside = cells[:, 5:-5, 5:-5].reshape(len(cells), -1)
    paper, brightest = np.percentile(inside, (50, 97), axis=1)[:, :, None, None]
    ink = (paper - cells) / (brightest + 25)
    middle = ink[:, MIDDLE, MIDDLE].reshape(len(cells), -1)
    lightest, darkest = np.percentile(middle, (3, 97), axis=1)
    contrast = np.maximum(darkest, -lightest)
    usual = max(float(np.percentile(contrast, 88)), _FAINTEST_PRINT)
    scale = np.where(darkest >= -lightest, 1, -1) / np.sqrt(np.maximum(contrast, usual / 4) * usual)
    return np.asarray(np.clip(ink * scale[:, None, None], -1.5, 2), np.float32)


def turned(picture: Array, turn: int) -> Array:
    """Rotate a picture. Turns 0 to 3 are quarter turns, and 4 to 7 are their mirror images."""
    return np.rot90(picture[:, ::-1] if turn >= 4 else picture, turn)


def turned_back(picture: Array, turn: int) -> Array:
    upright = np.rot90(picture, -turn)
    return upright[:, ::-1] if turn >= 4 else upright
