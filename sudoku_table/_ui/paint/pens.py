"""Draws the pencil, and the marks that highlighters make."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.solo_actions import Pen
from sudoku_table._ui.paint.colours import shade
from sudoku_table._ui.paint.lettering import BOLD_RIGHT, write
from sudoku_table._ui.paint.shapes import CELL, around, downward, fill_circle, inset, pen

_PAINT = QColor("#f0a81c")
# (pale, deep) for each pen. Text keeps 7:1 contrast on the tint that matches the theme.
_TINTS = {
    Pen.STRIPES: (QColor("#ffc9a0"), QColor("#6b2a00")),
    Pen.DOTS: (QColor("#b5d8ff"), QColor("#06357a")),
    Pen.SQUARES: (QColor("#ecc2f2"), QColor("#5c1270")),
}
_STEPS = range(5, 100, 15)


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


def draw_on_cell(painter: QPainter, which: Pen, dark: bool) -> None:
    """Highlight a whole cell. The pattern runs round the edge, clear of the notes."""
    ground, ink = _TINTS[which][:: -1 if dark else 1]
    painter.fillRect(inset(CELL, 0.5), ground)
    for x, y in product(_STEPS, repeat=2):
        if {x, y} & {_STEPS[0], _STEPS[-1]}:
            centre = QPointF(x, y)
            if which is Pen.STRIPES:
                painter.setPen(pen(ink, 3))
                painter.drawLine(centre + QPointF(-3.5, 3.5), centre + QPointF(3.5, -3.5))
            elif which is Pen.DOTS:
                fill_circle(painter, centre, 3, ink)
            else:
                painter.fillRect(around(centre, 9, 9), ink)


def draw_behind_note(
    painter: QPainter, which: Pen, dark: bool, centre: QPointF, height: float
) -> None:
    """Highlight one note with a slanted, round or square patch, depending on the pen."""
    ground, ink = _TINTS[which][:: -1 if dark else 1]
    box: QRectF = around(centre, max(31, height + 2), max(34, height + 7))
    painter.setPen(pen(ink, 2))
    painter.setBrush(ground)
    if which is Pen.STRIPES:
        lean = QPointF(6, 0)
        painter.drawPolygon(
            [
                box.topLeft() + lean,
                box.topRight() + lean / 2,
                box.bottomRight() - lean,
                box.bottomLeft() - lean / 2,
            ]
        )
    elif which is Pen.DOTS:
        painter.drawEllipse(inset(box, -1.5))
    else:
        painter.drawRect(box)
