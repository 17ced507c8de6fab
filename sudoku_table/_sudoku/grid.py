"""Grids: their geometry, basic checks, and conversion to and from text."""

from collections.abc import Sequence, Sized
from functools import cache
from typing import Literal, NamedTuple

from sudoku_table._errors import SudokuTableError
from sudoku_table._text import later, plural, tr

Grid = tuple[int, ...]
"""Digits in reading order; 0 is a blank. The length determines the geometry."""

NoteGrid = tuple[tuple[int, ...], ...]
"""The notes of each cell, or empty if there are none at all."""

SIDES = (4, 6, 9)
MOST_DIGITS = SIDES[-1]
SIDE_BY_CELLS = {side * side: side for side in SIDES}
_BOX_HEIGHTS = {4: 2, 6: 2, 9: 3}
_UNIT_NAMES = {
    "row": later("row {number}"),
    "column": later("column {number}"),
    "box": later("box {number}"),
}


class Unit(NamedTuple):
    """A row, column or box. `number` counts from 1."""

    kind: Literal["row", "column", "box"]
    number: int
    cells: tuple[int, ...]

    def __str__(self) -> str:
        return tr(_UNIT_NAMES[self.kind], number=self.number)


class Geometry:
    """The cells and units of one size of board. A band is a row of boxes."""

    def __init__(self, side: int) -> None:
        self.side, self.box_height = side, _BOX_HEIGHTS[side]
        self.box_width = side // self.box_height
        self.bands, self.boxes_in_a_band = self.box_width, self.box_height
        self.cells = cells = range(side * side)
        self.digits = range(1, side + 1)
        self.blank: Grid = (0,) * len(cells)
        lines = range(side)
        self.rows = tuple(Unit("row", n + 1, tuple(cells[n * side :][:side])) for n in lines)
        self.columns = tuple(Unit("column", n + 1, tuple(cells[n::side])) for n in lines)
        boxes = list(map(self.box_of, cells))
        self.boxes = tuple(
            Unit("box", n + 1, tuple(cell for cell in cells if boxes[cell] == n)) for n in lines
        )
        # Boxes come first because people look there first.
        self.units = self.boxes + self.rows + self.columns
        self.units_of = tuple(
            (self.boxes[boxes[c]], self.rows[c // side], self.columns[c % side]) for c in cells
        )
        self.peers = tuple(
            frozenset(peer for unit in self.units_of[c] for peer in unit.cells) - {c} for c in cells
        )

    def __str__(self) -> str:
        return f"{self.side}×{self.side}"

    def box_of(self, cell: int) -> int:
        row, column = divmod(cell, self.side)
        return row // self.box_height * self.boxes_in_a_band + column // self.box_width

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.side)
        return tr("row {row}, column {column}", row=row + 1, column=column + 1)


@cache
def geometry_for(side: int) -> Geometry:
    return Geometry(side)


def geometry_of(cells: Sized) -> Geometry:
    """The geometry of a grid, or of anything else that has one item for each cell."""
    return geometry_for(SIDE_BY_CELLS[len(cells)])


CLASSIC = geometry_for(9)


def third_of(place: int, places: int) -> int:
    """0, 1 or 2 for the first, a middle or the last of two or three places."""
    return place * 2 // (places - 1)


def blanks(grid: Sequence[int]) -> list[int]:
    return [cell for cell, digit in enumerate(grid) if not digit]


def clashes(grid: Sequence[int]) -> frozenset[int]:
    """The cells that repeat a digit in some unit."""
    clashing: list[int] = []
    for unit in geometry_of(grid).units:
        held = [grid[cell] for cell in unit.cells if grid[cell]]
        if len(set(held)) < len(held):
            clashing += (cell for cell in unit.cells if held.count(grid[cell]) > 1)
    return frozenset(clashing)


def first_clash(grid: Grid) -> str:
    """Describe the first clash, as in "two 7s in row 4". Empty if there is none."""
    geometry = geometry_of(grid)
    for unit in geometry.rows + geometry.columns + geometry.boxes:
        held = [grid[cell] for cell in unit.cells]
        for digit in geometry.digits:
            if (count := held.count(digit)) > 1:
                #: A clash, as in "two 7s in row 4".
                return plural("{n:words} {digit}s in {unit}", "", count, digit=digit, unit=unit)
    return ""


def with_digit(grid: Grid, cell: int, digit: int) -> Grid:
    return (*grid[:cell], digit, *grid[cell + 1 :])


def to_text(grid: Grid) -> str:
    return "".join(str(digit or ".") for digit in grid)


def from_text(text: str) -> Grid:
    """Read 16, 36 or 81 cells, with `.` or `0` for a blank. White space is ignored."""
    marks = "".join(text.split())
    if stray := next((mark for mark in marks if mark not in ".0123456789"), None):
        raise SudokuTableError(
            tr("A grid holds the digits 1 to 9, and . for a blank, not {stray!r}.", stray=stray)
        )
    if len(marks) not in SIDE_BY_CELLS:
        raise SudokuTableError(
            plural(
                "A grid has 81 cells, or 16 or 36 on a small board, but this one has {n}.",
                "",
                len(marks),
            )
        )
    grid = tuple(map(int, marks.replace(".", "0")))
    if not is_grid(grid):
        geometry = geometry_of(grid)
        raise SudokuTableError(
            tr(
                "A grid of {cells} cells holds the digits 1 to {most}, not {digit}.",
                cells=len(grid),
                most=geometry.side,
                digit=max(grid),
            )
        )
    return grid


def is_grid(digits: Sequence[int]) -> bool:
    """True if the length and the digits are valid for some board size."""
    return (
        len(digits) in SIDE_BY_CELLS and 0 <= min(digits) <= max(digits) <= geometry_of(digits).side
    )


def is_solved(grid: Grid) -> bool:
    return all(grid) and not clashes(grid)


def is_part_of(part: Grid, whole: Grid) -> bool:
    pairs = zip(part, whole, strict=True)
    return len(part) == len(whole) and all(digit in (0, other) for digit, other in pairs)


def to_rows(grid: Grid) -> str:
    """The grid as rows with box separators, as Simple Sudoku and the forums write it."""
    geometry, text = geometry_of(grid), to_text(grid)
    width, height, across = geometry.box_width, geometry.box_height, geometry.boxes_in_a_band
    parts = [text[at : at + width] for at in range(0, len(text), width)]
    rows = ["|".join(parts[at : at + across]) + "\n" for at in range(0, len(parts), across)]
    rule = "+".join(["-" * width] * across) + "\n"
    return rule.join("".join(rows[at : at + height]) for at in range(0, len(rows), height))


class Slide(NamedTuple):
    """A shift of the cells `first` to `last` by one place: forward if `on`, else back."""

    first: int
    last: int
    on: bool

    def applied(self, grid: Grid) -> Grid | None:
        """The shifted grid, or None if a number would be pushed out."""
        start, end = self.first - (not self.on), self.last + 1
        if start < 0 or grid[self.last if self.on else start]:
            return None
        moved = (0, *grid[start : end - 1]) if self.on else (*grid[start + 1 : end], 0)
        return (*grid[:start], *moved, *grid[end:])
