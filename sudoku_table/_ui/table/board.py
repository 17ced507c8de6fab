"""The white board: its wells, and the disks, notes and marks on it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Kind, Secret, Square, View
from sudoku_table._sudoku.grid import BLANK_GRID, CELLS
from sudoku_table._ui.art.disks import RADIUS, Face
from sudoku_table._ui.art.look import LOOK, WHITE, shade
from sudoku_table._ui.art.shapes import (
    cell_in,
    downward,
    draw_grid_lines,
    draw_shadow,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.disk import Disk
from sudoku_table._ui.table.item import Item, Layer
from sudoku_table._ui.table.markings import Marking, Marks, Pencilling, Writing
from sudoku_table._ui.table.motion import Motion
from sudoku_table._ui.table.scene import TableScene

_RIM = 13.0


def face_of(square: Square, faces: Faces) -> Face:
    return Face(square.digit, square.seat, square.kind is Kind.LOCKED, faces)


class Plastic(Item[None]):
    layer = Layer.BOARD

    def draw(self, painter: QPainter) -> None:
        draw_shadow(painter, self.box, 20, 7)
        fill_round(painter, self.box, 20, downward(self.box, WHITE, QColor("#cfccc4")))
        top = self.box.adjusted(1, 1, -1, -4)
        fill_round(painter, top, 19, downward(top, QColor("#fdfdfa"), QColor("#f1efe9")))
        grid = inset(self.box, _RIM)
        for cell in CELLS:
            well = cell_in(grid, cell)
            fill_circle(painter, well.center() + QPointF(0, 1), RADIUS + 1.5, WHITE)
            hollow = downward(well, QColor("#d6d3ca"), WHITE)
            hollow.setColorAt(0.4, QColor("#f1efe9"))
            fill_circle(painter, well.center(), RADIUS + 1, hollow)
        draw_grid_lines(painter, grid, pen(QColor("#8e8c86"), 1.3), pen(QColor("#202024"), 4.5))


class Cursor(Item[bool]):
    """It shows a pencil while it writes notes."""

    layer = Layer.CURSOR

    def draw(self, painter: QPainter) -> None:
        frame = inset(self.box, -1)
        outline_round(painter, frame, 8, LOOK.ink, 10)
        outline_round(painter, frame, 8, LOOK.accent, 6)
        if self.shown:
            painter.translate(frame.right() - 16, frame.top() + 6)
            painter.rotate(-35)
            painter.setPen(pen(LOOK.ink, 1.5))
            painter.setBrush(QColor("#f3dcb4"))
            painter.drawPolygon([QPointF(0, 0), QPointF(10, -5), QPointF(10, 5)])
            painter.setBrush(QColor("#d2491f"))
            painter.drawRect(QRectF(10, -5, 18, 10))
            fill_circle(painter, QPointF(2, 0), 2.2, shade(255))


class Board:
    def __init__(self, scene: TableScene, motion: Motion) -> None:
        self._motion = motion
        self.plastic = scene.put(Plastic(None))
        self.cursor = scene.put(Cursor(False))
        self.disks = [scene.put(Disk(Face())) for _ in CELLS]
        self.writing = [scene.put(Pencilling(Writing())) for _ in CELLS]
        self.markings = [scene.put(Marking(Marks())) for _ in CELLS]
        self.in_the_air: set[int] = set()
        self.not_yet_judged: set[int] = set()
        self.overlay: Secret | None = None
        self.ringed: tuple[int, ...] = ()

    def arrange(self, area: QRectF) -> None:
        self.plastic.place(area)
        for cell in CELLS:
            self.disks[cell].centre_on(self.centre(cell) - QPointF(0, 1))
            self.writing[cell].place(self.well(cell))
            self.markings[cell].place(self.well(cell))

    def well(self, cell: int) -> QRectF:
        return cell_in(inset(self.plastic.area, _RIM), cell)

    def centre(self, cell: int) -> QPointF:
        return self.well(cell).center()

    def cell_at(self, point: QPointF) -> int | None:
        """The rim counts as the nearest well, which forgives a drop at the very edge."""
        if not self.plastic.area.contains(point):
            return None
        first = self.well(0)
        offset = (point - first.topLeft()) / first.width()
        return min(8, max(0, int(offset.y()))) * 9 + min(8, max(0, int(offset.x())))

    def show(self, view: View) -> None:
        overlay = view.secret or self.overlay or Secret(BLANK_GRID, "")
        for cell, square in enumerate(view.squares):
            self.disks[cell].display(face_of(square, view.faces))
            self.disks[cell].setVisible(bool(square.digit) and cell not in self.in_the_air)
            self.writing[cell].display(Writing(square.notes, square.dead, view.faces))
            self.writing[cell].setVisible(bool(square.notes) or square.dead)
            shown = (0, 0) if cell in self.not_yet_judged else (square.answer, overlay.digits[cell])
            marks = Marks(
                *shown, cell in self.ringed, square.digit, cell in overlay.lost, view.faces
            )
            self.markings[cell].display(marks)
            self.markings[cell].setVisible(any(shown) or marks.ringed)

    def settle(self, cell: int, length: int = 110) -> None:
        """A disk has arrived over its well: let it sink in."""
        self.in_the_air.discard(cell)
        disk = self.disks[cell]
        disk.setVisible(bool(disk.shown.digit))
        self._motion.tween(length, lambda share: disk.setScale(1.1 - 0.1 * share), key=disk)
