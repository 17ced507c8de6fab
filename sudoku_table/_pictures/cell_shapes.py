"""Finding the shapes in a picture that could be a grid's cells."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from sudoku_table._pictures.arrays import Array, Pixels

_SMALLEST_SIDE = 9
_LINE = np.ones((11, 11), np.uint8)
_NEIGHBOURHOOD = np.ones((3, 3), np.uint8)


class CellShapes(NamedTuple):
    """Possible cells: the centre of each, and its two sides as the columns of a matrix."""

    centres: Array
    sides: Array


def cell_shapes(grey: Pixels) -> CellShapes:
    """Find cell-like shapes. No one line detector suits every picture, so several are pooled."""
    corners = [quad for mask in _line_masks(grey) for quad in _four_sided_holes(mask)]
    quads = np.array(corners, np.float32).reshape(-1, 4, 2)
    a, b, c, d = quads.transpose(1, 0, 2)
    sides = np.stack([b - a + c - d, d - a + c - b], axis=2) / 2
    lengths = np.linalg.norm(sides, axis=1)
    areas = np.abs(np.linalg.det(sides))
    cell_like = (
        (np.linalg.norm(a - b + c - d, axis=1) < 0.3 * lengths.min(axis=1))
        & (lengths.max(axis=1) < 2.2 * lengths.min(axis=1))
        & (areas > 0.7 * lengths.prod(axis=1))
    )
    centres, sides = quads.mean(axis=1)[cell_like], sides[cell_like]
    kept = _distinct(centres, np.sqrt(areas[cell_like]), grey.shape)
    return CellShapes(centres[kept], sides[kept])


def _line_masks(grey: Pixels) -> Iterator[Array]:
    """Masks of possible grid lines: dark (faint, then clear), light, then the edges of tiles."""
    smooth = cv2.GaussianBlur(grey, (0, 0), 0.9)
    dark = cv2.morphologyEx(smooth, cv2.MORPH_BLACKHAT, _LINE)
    light = cv2.morphologyEx(smooth, cv2.MORPH_TOPHAT, _LINE)
    edges = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, _NEIGHBOURHOOD)
    for strength, above_noise in ((dark, 1.5), (dark, 4), (light, 2.5), (edges, 2)):
        noise = float(np.median(strength[::4, ::4]))
        yield (strength > (noise + 1) * above_noise + 1).astype(np.uint8)


def _four_sided_holes(lines: Array) -> Iterator[Array]:
    """The corners of each four-sided gap between lines.

    It uses the convex hull, because a number that touches a line dents the cell's outline.
    """
    spaces = cv2.morphologyEx(1 - lines, cv2.MORPH_OPEN, _NEIGHBOURHOOD)
    outlines, nesting = cv2.findContours(spaces, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for number, outline in enumerate(outlines):
        if nesting[0, number, 3] < 0 and (area := cv2.contourArea(outline)) > _SMALLEST_SIDE**2:
            hull = cv2.convexHull(outline)
            if len(hull) >= 4 and area > 0.55 * (hull_area := cv2.contourArea(hull)):
                quad = cv2.approxPolyN(hull, 4).reshape(-1, 2)
                if len(quad) == 4 and hull_area > 0.86 * cv2.contourArea(quad):
                    yield quad


def _distinct(centres: Array, sizes: Array, shape: tuple[int, ...]) -> list[int]:
    """The indices of the shapes to keep: the largest of any with one centre and similar size."""
    claimed = np.full(shape, np.inf, np.float32)
    kept = []
    for number in np.argsort(-sizes):
        (x, y), size = centres[number].astype(int), sizes[number]
        reach = int(size / 4)
        middle = claimed[max(0, y - reach) : y + reach + 1, max(0, x - reach) : x + reach + 1]
        if middle.size and middle[len(middle) // 2, middle.shape[1] // 2] > 1.7 * size:
            middle[:] = size
            kept.append(int(number))
    return kept
