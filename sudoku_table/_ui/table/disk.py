"""A disk on the board, or in the air."""

from collections.abc import Callable
from math import pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from sudoku_table._ui.art.disks import RADIUS, Face, draw_disk
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import around, draw_panel, draw_shadow, inset
from sudoku_table._ui.art.tiles import CELL, draw_filled_cell
from sudoku_table._ui.table.item import CellItem, Layer
from sudoku_table._ui.table.motion import EASE_BOTH, EASE_OUT, Motion
from sudoku_table._ui.table.scene import TableScene

FLIGHT = 260
_LIFTED_SIZE = 1.1


class Disk(CellItem[Face]):
    layer = Layer.DISKS
    overhang = 2.0

    def draw(self, painter: QPainter) -> None:
        draw_filled_cell(painter, self.shown)


class LiftedDisk(CellItem[Face]):
    layer = Layer.IN_HAND
    overhang = 16.0

    def centre_on(self, point: QPointF) -> None:
        self.place(around(point, CELL.width(), CELL.height()))

    def draw(self, painter: QPainter) -> None:
        if LOOK.large:
            draw_panel(painter, CELL, LOOK.paper)
            draw_filled_cell(painter, self.shown)
        else:
            draw_shadow(painter, inset(CELL, 5).translated(2, 3), RADIUS, 9)
            draw_disk(painter, CELL.center(), self.shown, RADIUS * _LIFTED_SIZE)


class Air:
    """Carries disks from place to place."""

    def __init__(self, scene: TableScene, motion: Motion) -> None:
        self._scene, self._motion = scene, motion
        self._spare: list[LiftedDisk] = []

    def pick_up(self, face: Face, point: QPointF) -> LiftedDisk:
        disk = self._spare.pop() if self._spare else self._scene.put(LiftedDisk(face))
        disk.display(face)
        disk.centre_on(point)
        disk.show()
        return disk

    def put_away(self, disk: LiftedDisk) -> None:
        disk.hide()
        self._spare.append(disk)

    def fly(
        self,
        face: Face,
        start: QPointF,
        end: QPointF,
        delay: int = 0,
        landed: Callable[[], None] | None = None,
        length: int = FLIGHT,
    ) -> None:
        disk = self.pick_up(face, start)
        disk.setVisible(not delay)

        def step(share: float) -> None:
            disk.show()
            arc = abs(end.x() - start.x()) * 0.06 * sin(share * pi)
            disk.centre_on(start + (end - start) * share - QPointF(0, arc))

        def done() -> None:
            self.put_away(disk)
            if landed:
                landed()

        curve = EASE_BOTH if length > FLIGHT else EASE_OUT
        self._motion.tween(length, step, delay=delay, done=done, curve=curve)
