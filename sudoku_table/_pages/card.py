"""The board game's card, laid out on one side of one sheet so that any printer can make it.

From the top: a flap for each band, the front, and the back upside down. Each flap folds forward
over its bonus numbers, and the back folds behind the front.
"""

from collections.abc import Iterator
from random import Random

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes.dealing import chosen_card
from sudoku_table._pages.page import (
    HEIGHT,
    WIDTH,
    Box,
    Crease,
    Lattice,
    Mark,
    NotPreviewed,
    Page,
    PrintedGrid,
    UpsideDown,
    Words,
)
from sudoku_table._rules.setup import Choices
from sudoku_table._sudoku.assessment import assess
from sudoku_table._sudoku.card import Card, bonus_in_band
from sudoku_table._sudoku.grid import Grid, geometry_of, third_of
from sudoku_table._text import later, tr

_INSTRUCTIONS = later(
    "Cut out the card and slit between the flaps. No peeking: fold the solution behind, and each "
    "flap down over its numbers."
)
_LETTERS = "ABCDEFGHI"
_BANDS = (
    later("Bonus {number}: top band"),
    later("Bonus {number}: middle band"),
    later("Bonus {number}: bottom band"),
)

_TOP, _FLAP_HEIGHT = 7.0, 18.0
_HINGE = _TOP + _FLAP_HEIGHT
_HALF = (HEIGHT - _HINGE) / 2
_SPINE = _HINGE + _HALF
_SIDE, _BORDER = 79.0, 4.5


def own_card(puzzle: Grid, rng: Random) -> Card:
    if problem := assess(puzzle).problem:
        raise SudokuTableError(
            tr("A card needs a puzzle with one solution: {cause}.", cause=problem)
        )
    return chosen_card(Choices((), puzzle=puzzle), rng)


def card_pages(card: Card) -> list[Page]:
    name = tr("Card {number}", number=card.number) if card.number else ""
    instructions = Words(Box(0, 0, WIDTH, _TOP - 1.5), tr(_INSTRUCTIONS), 3.5, align="centre")
    return [
        Page(
            (
                instructions,
                *_lines(geometry_of(card.easy).bands),
                *_flaps(card),
                *_front(card, name),
                NotPreviewed(_back(card, name)),
            )
        )
    ]


def _lines(bands: int) -> Iterator[Mark]:
    corners = [(0, _TOP), (WIDTH, _TOP), (WIDTH, HEIGHT), (0, HEIGHT)]
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        yield Crease(start, end, cut=True)
    for x in (band * WIDTH / bands for band in range(1, bands)):
        yield Crease((x, _TOP), (x, _HINGE), cut=True)
    for y in (_HINGE, _SPINE):
        yield Crease((0, y), (WIDTH, y), cut=False)
    for left in (2, WIDTH - 32):
        yield Words(Box(left, _SPINE + 0.5, 30, 5), tr("fold behind"), 3.2, align="centre")


def _flaps(card: Card) -> Iterator[Mark]:
    bands = geometry_of(card.easy).bands
    width = WIDTH / bands
    for band in range(bands):
        left, cells = band * width, bonus_in_band(card.bonus, band)
        letters = [_LETTERS[card.bonus.index(cell)] for cell in cells]
        cover = tr("Cover for bonus {number}: fold it down", number=band + 1)
        yield Words(Box(left, _TOP + 0.3, width, 4), cover, 3.2, align="centre")
        yield Lattice(Box(left + 4, _TOP + 4.6, width - 8, _FLAP_HEIGHT - 6.2))
        # The numbers sit near the hinge and away from the sides, where the flap hides them best.
        for place, (cell, letter) in enumerate(zip(cells, letters, strict=True)):
            x, digit = left + width / 2 + (2 * place + 1 - len(cells)) * 8, str(card.solution[cell])
            yield Words(Box(x - 7, _HINGE + 3, 6, 10), letter, 4.6, align="right")
            yield NotPreviewed(Words(Box(x, _HINGE + 3, 7, 10), digit, 9, bold=True))
        below = Box(left, _HINGE + _FLAP_HEIGHT + 0.5, width, 5)
        label = tr(_BANDS[third_of(band, bands)], number=band + 1)
        yield Words(below, f"{label} ({', '.join(letters)})", 3.7, align="centre")


def _front(card: Card, name: str) -> Iterator[Mark]:
    top, inset = _SPINE - _BORDER - _SIDE, (WIDTH / 2 - _SIDE) / 2
    easy, medium = (Box(left + inset, top, _SIDE, _SIDE) for left in (0, WIDTH / 2))
    yield PrintedGrid(easy, card.easy, ringed=card.bonus, letters=_LETTERS)
    yield PrintedGrid(medium, card.medium)
    for box, title in ((easy, tr("EASY")), (medium, tr("MEDIUM"))):
        heading = Box(box.left, top - 8, _SIDE, 7.5)
        yield Words(heading, title, 6, bold=True)
        yield Words(heading, name, 4, align="right")


def _back(card: Card, name: str) -> Mark:
    side = _HALF - 22
    box = Box((WIDTH - side) / 2, _SPINE + 15, side, side)
    heading = Box(box.left, box.top - 9, side, 8)
    marks = (
        Words(heading, tr("SOLUTION"), 6, bold=True),
        Words(heading, name, 4, align="right"),
        PrintedGrid(box, card.medium, answers=card.solution),
    )
    return UpsideDown(Box(0, _SPINE, WIDTH, _HALF), marks)
