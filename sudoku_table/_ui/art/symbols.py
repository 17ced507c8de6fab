"""The symbols and numbers that can go on the nine colours."""

from functools import cache
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.art.lettering import draw_digit
from sudoku_table._ui.art.pictures import draw_picture
from sudoku_table._ui.theme.colours import WHITE, shade

_DARK = {1, 6, 7, 9}


def ink_on(digit: int) -> QColor:
    return WHITE if digit in _DARK else shade(255)


def draw_cue(painter: QPainter, centre: QPointF, digit: int, faces: Faces, height: float) -> None:
    """The symbol, number or picture that the players asked for on top of a colour."""
    if faces is Faces.NUMBERED_COLOURS:
        draw_digit(painter, centre, digit, height, ink_on(digit))
    elif faces is Faces.PICTURED_COLOURS:
        draw_picture(painter, centre, digit, height * 1.1, ink_on(digit))
    elif faces is Faces.SYMBOLS:
        placing = QTransform(height / 2, 0, 0, height / 2, centre.x(), centre.y())
        painter.fillPath(placing.map(_symbols()[digit - 1]), ink_on(digit))


def _polygon(corners: int, *radii: float, turn: float = 0) -> QPainterPath:
    path = QPainterPath()
    for corner in range(corners):
        angle, radius = tau * (corner + turn) / corners, radii[corner % len(radii)]
        (path.lineTo if corner else path.moveTo)(sin(angle) * radius, -cos(angle) * radius)
    path.closeSubpath()
    return path


@cache
def _symbols() -> tuple[QPainterPath, ...]:
    heart, plus, ring, moon, bars = (QPainterPath() for _ in range(5))
    heart.moveTo(0, 0.95)
    heart.cubicTo(-1.7, -0.3, -0.55, -1.35, 0, -0.45)
    heart.cubicTo(0.55, -1.35, 1.7, -0.3, 0, 0.95)
    for top in (-0.7, 0.2):
        bars.addRect(QRectF(-0.9, top, 1.8, 0.5))
    arm, reach = 0.28, 0.95
    quarter = [QPointF(-arm, -arm), QPointF(-arm, -reach), QPointF(arm, -reach)]
    plus.addPolygon([QTransform().rotate(90 * n).map(p) for n in range(4) for p in quarter])
    for radius in (0.95, 0.52):
        ring.addEllipse(QPointF(0, 0), radius, radius)
    moon.moveTo(0.65, -0.85)
    moon.cubicTo(-1.35, -1.25, -1.35, 1.25, 0.65, 0.85)
    moon.cubicTo(-0.4, 0.55, -0.4, -0.55, 0.65, -0.85)
    triangle, star = _polygon(3, 1.1).translated(0, 0.12), _polygon(10, 1.12, 0.46)
    diamond, square = _polygon(4, 1.1, 0.72), _polygon(4, 1.05, turn=0.5)
    return heart, triangle, star, plus, bars, square, diamond, ring, moon
