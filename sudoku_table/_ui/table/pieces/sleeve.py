"""The bonus sleeve: folded card with a long slot and a red filter."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sudoku_table._ui.art.lettering import TextStyle, draw_digit, write_wrapped
from sudoku_table._ui.art.shapes import (
    around,
    downward,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.items.words import cells_in_words
from sudoku_table._ui.theme.colours import WHITE, faded, shade

BORDER = 12.0
_ROOM_FOR_WORDS = 150
_KRAFT = QColor("#dfc391")
_FILTER = QColor(226, 24, 36)
_LIT_FILTER = QColor("#ffb4ac")
_READ_INK = QColor("#2a0306")


class SleeveFace(NamedTuple):
    """`read` is the cells and digits that show through the filter, once they are paid for."""

    title: str = ""
    detail: str = ""
    usable: bool = False
    read: tuple[tuple[int, int], ...] = ()


def slot_in(sleeve: QRectF) -> QRectF:
    height = sleeve.height() - 2 * BORDER
    return QRectF(sleeve.left() + BORDER, sleeve.top() + BORDER, height * 3, height)


def spot_in(slot: QRectF, cell: int) -> QPointF:
    return slot.topLeft() + QPointF(cell % 9 + 0.5, cell // 9 % 3 + 0.5) * (slot.width() / 9)


class Sleeve(Item[SleeveFace]):
    def spoken(self) -> str:
        title, detail, _, read = self.shown
        return ". ".join(
            filter(None, (title, detail.replace(" ·", ","), cells_in_words(dict(read))))
        )

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        title, detail, usable, read = self.shown
        slot = slot_in(self.box)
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
            # No wider than a cell, since two can lie side by side.
            patch = around(spot_in(slot, cell), slot.width() / 9 - 3, slot.width() / 7.5)
            fill_round(painter, patch, 8, _LIT_FILTER)
            outline_round(painter, patch, 8, _READ_INK, 2)
            draw_digit(painter, patch.center(), digit, slot.width() / 10.5, _READ_INK)
        words = inset(self.box, 8).adjusted(slot.right() + 6, 0, 0, 0)
        if words.width() < _ROOM_FOR_WORDS:
            return
        upper = words.adjusted(0, 0, 0, -words.height() * 0.5)
        high = Qt.AlignmentFlag.AlignLeft
        low = high | Qt.AlignmentFlag.AlignBottom
        write_wrapped(
            painter, upper, title, theme.sizes.sleeve_title, theme.accent_ink, TextStyle(True, low)
        )
        words.setTop(upper.bottom() + 3)
        write_wrapped(
            painter,
            words,
            detail,
            theme.sizes.sleeve_detail,
            theme.accent_ink,
            TextStyle(False, high),
        )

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
