"""Grids of labelled cells, as a camera or a screenshot would give them."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from digit_model.glyphs import imitated, printed
from digit_model.handwriting import written
from sudoku_table._pictures.arrays import Array, Pixels
from sudoku_table._pictures.patches import CELL, MARGIN, cut, ink_of

_ACROSS, _DRAWN = 6, 56
_SIDE = (_ACROSS + 1) * _DRAWN


class Samples(NamedTuple):
    """`by_hand` marks a player's number: handwriting, or underlined as in our own printouts."""

    ink: Array
    digits: Array
    by_hand: Array


class Style(NamedTuple):
    """`height` is the print's, in cells. `blur` is in cells too."""

    on_screen: bool
    height: float
    blur: float
    written_on: bool
    disks: bool


def one_grid(seed: int) -> Samples:
    rng = np.random.default_rng(seed)
    on_screen = rng.random() < 0.25
    blur = 0 if on_screen else rng.uniform(0, 0.085) * rng.choice((0.4, 1))
    height = rng.uniform(max(0.3, 6.5 * blur), 0.8)
    disks = on_screen and rng.random() < 0.2
    style = Style(
        on_screen, min(height, 0.55) if disks else height, blur, rng.random() < 0.6, disks
    )
    page = _ruled(rng, style)
    labels = [_fill(page, cell, rng, style) for cell in range(_ACROSS**2)]
    if rng.random() < (0.35 if on_screen else 0.03):
        page = (1 - page) * rng.uniform(0.6, 0.9) + rng.uniform(0, 0.15)
    picture = _captured(page, rng, style)
    digits, by_hand = np.array(labels, np.int8).T
    return Samples(ink_of(cut(_straightened(picture, rng))).astype(np.float16), digits, by_hand)


def _ruled(rng: Generator, style: Style) -> Array:
    page = np.ones((_SIDE, _SIDE), np.float32)
    for cell in np.flatnonzero(rng.random(_ACROSS**2) < rng.choice((0, 0, 0.15, 0.5))):
        x, y = (_centre(int(cell)) - _DRAWN / 2).astype(int)
        page[y : y + _DRAWN, x : x + _DRAWN] = rng.uniform(0.55, 0.95)
    thin, thick = int(rng.integers(1, 4)), int(rng.integers(2, 9))
    grey = rng.uniform(0, 0.85) * rng.integers(2)
    for line in range(_ACROSS + 1) if rng.random() < 0.85 else range(1, _ACROSS):
        width, tone = (thin, grey) if line % 3 else (thick, rng.uniform(0, 0.3))
        start = line * _DRAWN + _DRAWN // 2 - width // 2
        page[start : start + width] = page[:, start : start + width] = tone
    if not style.on_screen and rng.random() < 0.4:
        strength = rng.uniform(0.02, 0.16)
        for _ in range(30):
            behind = cv2.blur(printed(int(rng.integers(1, 10)), rng)[:, ::-1], (5, 5))
            _stamp(page, behind, rng.uniform(0, _SIDE, 2), rng.uniform(0.2, 0.8), strength)
    return page


def _centre(cell: int) -> Array:
    return np.array([(cell % _ACROSS + 1.0) * _DRAWN, (cell // _ACROSS + 1.0) * _DRAWN])


def _fill(page: Array, cell: int, rng: Generator, style: Style) -> tuple[int, bool]:
    centre, digit, kind = _centre(cell), int(rng.integers(1, 10)), rng.random()
    if kind < 0.27:
        if style.written_on and rng.random() < 0.65:
            _pencil_marks(page, centre, rng, style, int(rng.integers(1, 7)))
        _stray_marks(page, centre, rng, style)
        return 0, False
    if kind < 0.68 or not style.written_on or style.disks:
        return digit, _print(page, centre, digit, rng, style)
    if rng.random() < 0.2:
        _pencil_marks(page, centre, rng, style, int(rng.integers(1, 4)), beside_a_number=True)
    glyph = _wobbled((written if rng.random() < 0.72 else imitated)(digit, rng), rng)
    height = rng.uniform(max(0.4, 6 * style.blur), 0.9)
    where = centre + rng.normal(0, 0.055 * _DRAWN, 2)
    _stamp(page, glyph, where, height, rng.uniform(0.35 + 5 * style.blur, 1), rng.normal(0, 7))
    return digit, True


def _print(page: Array, centre: Array, digit: int, rng: Generator, style: Style) -> bool:
    """Returns whether it was underlined."""
    glyph = printed(digit, rng)
    if style.blur > 0.04 or rng.random() < 0.15:
        glyph = cv2.dilate(glyph, np.ones((rng.integers(1, 5),) * 2, np.uint8))
    height = style.height * rng.uniform(0.94, 1.06)
    strength = rng.uniform(0.45 if style.on_screen else 0.7, 1)
    middle = (int(centre[0]), int(centre[1]))
    if style.disks:
        cv2.circle(page, middle, int(_DRAWN * rng.uniform(0.4, 0.47)), rng.uniform(0.1, 0.5), -1)
        if rng.random() < 0.4:
            cv2.circle(page, middle, int(_DRAWN * rng.uniform(0.35, 0.4)), rng.uniform(0.6, 1))
        strength = -0.9
    elif rng.random() < 0.04:
        radius = int(_DRAWN * rng.uniform(0.42, 0.48))
        cv2.circle(page, middle, radius, rng.uniform(0, 0.6), int(rng.integers(1, 3)))
    where = centre + rng.normal(0, (0.015 * _DRAWN, 0.03 * _DRAWN))
    _stamp(page, glyph, where, height, strength, rng.normal(0, 1), rng.uniform(0.85, 1.15))
    if (
        underlined := height < 0.66
        and style.blur < 0.04
        and not style.disks
        and rng.random() < 0.05
    ):
        x, y = (where + np.array([0, height / 2 + rng.uniform(0.05, 0.1)]) * _DRAWN).astype(int)
        half = int(_DRAWN * rng.uniform(0.17, 0.3))
        page[y : y + rng.integers(1, 4), x - half : x + half] = 1 - strength
    return underlined


def _pencil_marks(
    page: Array,
    centre: Array,
    rng: Generator,
    style: Style,
    count: int,
    beside_a_number: bool = False,
) -> None:
    """In the places of a keypad, along the top or the foot, or in a row across the middle."""
    height, strength = rng.uniform(0.13, 0.3), rng.uniform(0.3, 1)
    keypad = not beside_a_number and rng.random() < 0.55
    line = rng.choice((-0.3, 0.3) if beside_a_number else (-0.3, -0.3, 0, 0.3))
    step = min(height * 0.8, 0.8 / count)
    left = -step * (count - 1) / 2 if rng.random() < 0.5 and not beside_a_number else -0.32
    typeface = int(rng.integers(1 << 30))
    for place, digit in enumerate(
        np.sort(rng.permutation(9)[: count + 3 * keypad * rng.integers(2)])
    ):
        at = (
            np.array([digit % 3, digit // 3]) * 0.29 - 0.29
            if keypad
            else (left + place * step, line)
        )
        if style.on_screen:
            glyph = printed(digit + 1, np.random.default_rng(typeface))
        else:
            glyph, at = written(digit + 1, rng), at + rng.normal(0, 0.025, 2)
        _stamp(page, glyph, centre + np.array(at) * _DRAWN, height, strength)


def _stray_marks(page: Array, centre: Array, rng: Generator, style: Style) -> None:
    """Specks, creases, a cursor's frame, a ring, and what a rubber leaves."""
    kind, (x, y) = rng.random(), centre.astype(int).tolist()
    if kind < 0.08:
        at = (centre + rng.uniform(-20, 20, 2)).astype(int).tolist()
        cv2.circle(page, at, int(rng.integers(1, 4)), rng.uniform(0, 0.7), -1)
    elif kind < 0.11:
        cv2.circle(
            page, (x, y), int(rng.integers(20, 27)), rng.uniform(0, 0.7), int(rng.integers(1, 3))
        )
    elif kind < 0.16 and style.on_screen:
        reach = int(rng.integers(22, 28))
        corners = (x - reach, y - reach), (x + reach, y + reach)
        cv2.rectangle(page, *corners, rng.uniform(0, 0.6), int(rng.integers(1, 6)))
    elif kind < 0.2 and not style.on_screen:
        rubbed = cv2.blur(written(int(rng.integers(1, 10)), rng), (7, 7))
        _stamp(page, rubbed, centre, rng.uniform(0.5, 0.8), rng.uniform(0.03, 0.14))


def _stamp(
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
    scale = height * _DRAWN / down
    size = (max(1, round(across * scale * stretch)), max(1, round(down * scale)))
    small = cv2.resize(glyph[y : y + down, x : x + across], size, interpolation=cv2.INTER_AREA)
    left, top = np.clip(centre.astype(int) - 40, 0, _SIDE - 80)
    move = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
    move[:, 2] += centre - (left, top) - np.array(size) / 2
    ink = cv2.warpAffine(small, move, (80, 80)) * np.float32(abs(strength) / 255)
    under = page[top : top + 80, left : left + 80]
    under += ((strength < 0) - under) * ink


def _smooth_noise(rng: Generator, knots: int, side: int) -> Array:
    coarse: Array = rng.standard_normal((knots, knots), np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def _wobbled(glyph: Pixels, rng: Generator) -> Pixels:
    """A hand neither follows the form nor presses evenly."""
    side = len(glyph)
    down, across = np.indices((side, side), np.float32)
    x, y = (each + _smooth_noise(rng, 5, side) * rng.uniform(1, 3.5) for each in (across, down))
    pressure = np.clip(1 + _smooth_noise(rng, 9, side) * rng.uniform(0, 0.25), 0.4, 1)
    return np.asarray(cv2.remap(glyph, x, y, cv2.INTER_LINEAR) * pressure, np.uint8)


def _captured(page: Array, rng: Generator, style: Style) -> Pixels:
    pixels_a_cell = rng.uniform(max(15, 8 / style.height), _DRAWN)
    if not style.on_screen:
        page = _photographed(page, rng, style.blur)
    side = int(_SIDE * pixels_a_cell / _DRAWN)
    page = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA)
    if not style.on_screen:
        grain = rng.standard_normal(page.shape, np.float32) * rng.uniform(0, 0.05) * page.std() * 4
        page = page + cv2.GaussianBlur(grain, (0, 0), rng.uniform(0.3, 1.2))
        sharpening = rng.uniform(0, 1.5) * rng.integers(2)
        page += (page - cv2.GaussianBlur(page, (0, 0), rng.uniform(1, 2.5))) * sharpening
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 100))]
    _, packed = cv2.imencode(".jpg", np.clip(page * 255, 0, 255).astype(np.uint8), quality)
    return np.asarray(cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE))


def _photographed(page: Array, rng: Generator, blur: float) -> Array:
    """Out of focus, shaken, hazy, and unevenly lit."""
    shake = np.zeros((15, 15), np.float32)
    dx, dy = np.clip(rng.normal(0, blur * _DRAWN * 0.6, 2), -7, 7).astype(int).tolist()
    cv2.line(shake, (7 - dx, 7 - dy), (7 + dx, 7 + dy), 1)
    page = cv2.filter2D(page, -1, shake / shake.sum())
    page = cv2.GaussianBlur(page, (0, 0), max(0.3, blur * _DRAWN * 0.85))
    light = 1 + _smooth_noise(rng, 4, _SIDE) * 0.08 + _smooth_noise(rng, 40, _SIDE) * 0.008
    if rng.random() < 0.25:
        shadow = np.tanh(_smooth_noise(rng, 3, _SIDE) * rng.uniform(3, 40))
        light *= 1 - (shadow + 1) * rng.uniform(0.05, 0.25)
    haze = rng.uniform(0, 0.6)
    return np.asarray((page * (1 - haze) + haze) * light * rng.uniform(0.3, 0.95), np.float32)


def _straightened(picture: Pixels, rng: Generator) -> Pixels:
    """As the reader does it, and a little out of true."""
    side, error = _ACROSS * CELL + 2 * MARGIN, rng.uniform(0, 0.06)
    y, x = (np.indices((side, side), np.float32) - MARGIN + 0.5) / CELL + 0.5
    scale = len(picture) / (_ACROSS + 1)
    x, y = ((each + _smooth_noise(rng, 4, side) * error) * scale - 0.5 for each in (x, y))
    return cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
