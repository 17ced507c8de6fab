"""The HB pencil."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._ui.art.lettering import BOLD_RIGHT, write
from sudoku_table._ui.art.shapes import downward, pen
from sudoku_table._ui.theme.colours import shade

_PAINT = QColor("#f0a81c")


def draw_pencil(painter: QPainter, tip: QPointF, angle: float, length: float, width: float) -> None:
    half, cone, end = width / 2, width * 1.3, length - width * 0.8
    painter.save()
    painter.translate(tip)
    painter.rotate(angle)
    painter.setPen(pen(shade(230), max(1.2, width / 22)))
    painter.setBrush(QColor("#f3dcb4"))
    painter.drawPolygon([QPointF(0, 0), QPointF(cone, -half), QPointF(cone, half)])
    painter.setBrush(shade(255))
    painter.drawPolygon([QPointF(0, 0), QPointF(cone, -half) * 0.4, QPointF(cone, half) * 0.4])
    barrel = QRectF(cone, -half, end - cone, width)
    painter.setBrush(downward(barrel, _PAINT.lighter(125), _PAINT.darker(125)))
    painter.drawRect(barrel)
    painter.setBrush(QColor("#e9848c"))
    painter.drawRect(QRectF(end, -half, length - end, width))
    if length > width * 6:
        write(painter, barrel.adjusted(0, 0, -12, 0), "HB", width * 0.6, shade(255), BOLD_RIGHT)
    painter.restore()
