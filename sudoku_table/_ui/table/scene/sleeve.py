"""The bonus sleeve: folded card with a long slot and a red filter."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.grid import CLASSIC, Geometry
from sudoku_table._text import tr
from sudoku_table._ui.paint.colours import WHITE, faded, shade
from sudoku_table._ui.paint.lettering import (
    BOLD_CENTRE,
    text_width,
    write,
)
from sudoku_table._ui.paint.pictures import draw_value
from sudoku_table._ui.paint.shapes import (
    around,
    downward,
    fill_round,
    outline_round,
    pen,
)
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.words import cells_in_words
from sudoku_table._ui.table.scene.item import DRAG_DISTANCE, Drag, Item

BORDER = 12.0
_KRAFT = QColor("#dfc391")
_FILTER = QColor(226, 24, 36)
_LIT_FILTER = QColor("#ffb4ac")
_READ_INK = QColor("#2a0306")


class SleeveFace(NamedTuple):
    """What the sleeve shows.

    `brief` replaces a `title` that does not fit. `read` is the cells and digits that show through
    the filter, once they are paid for.
    """

    title: str = ""
    brief: str = ""
    usable: bool = False
    read: tuple[tuple[int, int], ...] = ()
    geometry: Geometry = CLASSIC
    faces: Faces = Faces.NUMBERS


def slot_in(sleeve: QRectF, geometry: Geometry) -> QRectF:
    height = sleeve.height() - 2 * BORDER
    return QRectF(sleeve.left() + BORDER, sleeve.top() + BORDER, height * geometry.bands, height)


def spot_in(slot: QRectF, geometry: Geometry, cell: int) -> QPointF:
    """The centre of a cell's bonus number in the slot. Each box has one, shown box-sized."""
    boxes = geometry.boxes_in_a_band
    along = (geometry.box_of(cell) % boxes + 0.5) / boxes
    return QPointF(slot.left() + along * slot.width(), slot.center().y())


class Sleeve(Item[SleeveFace]):
    def spoken(self) -> str:
        read = cells_in_words(dict(self.shown.read), self.shown.geometry, self.shown.faces)
        return self.shown.title or (read or tr("The sleeve is on the card"))

    def command(self) -> Command:
        return Command.BUY

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        title, brief, usable, read, geometry, faces = self.shown
        slot, size = slot_in(self.box, geometry), max(27, self.small)
        room = self.box.width() - slot.right() - 2 * BORDER
        if title and text_width(title, int(size), True) > room:
            title = brief
            slot.setWidth(
                min(
                    slot.width(), self.box.width() - text_width(brief, int(size), True) - 3 * BORDER
                )
            )
        body = QPainterPath()
        body.addRoundedRect(self.box, 8, 8)
        body.addRoundedRect(slot, 5, 5)
        for drop in (3, 5, 8):
            painter.fillPath(body.translated(0, drop), shade(34))
        kraft = _KRAFT if usable else theme.dimmed(_KRAFT)
        painter.fillPath(body, downward(self.box, kraft.lighter(106), kraft.darker(106)))
        painter.setPen(pen(shade(45), 1.2))
        painter.drawLine(QPointF(4, 5), QPointF(self.box.right() - 4, 5))
        self._draw_filter(painter, slot)
        for cell, digit in read:
            patch = around(spot_in(slot, geometry, cell), slot.height() * 0.8, slot.height() * 0.88)
            fill_round(painter, patch, 8, _LIT_FILTER)
            draw_value(painter, patch.center(), digit, faces, slot.height() * 0.64, _READ_INK)
        words = self.box.adjusted(slot.right() + 4, 0, -4, 0)
        write(painter, words, title, size, theme.accent_ink, BOLD_CENTRE)

    def _draw_filter(self, painter: QPainter, slot: QRectF) -> None:
        painter.fillRect(slot, faded(_FILTER, 235 if self.shown.read else 165))
        lean = QPointF(slot.height() * 0.45, -slot.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(WHITE, 44))
        for start, width in ((0.06, 0.1), (0.19, 0.03)):
            left = slot.bottomLeft() + QPointF(slot.width() * start, 0)
            right = left + QPointF(slot.width() * width, 0)
            painter.drawPolygon([left, right, right + lean, left + lean])
        outline_round(painter, slot, 5, QColor("#7a5a2c"), 2.5)


class SleeveDrag(Drag):
    """A drag of the sleeve.

    `moving` is called when it is lifted and when it is put down. `dropped` is called with the
    points that it was aimed at, or with none after a click.
    """

    def __init__(
        self,
        sleeve: Sleeve,
        start: QPointF,
        moving: Callable[[bool], None],
        dropped: Callable[[tuple[QPointF, ...]], None],
    ) -> None:
        self._sleeve, self._start, self._area = sleeve, start, sleeve.area
        self._moving, self._dropped, self._moved = moving, dropped, False

    def move(self, position: QPointF) -> None:
        if not self._moved and (position - self._start).manhattanLength() > DRAG_DISTANCE:
            self._moved = True
            self._moving(True)
        if self._moved:
            self._sleeve.place(self._area.translated(position - self._start))

    def release(self, position: QPointF) -> None:
        self.move(position)
        # A shaky click is still a click.
        clicked = not self._moved or self._area.contains(position)
        slot = slot_in(self._sleeve.area, self._sleeve.shown.geometry)
        aims = () if clicked else (slot.center(), position)
        self.cancel()
        self._dropped(aims)

    def cancel(self) -> None:
        if self._moved:
            self._moving(False)
