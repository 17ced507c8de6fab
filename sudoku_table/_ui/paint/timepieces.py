"""Draws the sand glass and a clock's dial."""

from math import cos, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from sudoku_table._ui.paint.colours import WHITE, faded
from sudoku_table._ui.paint.shapes import (
    around,
    downward,
    draw_shadow,
    fill_circle,
    fill_round,
    pen,
)
from sudoku_table._ui.paint.theme import Theme

_SAND = QColor("#f3c95f")
_LAST_SAND = QColor("#ff6a3d")
_BRASS = QColor("#c9a04a")
_CAP = 22.0
_FLAG = QColor("#d8151f")


class Sand(NamedTuple):
    """The state of the sand in the glass.

    `left` is the share in the upper bulb. `trickle` animates the stream, and None stops it.
    """

    left: float = 0.0
    trickle: int | None = None
    running_out: bool = False


def _horizontal_sheen(box: QRectF, colour: QColor) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.topRight())
    for place, light in ((0, 72), (0.3, 118), (1, 66)):
        gradient.setColorAt(place, colour.lighter(light))
    return gradient


def _bulbs(box: QRectF) -> QPainterPath:
    half, tall, neck = box.width() / 2, box.height() / 2, 4.0
    path = QPainterPath(QPointF(-half * 0.8, -tall))
    for side in (1, -1):
        x, y = half * side, tall * side
        path.lineTo(x * 0.8, -y)
        path.cubicTo(x * 1.36, -y * 0.48, neck * side * 1.5, -y * 0.2, neck * side, 0)
        path.cubicTo(neck * side * 1.5, y * 0.2, x * 1.36, y * 0.48, x * 0.8, y)
    path.closeSubpath()
    return path.translated(box.center())


def draw_glass(painter: QPainter, theme: Theme, box: QRectF, sand: Sand) -> None:
    draw_sand(painter, theme, box, sand)
    draw_frame(painter, theme, box)


def _inside(box: QRectF) -> QRectF:
    return box.adjusted(17, _CAP, -17, -_CAP)


def draw_frame(painter: QPainter, theme: Theme, box: QRectF) -> None:
    inside = _inside(box)
    if theme.flat:
        painter.strokePath(_bulbs(inside), pen(theme.ink, 5))
        for top in (box.top() + 6, inside.bottom()):
            fill_round(painter, QRectF(box.left(), top, box.width(), _CAP - 6), 6, theme.ink)
        return
    sheen = QLinearGradient(inside.topLeft(), inside.topRight())
    for place, alpha in ((0, 70), (0.25, 22), (0.8, 14), (1, 60)):
        sheen.setColorAt(place, faded(WHITE, alpha))
    painter.setPen(pen(faded(theme.on_table, 200), 2))
    painter.setBrush(sheen)
    painter.drawPath(_bulbs(inside))
    half, tall = inside.width() / 2, inside.height() / 2
    for side in (1, -1):
        gleam = QPainterPath(inside.center() + QPointF(-half * 0.64, -tall * 0.88) * side)
        control, end = QPointF(-half * 0.78, -tall * 0.66), QPointF(-half * 0.52, -tall * 0.46)
        gleam.quadTo(inside.center() + control * side, inside.center() + end * side)
        painter.strokePath(gleam, pen(faded(WHITE, 120), 5))
    for left in (box.left() + 7, box.right() - 14):
        post = QRectF(left, inside.top(), 7, inside.height())
        fill_round(painter, post, 2, _horizontal_sheen(post, _BRASS))
        for share in (0.06, 0.5, 0.94):
            bead = QPointF(post.center().x(), post.top() + post.height() * share)
            fill_circle(painter, bead, 6, _horizontal_sheen(post.adjusted(-3, 0, 3, 0), _BRASS))
    for top in (box.top(), box.bottom() - _CAP):
        cap = QRectF(box.left(), top, box.width(), _CAP)
        draw_shadow(painter, cap, 8, 3)
        fill_round(painter, cap, 8, downward(cap, QColor("#fffaf0"), QColor("#d5c9b0")))


def draw_sand(painter: QPainter, theme: Theme, box: QRectF, sand: Sand) -> None:
    inside = _inside(box)
    colour = _LAST_SAND if sand.running_out else _SAND
    colour = theme.entry_ink if theme.flat else colour
    middle, tall = inside.center(), inside.height() / 2
    # The bulb narrows towards the neck, so the level falls faster at the end.
    level = middle.y() - tall * 0.76 * sand.left**0.55
    heap = tall * 0.62 * (1 - sand.left)
    peak = inside.bottom() - heap - min(22.0, heap * 2)
    grains = QPainterPath()
    if sand.left > 0:
        grains.moveTo(inside.left(), level)
        dip = 0 if sand.trickle is None else min(14.0, middle.y() - level)
        grains.quadTo(middle.x(), level + dip, inside.right(), level)
        grains.lineTo(inside.right(), middle.y())
        grains.lineTo(inside.left(), middle.y())
    grains.moveTo(inside.bottomLeft())
    foot = inside.bottom() - max(0.0, heap - 12)
    grains.lineTo(inside.left(), foot)
    grains.quadTo(middle.x() - 22, foot - 6 if heap else foot, middle.x(), peak)
    grains.quadTo(middle.x() + 22, foot - 6 if heap else foot, inside.right(), foot)
    grains.lineTo(inside.bottomRight())
    painter.save()
    painter.setClipPath(_bulbs(inside))
    painter.fillPath(grains, colour if theme.flat else _horizontal_sheen(inside, colour))
    painter.restore()
    if sand.trickle is not None:
        stream = pen(colour, 2.6)
        stream.setDashPattern([4, 1.6, 2, 1.6])
        stream.setDashOffset(-sand.trickle * 3)
        painter.setPen(stream)
        painter.drawLine(middle, QPointF(middle.x(), peak))


def draw_dial(
    painter: QPainter, theme: Theme, centre: QPointF, radius: float, left: float, tint: QColor
) -> None:
    """Draw a dial with the share of time `left` tinted. The flag falls when none is left."""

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
