"""The pictures that stand in for numbers, and the symbols on colours."""

from functools import cache, reduce
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.paint.colours import WHITE, shade
from sudoku_table._ui.paint.lettering import draw_digit

# Relative to a digit's height. A picture is square, and has thinner parts than a digit.
_PICTURE_SCALE = 1.14
_DARK_COLOURED_DIGITS = {1, 6, 7, 9}


def draw_value(
    painter: QPainter, centre: QPointF, digit: int, faces: Faces, height: float, ink: QColor
) -> None:
    """Draw the digit `height` tall, or its picture if the game is played with pictures."""
    if faces is Faces.PICTURES:
        draw_picture(painter, centre, digit, height * _PICTURE_SCALE, ink)
    else:
        draw_digit(painter, centre, digit, height, ink)


def draw_picture(
    painter: QPainter, centre: QPointF, digit: int, height: float, ink: QColor
) -> None:
    placing = QTransform(height / 200, 0, 0, height / 200, centre.x(), centre.y())
    painter.fillPath(placing.map(_picture(digit)), ink)


@cache
def _picture(digit: int) -> QPainterPath:
    """The outline of a digit's picture, centred on the origin and 200 across."""
    return (_sun, _boat, _tree, _cat, _house, _key, _moon, _heart, _car)[digit - 1]()


def _sun() -> QPainterPath:
    rays = (QTransform().rotate(45 * n).map(_shape(-15, -62, 0, -104, 15, -62)) for n in range(8))
    return _joined(_round(0, 0, 50), *rays)


def _boat() -> QPainterPath:
    hull = _shape(-92, 42, 92, 42, 58, 88, -58, 88)
    return _joined(hull, _shape(0, -100, 76, 28, 0, 28), _shape(-14, -62, -14, 28, -72, 28))


def _tree() -> QPainterPath:
    tiers = ((-104, 46, -36), (-68, 64, 12), (-28, 82, 60))
    boughs = (_shape(0, top, half, foot, -half, foot) for top, half, foot in tiers)
    return _joined(_block(-15, 50, 30, 48), *boughs)


def _cat() -> QPainterPath:
    ear = _shape(-80, -6, -74, -86, -12, -46)
    ears = _joined(ear, QTransform.fromScale(-1, 1).map(ear))
    face = (_round(-33, 2, 12, 17), _round(33, 2, 12, 17), _shape(-14, 32, 14, 32, 0, 50))
    return _joined(_round(0, 16, 88, 72), ears).subtracted(_joined(*face))


def _house() -> QPainterPath:
    walls = _joined(_shape(0, -98, 96, -8, -96, -8), _block(-66, -12, 132, 96))
    ways_in = _joined(_block(-46, 18, 36, 80), _block(10, 14, 38, 36))
    return _joined(walls, _block(40, -84, 24, 50)).subtracted(ways_in)


def _key() -> QPainterPath:
    bow = _round(-60, 0, 48).subtracted(_round(-60, 0, 22))
    key = _joined(bow, _block(-20, -13, 128, 26), _block(84, 0, 24, 52), _block(44, 0, 22, 42))
    return QTransform().rotate(-35).map(key).translated(0, -8)


def _moon() -> QPainterPath:
    return _round(10, 0, 94).subtracted(_round(56, -16, 80))


def _heart() -> QPainterPath:
    heart = QPainterPath(QPointF(0, 92))
    heart.cubicTo(-176, -26, -58, -140, 0, -46)
    heart.cubicTo(58, -140, 176, -26, 0, 92)
    return heart


def _car() -> QPainterPath:
    body = _joined(_block(-100, -12, 200, 58, 16), _shape(-68, -8, -46, -62, 36, -62, 68, -8))
    windows = (
        _shape(-48, -14, -35, -48, -12, -48, -12, -14),
        _shape(0, -14, 0, -48, 27, -48, 47, -14),
    )
    arches = _round(-52, 46, 34), _round(52, 46, 34)
    wheels = _round(-52, 46, 26), _round(52, 46, 26)
    return _joined(body.subtracted(_joined(*windows, *arches)), *wheels)


def _joined(*parts: QPainterPath) -> QPainterPath:
    return reduce(QPainterPath.united, parts)


def _shape(*corners: float) -> QPainterPath:
    """A closed polygon from coordinates given as x, y, x, y and so on."""
    path = QPainterPath()
    path.addPolygon([QPointF(x, y) for x, y in zip(corners[::2], corners[1::2], strict=True)])
    path.closeSubpath()
    return path


def _round(x: float, y: float, across: float, down: float = 0) -> QPainterPath:
    """An ellipse with radii `across` and `down`, or a circle if `down` is left out."""
    # A polygon, because uniting paths flattens a true curve too coarsely for the magnifier.
    turns = [tau * step / 96 for step in range(96)]
    return _shape(*(n for a in turns for n in (x + across * cos(a), y + (down or across) * sin(a))))


def _block(left: float, top: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(left, top, width, height), radius, radius, Qt.SizeMode.AbsoluteSize)
    return path


def ink_on(digit: int) -> QColor:
    """Black or white, whichever shows on this digit's colour."""
    return WHITE if digit in _DARK_COLOURED_DIGITS else shade(255)


def draw_cue(painter: QPainter, centre: QPointF, digit: int, faces: Faces, height: float) -> None:
    """Draw the symbol, number or picture that the players chose to have on each colour."""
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
