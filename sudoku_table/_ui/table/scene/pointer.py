"""What the mouse does on the board and the tray: clicks, and dragging a disk or the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QPainter

from sudoku_table._rules.actions import Clear, Note, Place
from sudoku_table._ui.paint.colours import WHITE
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, write
from sudoku_table._ui.paint.shapes import CELL, around, fill_circle, inset
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.contest import ContestModel
from sudoku_table._ui.table.model.solving import SolvingModel
from sudoku_table._ui.table.scene.disk import LiftedDisk
from sudoku_table._ui.table.scene.item import DRAG_DISTANCE, Drag, Press
from sudoku_table._ui.table.scene.stage import Stage

_ADD_TO_SELECTION = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_HOVER_OFFSET = QPointF(-5, -13)

Dropped = Callable[[int | None], bool]
"""Called with the cell under the dropped disk, or None. Returns False to send the disk back."""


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
            stage.model.refresh()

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
        self._stage.model.refresh()


class BoardDrag(Drag):
    """A press on a zoomed board, which slides it if the pointer moves and is otherwise a click."""

    def __init__(self, stage: Stage, start: QPointF, clicked: Callable[[], None]) -> None:
        self._stage, self._start, self._clicked = stage, start, clicked
        self._corner, self._moved = QPointF(*stage.model.focus.corner), False

    def move(self, position: QPointF) -> None:
        self._moved |= (position - self._start).manhattanLength() > DRAG_DISTANCE
        if self._moved:
            cells = (self._start - position) / self._stage.board.well(0).width()
            corner = self._corner + cells
            self._stage.model.focus.pan_to((corner.x(), corner.y()))
            self._stage.model.refresh()

    def release(self, position: QPointF) -> None:
        self.move(position)
        if not self._moved:
            self._clicked()


class SelectionDrag(Drag):
    """A drag that selects cells once it is well inside them, so a shaky click selects none."""

    def __init__(self, stage: Stage, first: int, reached: Callable[[int, int], None]) -> None:
        self._stage, self._first, self._last, self._reached = stage, first, first, reached

    def move(self, position: QPointF) -> None:
        cell = self._stage.board.cell_at(position)
        if cell is not None and cell != self._last:
            well = self._stage.board.well(cell)
            if inset(well, well.width() / 4).contains(position):
                self._last = cell
                with self._stage.model.batch():
                    self._reached(self._first, cell)


class HoveringDisk(LiftedDisk):
    """A disk with a question mark, for a move that awaits confirmation."""

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        super().draw(painter)
        badge = CELL.center() + QPointF(38, 34)
        fill_circle(painter, badge, 20, theme.accent_ink)
        fill_circle(painter, badge, 18, WHITE)
        write(painter, around(badge, 36, 36), "?", 32, theme.accent_ink, BOLD_CENTRE)


class Pointer:
    """Turns presses into calls on the model, and shows a move that awaits confirmation."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._model = stage, stage.model
        self.hovering = HoveringDisk(stage.scene, Face(), stage.air.scale)
        stage.board.pressed.connect(self._board_pressed)
        stage.tray.pressed.connect(self._stack_pressed)

    def show(self) -> None:
        stage, model = self._stage, self._model
        move = model.hovering if isinstance(model, ContestModel) else None
        self.hovering.setVisible(isinstance(move, Place))
        if isinstance(move, Place):
            self.hovering.display(stage.face(move.digit, stage.view.seat))
            self.hovering.centre_on(stage.board.centre(move.cell) + _HOVER_OFFSET)

    def lid_pressed(self) -> None:
        if control := self._model.for_key(Command.GO.keys[0]):
            control.run()

    def _board_pressed(self, press: Press) -> None:
        stage, model = self._stage, self._model
        cell = stage.board.cell_at(press.position)
        if cell is None or (stage.view.outcome and model.focus.across == stage.view.geometry.side):
            return
        if not press.left:
            model.choose(cell, by_pointer=True)
            stage.session.act(Note(cell, model.held or self._note_under(press.position, cell)))
        elif model.focus.across < stage.view.geometry.side and not stage.view.squares[cell].loose:
            clicked = partial(self._cell_pressed, cell, Press(press.position))
            press.follow(BoardDrag(stage, press.position, clicked))
        else:
            self._cell_pressed(cell, press)

    def _cell_pressed(self, cell: int, press: Press) -> None:
        stage, model = self._stage, self._model
        digit = stage.view.squares[cell].digit
        if isinstance(model, SolvingModel):
            press.follow(SelectionDrag(stage, cell, partial(_select, model)))
        loose = isinstance(model, ContestModel) and not model.contest.moves_are_final
        if isinstance(model, ContestModel) and loose and digit and not model.held:
            moved = partial(model.move_disk, cell)
            press.follow(DiskDrag(stage, press.position, digit, moved, origin=cell))
        model.click_cell(cell, bool(QGuiApplication.keyboardModifiers() & _ADD_TO_SELECTION))

    def _note_under(self, position: QPointF, cell: int) -> int:
        board = self._stage.board
        well = board.well(cell)
        point = (position - well.topLeft()) * (CELL.width() / well.width())
        return board.writing[cell].shown.digit_at(point, self._stage.tray.stacks)

    def _stack_pressed(self, digit: int, press: Press) -> None:
        def dropped(cell: int | None) -> bool:
            return cell is not None and model.drop(cell, digit)

        stage, model = self._stage, self._model
        if stage.view.outcome:
            return
        if not press.left:
            stage.session.act(Note(model.cursor, digit))
        elif (stage.view.live or model.pencil) and not stage.session.too_soon:
            clicked = partial(model.click_number, digit)
            press.follow(DiskDrag(stage, press.position, digit, dropped, clicked))
        else:
            stage.session.explain(Place(model.cursor, digit))


def _select(model: SolvingModel, first: int, cell: int) -> None:
    model.choose(cell, by_pointer=True)
    model.select({first, cell})
