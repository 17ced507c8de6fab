"""The cursor, the zoom, and the visual aids that are shown on the board."""

from collections.abc import Collection
from typing import NamedTuple

from sudoku_table._rules.hints import Drawing
from sudoku_table._rules.view import Secret

Corner = tuple[float, float]


class Aids(NamedTuple):
    """What the board shows in addition to the View's squares.

    `same` is the number to pick out, and `washed` the cells to tint. The `fresh` cells are ringed
    once their disks have landed, unless others are `ringed`. Verdicts on `unjudged` cells are not
    shown yet.
    """

    same: int = 0
    washed: frozenset[int] = frozenset()
    selected: frozenset[int] = frozenset()
    clashes: bool = False
    cursor: int | None = None
    secret: Secret | None = None
    ringed: tuple[int, ...] = ()
    fresh: frozenset[int] = frozenset()
    unjudged: frozenset[int] = frozenset()
    drawing: Drawing | None = None
    fixed_notes: bool = False


def zooms_for(side: int) -> tuple[int, ...]:
    """The zoom steps for a board, as numbers of cells across, widest first."""
    return (*range(side, 3, -2), 3)


class Focus:
    """The cursor and the visible part of the board.

    `across` is the zoom, as the number of cells in view across. Each seat has its own.
    """

    def __init__(self, side: int, zooms: dict[int, int], seat: int | None) -> None:
        self.side, self.steps = side, zooms_for(side)
        self.cursor = 0
        self._zooms: dict[int | None, int] = {s: z for s, z in zooms.items() if z in self.steps}
        self._seat = seat
        self._widened: int | None = None
        self._corner: Corner | None = None

    @property
    def across(self) -> int:
        return self._widened or self.zoom_of(self._seat)

    @property
    def corner(self) -> Corner:
        """The first column and row in view."""
        row, column = (n - self.across // 2 for n in divmod(self.cursor, self.side))
        left, top = (min(self.side - self.across, max(0, n)) for n in self._corner or (column, row))
        return left, top

    def zoom_of(self, seat: int | None) -> int:
        return self._zooms.get(seat, self.side)

    def hand_to(self, seat: int | None) -> None:
        if seat != self._seat:
            self._seat, self._corner = seat, None

    def move_to(self, cell: int, by_pointer: bool = False) -> None:
        """Move the cursor. The view follows it, unless that would scroll under the pointer."""
        if by_pointer:
            self._corner = self.corner
        elif cell != self.cursor:
            self._corner = None
        self.cursor = cell

    def beside(self, across: int, down: int) -> int:
        row, column = divmod(self.cursor, self.side)
        row, column = (min(self.side - 1, max(0, n)) for n in (row + down, column + across))
        return row * self.side + column

    def zoom_to(self, across: int) -> None:
        self._zooms[self._seat] = across if across in self.steps else self.side
        self._widened = self._corner = None

    def zoom_on(self, by: int = 0) -> None:
        """Zoom in `by` steps, or out if negative. With 0, go to the next step and wrap round."""
        now, last = self.steps.index(self.across), len(self.steps) - 1
        self.zoom_to(self.steps[min(max(now + by, 0), last) if by else now - last])

    def pan_to(self, corner: Corner) -> None:
        self._corner = corner

    def keep_in_view(self, cells: Collection[int]) -> None:
        """Zoom out enough to show `cells`. With none, restore the player's own zoom."""
        if self._widened:
            self._widened = self._corner = None
        if cells:
            rows, columns = zip(*(divmod(cell, self.side) for cell in cells), strict=True)
            needed = max(self.across, *(max(each) - min(each) + 1 for each in (rows, columns)))
            self._widened = across = min(zoom for zoom in self.steps if zoom >= needed)
            left, top = ((min(each) + max(each) + 1 - across) // 2 for each in (columns, rows))
            self._corner = left, top
