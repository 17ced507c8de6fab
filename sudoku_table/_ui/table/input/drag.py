"""Dragging a disk, or the board."""

from collections.abc import Callable

from PySide6.QtCore import QPointF

from sudoku_table._rules.actions import Clear
from sudoku_table._ui.art.shapes import inset
from sudoku_table._ui.table.items.disk import LiftedDisk
from sudoku_table._ui.table.items.item import DRAG_DISTANCE, Drag
from sudoku_table._ui.table.stage import Stage

Dropped = Callable[[int | None], bool]
"""Given the cell under the disk, if any. False sends the disk home."""


class DiskDrag(Drag):
    """A press that becomes a drag once it has moved, and is otherwise a click.

    The disk comes off the tray, or else off the cell `origin`.
    """

    def __init__(
        self,
        stage: Stage,
        start: QPointF,
        digit: int,
        dropped: Dropped,
        clicked: Callable[[], None] | None = None,
        origin: int | None = None,
    ) -> None:
        self._stage, self._start, self._origin = stage, start, origin
        self._dropped, self._clicked = dropped, clicked
        if origin is None:
            self._face, self._home = stage.face(digit, stage.view.seat), stage.tray.top_of(digit)
        else:
            self._face, self._home = stage.board.disks[origin].shown, stage.board.centre(origin)
        self._disk: LiftedDisk | None = None
        self._over: int | None = None

    def move(self, position: QPointF) -> None:
        if self._disk is None and (position - self._start).manhattanLength() > DRAG_DISTANCE:
            self._lift(position)
        if self._disk:
            self._disk.centre_on(position)
            board = self._stage.board
            if (over := board.cell_at(position)) not in (None, self._over):
                self._over = over
                board.cursor.place(board.well(over))

    def release(self, position: QPointF) -> None:
        self.move(position)
        still_on_stack = self._stage.tray.stacks[self._face.digit].area.contains(position)
        if self._clicked and (self._disk is None or still_on_stack):
            self.cancel()
            self._clicked()
        elif self._disk:
            self._put_down()
            if not self._dropped(self._stage.board.cell_at(position)):
                self._send_home(position)

    def cancel(self) -> None:
        if self._disk:
            position = self._disk.area.center()
            self._put_down()
            self._send_home(position)

    def _lift(self, position: QPointF) -> None:
        stage, origin = self._stage, self._origin
        if origin is not None and not stage.view.squares[origin].loose:
            stage.scene.let_go()
            stage.session.explain(Clear(origin))
            return
        self._disk = stage.air.pick_up(self._face, position)
        if origin is not None:
            stage.board.lift(origin)
            stage.refresh()

    def _put_down(self) -> None:
        if self._disk:
            self._stage.air.put_away(self._disk)
            self._disk = None
        if self._origin is not None:
            self._stage.board.lift(self._origin, False)

    def _send_home(self, position: QPointF) -> None:
        board, origin = self._stage.board, self._origin
        if origin is None:
            self._stage.air.fly(self._face, position, self._home)
        else:
            board.lift(origin)
            self._stage.air.fly(self._face, position, self._home, 0, lambda: board.settle(origin))
        self._stage.refresh()


class BoardDrag(Drag):
    """A press on a zoomed board, which slides it if the pointer moves and is otherwise a click."""

    def __init__(self, stage: Stage, start: QPointF, clicked: Callable[[], None]) -> None:
        self._stage, self._start, self._clicked = stage, start, clicked
        self._corner, self._moved = stage.board.corner, False

    def move(self, position: QPointF) -> None:
        self._moved |= (position - self._start).manhattanLength() > DRAG_DISTANCE
        if self._moved:
            cells = (self._start - position) / self._stage.board.well(0).width()
            self._stage.input.pan_to(self._corner + cells)

    def release(self, position: QPointF) -> None:
        self.move(position)
        if not self._moved:
            self._clicked()


class SelectionDrag(Drag):
    """It counts only once it is well inside another cell, so that a shaky click selects nothing."""

    def __init__(self, stage: Stage, first: int, reached: Callable[[int, int], None]) -> None:
        self._stage, self._first, self._last, self._reached = stage, first, first, reached

    def move(self, position: QPointF) -> None:
        cell = self._stage.board.cell_at(position)
        if cell is not None and cell != self._last:
            well = self._stage.board.well(cell)
            if inset(well, well.width() / 4).contains(position):
                self._last = cell
                with self._stage.batch():
                    self._reached(self._first, cell)
