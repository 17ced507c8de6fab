"""The sheet on which a grid of samples is drawn: 1 is paper, and 0 is black."""

import cv2
import numpy as np
from numpy.random import Generator

from sudoku_table._pictures.arrays import Array, Pixels

ACROSS, DRAWN = 6, 56
SIDE = (ACROSS + 1) * DRAWN


def centre_of(cell: int) -> Array:
    return np.array([(cell % ACROSS + 1.0) * DRAWN, (cell // ACROSS + 1.0) * DRAWN])


def stamp(
    page: Array,
    glyph: Pixels,
    centre: Array,
    height: float,
    strength: float,
    degrees: float = 0,
    stretch: float = 1,
) -> None:
    """A negative `strength` is white ink."""
    x, y, across, down = cv2.boundingRect(glyph)
    scale = height * DRAWN / down
    size = (max(1, round(across * scale * stretch)), max(1, round(down * scale)))
    small = cv2.resize(glyph[y : y + down, x : x + across], size, interpolation=cv2.INTER_AREA)
    left, top = np.clip(centre.astype(int) - 40, 0, SIDE - 80)
    move = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
    move[:, 2] += centre - (left, top) - np.array(size) / 2
    ink = cv2.warpAffine(small, move, (80, 80)) * np.float32(abs(strength) / 255)
    under = page[top : top + 80, left : left + 80]
    under += ((strength < 0) - under) * ink


def smooth_noise(rng: Generator, knots: int, side: int) -> Array:
    coarse: Array = rng.standard_normal((knots, knots), np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)
