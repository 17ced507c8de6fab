"""What variants draw on a grid: cages, lines through cells, and signs between them."""

from itertools import pairwise

import cv2
import numpy as np
from numpy.random import Generator

from digit_model.glyphs import printed
from digit_model.page import ACROSS, DRAWN, centre_of, stamp
from sudoku_table._pictures.arrays import Array
from sudoku_table._pictures.model import Extra

_STRAIGHT = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
_SLANTING = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])


def draw_extras(page: Array, rng: Generator) -> Array:
    """Returns the extra of each cell. Most grids get none."""
    extras, kind = np.zeros(ACROSS**2, np.int8), rng.random()
    if kind < 0.08:
        extras[_cages(page, rng)] = Extra.CAGE
    elif kind < 0.18:
        extras[_lines(page, rng)] = Extra.LINE
    elif kind < 0.23:
        extras[_signs(page, rng)] = Extra.SIGN
    return extras


def _walk(rng: Generator, steps: Array, length: int, taken: list[int]) -> list[int]:
    """It keeps mostly straight on, and stops at the edge or at a cell that is `taken`."""
    cells: list[int] = []
    at, step = rng.integers(ACROSS, size=2), rng.choice(steps)
    while len(cells) < length and at.min() >= 0 and at.max() < ACROSS:
        if (cell := int(at[1] * ACROSS + at[0])) in cells + taken:
            break
        cells.append(cell)
        step = step if rng.random() < 0.55 else rng.choice(steps)
        at = at + step
    return cells


def _point(at: Array) -> list[int]:
    return [round(each) for each in at]


def _cages(page: Array, rng: Generator) -> list[int]:
    taken: list[int] = []
    inset, dash, tone = int(rng.integers(3, 8)), rng.uniform(2, 7), rng.uniform(0, 0.5)
    width, size, typeface = rng.integers(1, 3), rng.uniform(0.12, 0.22), rng.integers(1 << 30)
    dashes = (np.indices(page.shape).sum(axis=0) / dash % 2) < rng.uniform(0.9, 1.4)
    for _ in range(rng.choice((12, 50))):
        if not (cage := _walk(rng, _STRAIGHT, int(rng.integers(2, 6)), taken)):
            continue
        taken += cage
        area = np.zeros(page.shape, np.uint8)
        for cell in cage:
            x, y = _point(centre_of(cell) - DRAWN / 2)
            area[y : y + DRAWN, x : x + DRAWN] = 1
        outer, inner = (
            cv2.erode(area, np.ones((2 * each + 1,) * 2, np.uint8))
            for each in (inset, inset + width)
        )
        page[(outer > inner) & dashes] = tone
        corner = centre_of(min(cage)) + (size / 2 - 0.43) * DRAWN
        for place in range(rng.integers(1, 3)):
            glyph = printed(int(rng.integers(1, 10)), np.random.default_rng(typeface))
            stamp(page, glyph, corner + np.array([place * size * 0.75 * DRAWN, 0]), size, 1 - tone)
    return taken


def _lines(page: Array, rng: Generator) -> list[int]:
    width = int(rng.choice((1, 2, 2, 3, 5, 8, 12, 17)))
    tone = rng.uniform(0 if width < 4 else 0.45, 0.85)
    if rng.random() < 0.35:
        rising = [(n + 1) * (ACROSS - 1) for n in range(ACROSS)]
        diagonals = [[n * (ACROSS + 1) for n in range(ACROSS)], rising]
        for first, *_, last in diagonals:
            reach = (centre_of(last) - centre_of(first)) / (ACROSS - 1) / 2
            ends = _point(centre_of(first) - reach), _point(centre_of(last) + reach)
            cv2.line(page, *ends, tone, min(width, 5))
        return [cell for diagonal in diagonals for cell in diagonal]
    taken: list[int] = []
    steps, bulbs = np.concatenate([_STRAIGHT, _STRAIGHT, _SLANTING]), rng.random() < 0.5
    for _ in range(10):
        if len(line := _walk(rng, steps, 6, taken)) > 1:
            taken += line
            for one, other in pairwise(line):
                cv2.line(page, _point(centre_of(one)), _point(centre_of(other)), tone, width)
            if bulbs:
                bulb = _point(centre_of(line[0])), int(DRAWN * rng.uniform(0.33, 0.43))
                cv2.circle(page, *bulb, tone if width > 4 else 1, -1)
                cv2.circle(page, *bulb, tone, min(width, 3))
    return taken


def _signs(page: Array, rng: Generator) -> list[int]:
    taken: list[int] = []
    radius, letters = int(rng.integers(5, 10)), rng.random() < 0.35
    for _ in range(16):
        if len(pair := _walk(rng, _STRAIGHT, 2, [])) == 2:
            taken += pair
            x, y = _point((centre_of(pair[0]) + centre_of(pair[1])) / 2)
            cv2.circle(page, (x, y), radius, 1 if letters else int(rng.integers(2)), -1)
            if letters:
                foot = radius * int(rng.integers(2))
                for way in (-1, 1):
                    ends = (x + way * radius, y - radius), (x - way * foot, y + radius)
                    cv2.line(page, *ends, 0, 2)
            else:
                cv2.circle(page, (x, y), radius, 0, int(rng.integers(1, 3)))
    return taken
