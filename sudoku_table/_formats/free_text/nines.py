"""Choosing the nine rows of each grid from among titles, headings, separators and spacers."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from sudoku_table._formats.free_text.cutting import Cut


class Part(Enum):
    """The role that a line can have. A "rule" is a separator line."""

    ROW = auto()
    ROW_OR_RULE = auto()
    ROW_OR_TITLE = auto()
    TITLE = auto()


class TableRow(NamedTuple):
    """A line's cells and role.

    A `suspect` line is accepted as a row only if the puzzle then has one solution.
    """

    cut: Cut
    cells: list[str]
    part: Part
    suspect: bool = False
    words: str = ""


class Nine(NamedTuple):
    """The rows of a grid, and the index of the line after them."""

    rows: tuple[TableRow, ...]
    end: int


def ways_down(rows: list[TableRow]) -> Callable[[int], list[Nine]]:
    """A function from an index to the grids that could come next and leave no row unused."""
    last_row = max((at for at, row in enumerate(rows) if row.part is Part.ROW), default=-1)

    @cache
    def onward(start: int) -> list[Nine]:
        found = []
        for at in range(start, len(rows)):
            nines = _nines_from(rows, at, (), False)
            found += [nine for nine in nines if nine.end > last_row or onward(nine.end)]
            if rows[at].part is Part.ROW:
                break
        return [nine for nine in found if any(row.part is Part.ROW for row in nine.rows)]

    return onward


def _nines_from(
    rows: list[TableRow], at: int, taken: tuple[TableRow, ...], ruled: bool
) -> Iterator[Nine]:
    """The grids that start at `at`, built one band at a time.

    There is a separator under both of the first two bands, or under neither.
    """
    band = tuple(rows[at : at + 3])
    if len(band) < 3 or any(row.part is Part.TITLE for row in band):
        return
    taken, at = taken + band, at + 3
    if len(taken) == 9:
        yield Nine(taken, at)
        return
    if len(taken) == 3 or not ruled:
        yield from _nines_from(rows, at, taken, False)
    if (len(taken) == 3 or ruled) and at < len(rows) and rows[at].part is Part.ROW_OR_RULE:
        yield from _nines_from(rows, at + 1, taken, True)
