"""Draws disks. Each seat has its own rim pattern, so colour is never the only cue."""

from math import cos, sin, tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from sudoku_table._ui.paint.colours import WHITE, faded, shade
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.pictures import draw_cue, draw_value, ink_on
from sudoku_table._ui.paint.shapes import (
    around,
    downward,
    fill_circle,
    fill_round,
    outline_circle,
    outline_round,
    pen,
)
from sudoku_table._ui.paint.stamps import stamp
from sudoku_table._ui.paint.theme import Theme

RADIUS = 42.0
_DIGIT_HEIGHT = 48.0
_RIM = 36.5
_REACH = 48.0
LIFTED_REACH = 62.0
_CENTRE = QPointF(0, 0)


def draw_disk(
    painter: QPainter, theme: Theme, centre: QPointF, face: Face, radius: float = RADIUS
) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(radius / RADIUS, radius / RADIUS)
    if not face.faces.are_colours:
        _draw_numbered(painter, face)
    else:
        stamp(painter, _REACH, _draw_coloured, theme, face)
    if face.locked:
        _draw_padlock(painter, theme, QPointF(-32, 31))
    painter.restore()


def _draw_numbered(painter: QPainter, face: Face) -> None:
    stamp(painter, _REACH, _draw_blank, Face(0, face.seat))
    if face.digit:
        draw_value(painter, QPointF(0, 1.6), face.digit, face.faces, _DIGIT_HEIGHT, shade(70))
        draw_value(painter, _CENTRE, face.digit, face.faces, _DIGIT_HEIGHT, WHITE)


def _draw_edge(painter: QPainter, face: Face) -> None:
    fill_circle(painter, QPointF(0, 4), RADIUS + 0.8, shade(45))
    fill_circle(painter, QPointF(0, 2.4), RADIUS, face.edge)


def _draw_blank(painter: QPainter, face: Face) -> None:
    _draw_edge(painter, face)
    body = around(_CENTRE, 2 * RADIUS, 2 * RADIUS)
    fill_circle(painter, _CENTRE, RADIUS, downward(body, face.colour.lighter(135), face.colour))
    dish = QRadialGradient(QPointF(-10, -16), RADIUS * 1.5)
    dish.setColorAt(0, face.colour.lighter(106))
    dish.setColorAt(1, face.colour.darker(128))
    fill_circle(painter, _CENTRE, RADIUS - 1.8, dish)
    if face.seat is not None:
        _draw_rim(painter, face.seat, faded(WHITE, 235))


def _draw_coloured(painter: QPainter, theme: Theme, face: Face) -> None:
    """Draw a colour disk. It is unshaded, because shading makes two of the nine look alike."""
    _draw_edge(painter, face)
    fill_circle(painter, _CENTRE, RADIUS, face.colour)
    # A strong outline distinguishes a white disk from an empty well.
    outline_circle(painter, _CENTRE, RADIUS - 1, pen(theme.ink if theme.dark else shade(200), 2.6))
    if face.seat is None:
        painter.setPen(pen(faded(WHITE, 150), 3.5))
        painter.drawArc(around(_CENTRE, 2 * _RIM - 3, 2 * _RIM - 3), 108 * 16, 48 * 16)
    else:
        _draw_rim(painter, face.seat, faded(ink_on(face.digit), 190))
    draw_cue(painter, _CENTRE, face.digit, face.faces, theme.sizes.on_a_colour)


def _points_on_circle(count: int, radius: float, offset: float = 0) -> list[QPointF]:
    angles = (tau * (step + offset) / count for step in range(count))
    return [QPointF(sin(angle), -cos(angle)) * radius for angle in angles]


def _draw_rim(painter: QPainter, seat: int, paint: QColor) -> None:
    painter.setPen(pen(paint, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    match seat:
        case 0:
            painter.drawEllipse(_CENTRE, _RIM, _RIM)
        case 1:
            for dot in _points_on_circle(16, _RIM):
                fill_circle(painter, dot, 2.3, paint)
        case 2:
            peaks, dips = _points_on_circle(18, _RIM + 2.5), _points_on_circle(18, _RIM - 2.5, 0.5)
            painter.drawPolygon([point for pair in zip(peaks, dips, strict=True) for point in pair])
        case 3:
            painter.setPen(pen(paint, 4))
            for quarter in range(4):
                painter.drawArc(around(_CENTRE, 2 * _RIM, 2 * _RIM), (quarter * 90 + 22) * 16, 736)
        case 4:
            for tip in _points_on_circle(28, _RIM + 2.5):
                painter.drawLine(tip, tip * 0.87)
        case _:
            painter.drawPolygon(_points_on_circle(8, _RIM + 2, 0.5))


def _draw_padlock(painter: QPainter, theme: Theme, centre: QPointF) -> None:
    fill_circle(painter, centre, 12, WHITE)
    outline_circle(painter, centre, 12, pen(theme.accent_ink, 1.2))
    outline_round(painter, around(centre + QPointF(0, -2), 7, 10), 3.5, theme.accent_ink, 1.8)
    fill_round(painter, around(centre + QPointF(0, 2.5), 12, 9), 1.5, theme.accent_ink)
