"""Which rows make up each grid, among titles, headings, rules and spacers."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from sudoku_table._formats.free_text.cutting import Cut


class Part(Enum):
    """What a line can be."""

    ROW = auto()
    ROW_OR_RULE = auto()
    ROW_OR_TITLE = auto()
    TITLE = auto()


class TableRow(NamedTuple):
    """One that is `suspect` may be a row only in a puzzle that is then sound."""

    cut: Cut
    cells: list[str]
    part: Part
    suspect: bool = False
    words: str = ""


class Nine(NamedTuple):
    """The rows of a grid, and the place of the line after them."""

    rows: tuple[TableRow, ...]
    end: int


def ways_down(rows: list[TableRow]) -> Callable[[int], list[Nine]]:
    """From each place, the grids that could come next and still leave no row over."""
    last_row = max((at for at, row in enumerate(rows) if row.part is Part.ROW), default=-1)

    @cache
    def onward(start: int) -> list[Nine]:
        found = []
        for at in range(start, len(rows)):
            nines = _from(rows, at, (), False)
            found += [nine for nine in nines if nine.end > last_row or onward(nine.end)]
            if rows[at].part is Part.ROW:
                break
        return [nine for nine in found if any(row.part is Part.ROW for row in nine.rows)]

    return onward


def _from(
    rows: list[TableRow], at: int, taken: tuple[TableRow, ...], ruled: bool
) -> Iterator[Nine]:
    """A band at a time. There is a rule under both of the first two, or under neither."""
    band = tuple(rows[at : at + 3])
    if len(band) < 3 or any(row.part is Part.TITLE for row in band):
        return
    taken, at = taken + band, at + 3
    if len(taken) == 9:
        yield Nine(taken, at)
        return
    if len(taken) == 3 or not ruled:
        yield from _from(rows, at, taken, False)
    if (len(taken) == 3 or ruled) and at < len(rows) and rows[at].part is Part.ROW_OR_RULE:
        yield from _from(rows, at + 1, taken, True)
