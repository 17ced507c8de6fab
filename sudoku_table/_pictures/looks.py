"""How each number looks: the colour of its ink, the paper under it, and its weight."""

from typing import NamedTuple

import cv2
import numpy as np

from sudoku_table._pictures.arrays import Array, Pixels, joined_groups
from sudoku_table._pictures.patches import CELL, MIDDLE

_TINT = np.array([[1, -1, 0], [-0.5, -0.5, 1]]).T


class Looks(NamedTuple):
    """The appearance of each cell's number, as arrays with one row for each cell.

    Values are scaled so that a distance of 1 is a deliberate difference. `ink` and `paper` are a
    lightness and two tints. `extent` is a number's top and bottom, in cells.
    """

    ink: Array
    paper: Array
    weight: Array
    extent: Array
    contrast: Array
    shape: Array


def looks_of(colours: Pixels, ink: Array) -> Looks:
    strength = ink[:, MIDDLE, MIDDLE].reshape(len(ink), -1)
    pixels = colours[:, MIDDLE, MIDDLE].reshape(len(ink), -1, 3).astype(np.float32)
    order = np.argsort(strength, axis=1)[..., None]
    ranked = np.take_along_axis(pixels, order, axis=1)
    of_ink, of_paper = ranked[:, -14:].mean(axis=1), np.median(ranked[:, 40:200], axis=1)
    light = np.maximum(of_ink, of_paper).max(axis=1, keepdims=True) + 20
    shade = np.maximum(0, ink[:, 4:-4, 4:-4])
    shade = np.minimum(1, shade / (np.sort(strength)[:, -14, None, None] + 1e-3))
    outline = np.hypot(*np.gradient(shade, axis=(1, 2))).sum(axis=(1, 2)) + 1
    return Looks(
        np.column_stack([of_ink.mean(axis=1) / 0.13, of_ink @ _TINT / 0.09]) / light,
        np.column_stack([of_paper.mean(axis=1), of_paper @ _TINT]) / 7,
        np.log(shade.sum(axis=(1, 2)) / outline + 1e-3)[:, None] / 0.09,
        np.array([_extent(cell) for cell in shade]) / CELL,
        np.abs(of_ink - of_paper).mean(axis=1) / light[:, 0] / 0.13,
        shade,
    )


def _extent(shade: Array) -> tuple[int, int]:
    """The top and bottom of the tallest mark across the middle, which ignores lines and notes."""
    _, _, boxes, _ = cv2.connectedComponentsWithStats((shade > 0.35).astype(np.uint8))
    middle = len(shade) / 2
    marks = [
        (top, top + height)
        for left, top, width, height, _ in boxes[1:].tolist()
        if left < middle + 4 and left + width > middle - 4 and max(width, height) < len(shade)
    ]
    return max(marks, key=lambda mark: mark[1] - mark[0], default=(0, len(shade)))


def mismatch(shape: Array, other: Array) -> float:
    """How much two shapes differ, wherever each is in its cell. Near 0 if they are alike."""
    one, two = (cv2.GaussianBlur(each.astype(np.float32), (0, 0), 0.8) for each in (shape, other))
    return 1.02 - float(cv2.matchTemplate(two, one[4:-4, 4:-4], cv2.TM_CCOEFF_NORMED).max())


def alike(features: Array, cells: list[int]) -> list[list[int]]:
    """Group cells by their features, splitting only at a clear gap. The largest group is first.

    Uneven light changes the features gradually, and so leaves no gap.
    """
    return joined_groups(np.linalg.norm(features[:, None] - features, axis=-1) < 1, cells)
