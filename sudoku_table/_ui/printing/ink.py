"""Pens and figures for paper. Painting is in tenths of a millimetre, as font sizes are whole."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from sudoku_table._pages.page import Box
from sudoku_table._ui.art.lettering import font

MM = 10
BLACK = QColor("#000000")
_MEASURING_SIZE = 1000


def rect_of(box: Box) -> QRectF:
    return QRectF(*(length * MM for length in box))


def black_pen(width: float) -> QPen:
    return QPen(
        BLACK, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap, Qt.PenJoinStyle.MiterJoin
    )


@cache
def _ink_of(sign: str, bold: bool) -> QRectF:
    return QFontMetricsF(font(_MEASURING_SIZE, bold)).tightBoundingRect(sign)


def draw_figure(painter: QPainter, centre: QPointF, sign: str, height: float, bold: bool) -> None:
    """One sign, where an 8 would be `height` tall. It is text, so that a PDF can be read aloud."""
    eight = _ink_of("8", bold)
    size = round(_MEASURING_SIZE * height / eight.height())
    middle = QPointF(_ink_of(sign, bold).center().x(), eight.center().y())
    painter.setFont(font(size, bold))
    painter.setPen(BLACK)
    painter.drawText(centre - middle * (size / _MEASURING_SIZE), sign)
