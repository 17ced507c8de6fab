"""Grids of labelled cells, as a camera or a screenshot would give them."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from digit_model.extras import draw_extras
from digit_model.glyphs import imitated, printed
from digit_model.handwriting import written
from digit_model.page import ACROSS, DRAWN, SIDE, centre_of, smooth_noise, stamp
from sudoku_table._pictures.arrays import Array, Pixels
from sudoku_table._pictures.patches import CELL, MARGIN, cut, ink_of


class Samples(NamedTuple):
    """`by_hand` marks a player's number: handwriting, or underlined as in our own printouts."""

    ink: Array
    digits: Array
    by_hand: Array
    extras: Array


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
    height = rng.uniform(max(0.2 if on_screen else 0.28, 6.5 * blur), 0.8)
    disks = on_screen and rng.random() < 0.2
    style = Style(
        on_screen, min(height, 0.55) if disks else height, blur, rng.random() < 0.6, disks
    )
    page = _ruled(rng, style)
    extras = draw_extras(page, rng) if blur < 0.03 else np.zeros(ACROSS**2, np.int8)
    labels = [_fill(page, cell, rng, style) for cell in range(ACROSS**2)]
    if rng.random() < (0.35 if on_screen else 0.03):
        page = (1 - page) * rng.uniform(0.6, 0.9) + rng.uniform(0, 0.15)
    picture = _captured(page, rng, style)
    digits, by_hand = np.array(labels, np.int8).T
    ink = ink_of(cut(_straightened(picture, rng))).astype(np.float16)
    return Samples(ink, digits, by_hand, extras)


def _ruled(rng: Generator, style: Style) -> Array:
    page = np.ones((SIDE, SIDE), np.float32)
    for cell in np.flatnonzero(rng.random(ACROSS**2) < rng.choice((0, 0, 0.15, 0.5))):
        x, y = (centre_of(int(cell)) - DRAWN / 2).astype(int)
        page[y : y + DRAWN, x : x + DRAWN] = rng.uniform(0.55, 0.95)
    thin, thick = int(rng.integers(1, 4)), int(rng.integers(2, 9))
    grey = rng.uniform(0, 0.85) * rng.integers(2)
    for line in range(ACROSS + 1) if rng.random() < 0.85 else range(1, ACROSS):
        width, tone = (thin, grey) if line % 3 else (thick, rng.uniform(0, 0.3))
        start = line * DRAWN + DRAWN // 2 - width // 2
        page[start : start + width] = page[:, start : start + width] = tone
    if not style.on_screen and rng.random() < 0.4:
        # The back of the page shows mirrored, and the next page does not.
        strength, way = (rng.uniform(0.02, 0.16), -1) if rng.random() < 0.6 else (0.07, 1)
        for _ in range(30):
            behind = cv2.blur(printed(int(rng.integers(1, 10)), rng)[:, ::way], (5, 5))
            stamp(page, behind, rng.uniform(0, SIDE, 2), rng.uniform(0.2, 0.8), strength)
    return page


def _fill(page: Array, cell: int, rng: Generator, style: Style) -> tuple[int, bool]:
    centre, digit, kind = centre_of(cell), int(rng.integers(1, 10)), rng.random()
    if kind < 0.32:
        if style.written_on and rng.random() < 0.75:
            _pencil_marks(page, centre, rng, style)
        _stray_marks(page, centre, rng, style)
        return 0, False
    if kind < 0.62 or not style.written_on or style.disks:
        return digit, _print(page, centre, digit, rng, style)
    if rng.random() < 0.25:
        # Notes that were rubbed out are faint, and may be large.
        size, strength = (0.42, 0.25) if rng.random() < 0.5 else (0.28, 1)
        at = np.array([-0.32, rng.choice((-0.3, -0.3, 0.3))])
        height, count = rng.uniform(0.13, size), int(rng.integers(1, 4))
        _row(page, centre, at, count, height, rng.uniform(0.3, 1) * strength, rng, style)
    glyph = _wobbled((written if rng.random() < 0.82 else imitated)(digit, rng), rng)
    height = rng.uniform(max(0.42, 6 * style.blur), 0.9)
    where = centre + rng.normal(0, rng.uniform(0.02, 0.07) * DRAWN, 2)
    strength = min(1, rng.uniform(0.35 + 5 * style.blur, 1.2))
    stamp(page, glyph, where, height, strength, rng.normal(0, 6))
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
        cv2.circle(page, middle, int(DRAWN * rng.uniform(0.4, 0.47)), rng.uniform(0.1, 0.5), -1)
        if rng.random() < 0.4:
            cv2.circle(page, middle, int(DRAWN * rng.uniform(0.35, 0.4)), rng.uniform(0.6, 1))
        strength = -0.9
    elif rng.random() < 0.04:
        radius = int(DRAWN * rng.uniform(0.42, 0.48))
        cv2.circle(page, middle, radius, rng.uniform(0, 0.6), int(rng.integers(1, 3)))
    where = centre + rng.normal(0, (0.015 * DRAWN, 0.03 * DRAWN))
    stamp(page, glyph, where, height, strength, rng.normal(0, 1), rng.uniform(0.85, 1.15))
    if (
        underlined := height < 0.66
        and style.blur < 0.04
        and not style.disks
        and rng.random() < 0.05
    ):
        x, y = (where + np.array([0, height / 2 + rng.uniform(0.05, 0.1)]) * DRAWN).astype(int)
        half = int(DRAWN * rng.uniform(0.17, 0.3))
        page[y : y + rng.integers(1, 4), x - half : x + half] = 1 - strength
    return underlined


def _pencil_marks(page: Array, centre: Array, rng: Generator, style: Style) -> None:
    """In the places of a keypad, or in a row or two. A pair can be as tall as an entry."""
    strength = min(1, rng.uniform(0.3, 1.2))
    if rng.random() < (0.55 if style.on_screen else 0.2):
        height, typeface = rng.uniform(0.13, 0.3), int(rng.integers(1 << 30))
        for digit in rng.permutation(9)[: rng.integers(1, 10)]:
            at = np.array([digit % 3, digit // 3]) * 0.29 - 0.29
            _note(page, centre, at, digit + 1, height, strength, rng, style, typeface)
        return
    count = int(rng.choice((1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 5)))
    height = rng.uniform(0.16, (0.44, 0.56, 0.48, 0.38, 0.3)[count - 1])
    top, middle = height / 2 - rng.uniform(0.33, 0.47), rng.normal(0, 0.05)
    lines = ([top], [top], [top], [middle], [-top], [top, -top * 0.8])[rng.integers(6)]
    for line in lines if count > 1 else [rng.choice((top, top, -top))]:
        left = rng.uniform(0.25, 0.45) * height - 0.42
        across = (count - 1) * min(height * 0.65, 0.8 / count)
        starts = (left, left, -across / 2, -across / 2, -left - across)
        at = np.array([rng.choice(starts if count > 1 or height < 0.3 else (left, -left)), line])
        _row(page, centre, at, count, min(height, 0.9 / len(lines) - 0.1), strength, rng, style)


def _row(
    page: Array,
    centre: Array,
    start: Array,
    count: int,
    height: float,
    strength: float,
    rng: Generator,
    style: Style,
) -> None:
    step, typeface = min(height * rng.uniform(0.55, 0.9), 0.84 / count), int(rng.integers(1 << 30))
    for place, digit in enumerate(rng.permutation(9)[:count] + 1):
        at = start + np.array([place * step, 0])
        _note(page, centre, at, digit, height, strength, rng, style, typeface)


def _note(
    page: Array,
    centre: Array,
    at: Array,
    digit: int,
    height: float,
    strength: float,
    rng: Generator,
    style: Style,
    typeface: int,
) -> None:
    if style.on_screen:
        glyph = printed(digit, np.random.default_rng(typeface))
        stamp(page, glyph, centre + at * DRAWN, min(height, 0.4), strength)
    else:
        glyph, at = written(digit, rng, rng.uniform(1, 1.7)), at + rng.normal(0, 0.02, 2)
        height *= rng.uniform(0.9, 1.1)
        stamp(page, glyph, centre + at * DRAWN, height, strength, rng.normal(0, 5), 0.9)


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
        stamp(page, rubbed, centre, rng.uniform(0.5, 0.8), rng.uniform(0.03, 0.14))


def _wobbled(glyph: Pixels, rng: Generator) -> Pixels:
    """A hand neither follows the form nor presses evenly."""
    side = len(glyph)
    down, across = np.indices((side, side), np.float32)
    x, y = (each + smooth_noise(rng, 5, side) * rng.uniform(1, 3.5) for each in (across, down))
    pressure = np.clip(1 + smooth_noise(rng, 9, side) * rng.uniform(0, 0.25), 0.4, 1)
    return np.asarray(cv2.remap(glyph, x, y, cv2.INTER_LINEAR) * pressure, np.uint8)


def _captured(page: Array, rng: Generator, style: Style) -> Pixels:
    pixels_a_cell = rng.uniform(max(15, 8 / style.height), DRAWN)
    if not style.on_screen:
        page = _photographed(page, rng, style.blur)
    side = int(SIDE * pixels_a_cell / DRAWN)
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
    dx, dy = np.clip(rng.normal(0, blur * DRAWN * 0.6, 2), -7, 7).astype(int).tolist()
    cv2.line(shake, (7 - dx, 7 - dy), (7 + dx, 7 + dy), 1)
    page = cv2.filter2D(page, -1, shake / shake.sum())
    page = cv2.GaussianBlur(page, (0, 0), max(0.3, blur * DRAWN * 0.85))
    light = 1 + smooth_noise(rng, 4, SIDE) * 0.08 + smooth_noise(rng, 40, SIDE) * 0.008
    if rng.random() < 0.25:
        shadow = np.tanh(smooth_noise(rng, 3, SIDE) * rng.uniform(3, 40))
        light *= 1 - (shadow + 1) * rng.uniform(0.05, 0.25)
    haze = rng.uniform(0, 0.6)
    return np.asarray((page * (1 - haze) + haze) * light * rng.uniform(0.3, 0.95), np.float32)


def _straightened(picture: Pixels, rng: Generator) -> Pixels:
    """As the reader does it, and a little out of true."""
    side, error = ACROSS * CELL + 2 * MARGIN, rng.uniform(0, 0.06)
    y, x = (np.indices((side, side), np.float32) - MARGIN + 0.5) / CELL + 0.5
    scale = len(picture) / (ACROSS + 1)
    x, y = ((each + smooth_noise(rng, 4, side) * error) * scale - 0.5 for each in (x, y))
    return cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
