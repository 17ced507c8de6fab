"""The geometry of a 9×9 grid, and its 81-character text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sudoku_table._errors import SudokuTableError
from sudoku_table._text import later, plural, tr

Grid = tuple[int, ...]
"""81 digits in reading order; 0 is a blank."""

NoteGrid = tuple[tuple[int, ...], ...]
"""The notes of each of 81 cells, or empty if there are none at all."""

CELLS = range(81)
DIGITS = range(1, 10)
BLANK_GRID: Grid = (0,) * 81
_UNIT_NAMES = {
    "row": later("row {number}"),
    "column": later("column {number}"),
    "box": later("box {number}"),
}


class Unit(NamedTuple):
    """Nine cells that hold each digit once. `number` counts from 1."""

    kind: Literal["row", "column", "box"]
    number: int
    cells: tuple[int, ...]

    def __str__(self) -> str:
        return tr(_UNIT_NAMES[self.kind], number=self.number)


def box_of(cell: int) -> int:
    return cell // 27 * 3 + cell % 9 // 3


ROWS = tuple(Unit("row", n + 1, tuple(CELLS[n * 9 : n * 9 + 9])) for n in range(9))
COLUMNS = tuple(Unit("column", n + 1, tuple(CELLS[n::9])) for n in range(9))
BOXES = tuple(Unit("box", n + 1, tuple(c for c in CELLS if box_of(c) == n)) for n in range(9))
# Boxes come first because people look there first.
UNITS = BOXES + ROWS + COLUMNS
UNITS_OF = tuple((BOXES[box_of(c)], ROWS[c // 9], COLUMNS[c % 9]) for c in CELLS)
PEERS = tuple(frozenset(p for unit in UNITS_OF[c] for p in unit.cells) - {c} for c in CELLS)


def cell_name(cell: int) -> str:
    return tr("row {row}, column {column}", row=cell // 9 + 1, column=cell % 9 + 1)


def blanks(grid: Sequence[int]) -> list[int]:
    return [cell for cell in CELLS if not grid[cell]]


def clashes(grid: Sequence[int]) -> frozenset[int]:
    """The cells that repeat a digit in some unit."""
    clashing: list[int] = []
    for unit in UNITS:
        held = [grid[cell] for cell in unit.cells if grid[cell]]
        if len(set(held)) < len(held):
            clashing += (cell for cell in unit.cells if held.count(grid[cell]) > 1)
    return frozenset(clashing)


def first_clash(grid: Grid) -> str:
    """Such as "two 7s in row 4"; empty if there is none."""
    for unit in ROWS + COLUMNS + BOXES:
        held = [grid[cell] for cell in unit.cells]
        for digit in DIGITS:
            if (count := held.count(digit)) > 1:
                #: A clash, as in "two 7s in row 4".
                return plural("{n:words} {digit}s in {unit}", "", count, digit=digit, unit=unit)
    return ""


def with_digit(grid: Grid, cell: int, digit: int) -> Grid:
    return (*grid[:cell], digit, *grid[cell + 1 :])


def to_text(grid: Grid) -> str:
    return "".join(str(digit or ".") for digit in grid)


def from_text(text: str) -> Grid:
    """Read 81 cells, with `.` or `0` for a blank. White space is ignored."""
    marks = "".join(text.split())
    if stray := next((mark for mark in marks if mark not in ".0123456789"), None):
        raise SudokuTableError(
            tr("A grid holds the digits 1 to 9, and . for a blank, not {stray!r}.", stray=stray)
        )
    if len(marks) != len(CELLS):
        raise SudokuTableError(plural("A grid has 81 cells, but this one has {n}.", "", len(marks)))
    return tuple(map(int, marks.replace(".", "0")))


def is_solved(grid: Grid) -> bool:
    return all(grid) and not clashes(grid)


def is_part_of(part: Grid, whole: Grid) -> bool:
    return all(digit in (0, other) for digit, other in zip(part, whole, strict=True))


def to_rows(grid: Grid) -> str:
    """Nine rows with bars and rules, as Simple Sudoku and the forums write them."""
    text = to_text(grid)
    threes = [text[at : at + 3] for at in range(0, 81, 3)]
    rows = ["|".join(threes[at : at + 3]) + "\n" for at in range(0, 27, 3)]
    return "---+---+---\n".join("".join(rows[at : at + 3]) for at in (0, 3, 6))


class Slide(NamedTuple):
    """The cells from `first` to `last` in reading order move one place, on or else back."""

    first: int
    last: int
    on: bool

    def applied(self, grid: Grid) -> Grid | None:
        """None if a number would be pushed out."""
        start, end = self.first - (not self.on), self.last + 1
        if start < 0 or grid[self.last if self.on else start]:
            return None
        moved = (0, *grid[start : end - 1]) if self.on else (*grid[start + 1 : end], 0)
        return (*grid[:start], *moved, *grid[end:])
