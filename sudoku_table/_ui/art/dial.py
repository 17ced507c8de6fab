"""One face of a game clock."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from sudoku_table._ui.art.shapes import around, downward, fill_circle, pen
from sudoku_table._ui.theme.colours import faded
from sudoku_table._ui.theme.theme import Theme

_BRASS = QColor("#c9a04a")
_FLAG = QColor("#d8151f")


def draw_dial(
    painter: QPainter, theme: Theme, centre: QPointF, radius: float, left: float, tint: QColor
) -> None:
    """The hand crosses the tinted share that is `left`; at the top, the flag falls."""

    def at(turn: float, share: float) -> QPointF:
        return centre + QPointF(sin(turn * tau), -cos(turn * tau)) * radius * share

    face = around(centre, 2 * radius, 2 * radius)
    fill_circle(
        painter, centre, radius * 1.08, downward(face, _BRASS.lighter(140), _BRASS.darker(130))
    )
    fill_circle(painter, centre, radius, theme.paper)
    painter.setBrush(faded(tint, 80))
    painter.drawPie(face, 90 * 16, round(left * 360 * 16))
    for mark in range(60):
        hour = mark % 5 == 0
        painter.setPen(pen(theme.ink, radius * (0.03 if hour else 0.01)))
        painter.drawLine(at(mark / 60, 0.83 if hour else 0.9), at(mark / 60, 0.95))
    painter.save()
    painter.translate(at(0, 0.8))
    painter.rotate(0 if left else -90)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_FLAG)
    painter.drawPolygon([QPointF(x, y) * radius for x, y in ((0, -0.09), (-0.44, 0.03), (0, 0.15))])
    painter.restore()
    painter.setPen(pen(theme.ink, radius * 0.055))
    painter.drawLine(at(-left, -0.14), at(-left, 0.76 if left else 0.3))
    fill_circle(painter, centre, radius * 0.08, _BRASS.darker(130))
