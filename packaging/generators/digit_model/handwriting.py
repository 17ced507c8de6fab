"""Digits as a pen writes them: a few ways to form each, and no two alike."""

import cv2
import numpy as np
from numpy.random import Generator

from sudoku_table._pictures.arrays import Array, Pixels

# A form is strokes between bars. A stroke is points "xy", each 0 to 9 from the top left.
# The pen curves through them, and a point that is given twice is a corner.
_FORMS = {
    1: (
        "50 45 49",
        "50 55 59",
        "13 31 60 60 55 59",
        "05 33 60 60 65 69",
        "22 50 50 55 59|19 59 89",
        "13 31 50 50 55 59 59 19 19 59 99",
        "03 32 60 60 55 49|09 48 98",
    ),
    2: (
        "12 31 50 71 73 46 09 09 49 99",
        "12 40 71 74 48 19 08 26 58 79 98",
        "11 40 71 63 37 19 19 58 98",
        "23 11 40 82 65 28 19 39 89",
        "21 50 71 64 37 09 09 48 99",
        "10 40 70 70 45 19 19 59 99",
    ),
    3: (
        "11 40 71 63 34 34 65 87 69 39 08",
        "10 40 80 80 34 34 74 87 59 18",
        "21 50 81 63 44 75 77 49 19",
        "11 40 71 72 44 34 34 64 86 78 49 18 07",
        "20 60 72 34 34 75 78 39 19",
    ),
    4: (
        "20 13 05 05 45 95|70 65 69",
        "60 33 06 06 46 96|60 65 69",
        "40 23 06 06 46 96|63 66 69",
        "10 13 25 55 74|80 75 69",
        "69 65 60 60 33 06 06 56 96",
        "50 23 06 17 57 96|64 67 59",
        "30 13 05 26 95|62 66 69",
    ),
    5: (
        "20 22 14 14 43 75 77 49 08|20 50 90",
        "80 50 20 20 14 14 54 86 78 49 18",
        "80 40 21 23 65 77 49 18",
        "30 24 24 64 77 49 19|31 60 90",
        "90 50 20 20 12 14 14 43 74 86 68 39 08",
        "20 13 13 53 85 78 49 19|20 50 80",
    ),
    6: (
        "70 41 14 17 39 69 87 65 35 17",
        "50 23 16 28 59 87 75 46 39",
        "81 60 31 15 28 59 87 64 35 16",
        "60 33 17 39 78 76 46 17",
        "70 50 22 05 18 49 78 86 64 45 26",
        "60 31 14 17 39 68 86 65 36 28",
    ),
    7: (
        "00 40 90 90 64 39",
        "10 40 80 80 65 49|25 55 95",
        "12 10 10 50 80 80 65 59",
        "01 41 80 80 54 39|15 44 84",
        "00 40 90 90 55 29",
        "10 51 90 90 63 46 39",
    ),
    8: (
        "71 50 21 23 55 77 59 29 17 44 72 71",
        "50 21 23 44 73 71 50|44 16 28 49 78 76 44",
        "80 40 11 33 66 68 39 18 35 63 90",
        "40 71 63 26 18 49 78 65 23 21 40",
        "72 60 30 12 34 66 78 49 18 26 54 81",
        "61 40 21 33 55 67 49 28 36 53 71 50",
    ),
    9: (
        "71 50 21 13 35 64 71 71 75 69",
        "81 50 11 13 44 73 81 81 85 78 49 18",
        "70 40 12 24 53 80 80 65 49",
        "73 54 24 12 30 61 73 76 59 29",
        "71 40 11 03 24 53 71 71 75 79",
        "70 30 11 13 34 72 70 70 74 77 89",
    ),
}
_HEIGHT, _ROOM = 64, 112


def written(digit: int, rng: Generator, boldness: float = 1) -> Pixels:
    """Ink is white on black. The same pen is bolder in a smaller number."""
    form = _FORMS[digit][rng.integers(len(_FORMS[digit]))]
    width, slant = rng.uniform(0.42, 0.9), rng.normal(-0.1, 0.16)
    shakiness, thickness = rng.uniform(0.01, 0.045), round(rng.uniform(2.6, 11) * boldness)
    page = np.zeros((_ROOM, _ROOM), np.uint8)
    for stroke in form.split("|"):
        shakes = {point: rng.normal(0, shakiness, 2) for point in stroke.split()}
        points = [np.array([int(p[0]), int(p[1])]) / 9 - 0.5 + shakes[p] for p in stroke.split()]
        line = _rounded(np.array(points) + rng.normal(0, 0.02, 2))
        line = line @ np.array([[width, rng.normal(0, 0.08)], [slant, 1]]) * _HEIGHT + _ROOM / 2
        cv2.polylines(page, [(line * 8).astype(np.int32)], False, 255, thickness, cv2.LINE_AA, 3)
    return page


def _rounded(points: Array) -> Array:
    """Four-point subdivision, which passes through every point."""
    for _ in range(3):
        p = np.concatenate([points[:1], points, points[-1:]])
        between = (9 * (p[1:-2] + p[2:-1]) - p[:-3] - p[3:]) / 16
        points = np.insert(points, range(1, len(points)), between, axis=0)
    return points
