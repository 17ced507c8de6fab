"""A disk on the board, or in the air."""

from collections.abc import Callable
from math import pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from sudoku_table._ui.paint.disks import LIFTED_REACH
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.shapes import CELL, around
from sudoku_table._ui.paint.stamps import stamp
from sudoku_table._ui.table.scene.item import CellItem, Layer, TableScene
from sudoku_table._ui.table.scene.motion import EASE_BOTH, EASE_OUT, Motion

FLIGHT_MS = 260  # Milliseconds.


class Disk(CellItem[Face]):
    layer = Layer.DISKS
    overhang = -1.0

    def draw(self, painter: QPainter) -> None:
        self.theme.draw_number(painter, self.shown)


class LiftedDisk(CellItem[Face]):
    layer = Layer.IN_HAND
    overhang = 16.0
    # Qt would redraw its cache whenever moving changed the size by a pixel.
    cache = QGraphicsItem.CacheMode.NoCache

    def __init__(self, scene: TableScene, face: Face, scale: float) -> None:
        super().__init__(scene, face)
        self._width = CELL.width() * scale

    def centre_on(self, point: QPointF) -> None:
        self.place(around(point, self._width, self._width))

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.translate(CELL.center())
        stamp(painter, LIFTED_REACH, self.theme.draw_lifted, self.shown)
        painter.restore()


class FlyingDisks:
    """Animates disks from place to place. `scale` is their size relative to a 9×9 board's."""

    def __init__(self, scene: TableScene, motion: Motion, scale: float) -> None:
        self._scene, self._motion, self.scale = scene, motion, scale
        self._spare: list[LiftedDisk] = []

    def pick_up(self, face: Face, point: QPointF) -> LiftedDisk:
        disk = self._spare.pop() if self._spare else LiftedDisk(self._scene, face, self.scale)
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
        length: int = FLIGHT_MS,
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

        curve = EASE_BOTH if length > FLIGHT_MS else EASE_OUT
        self._motion.tween(length, step, delay=delay, done=done, curve=curve)
