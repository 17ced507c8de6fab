"""Helpers for rectangles, and for drawing shapes, shadows, grids and marks."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPen, QRegion

from sudoku_table._sudoku.grid import Geometry
from sudoku_table._ui.paint.colours import WHITE, shade

CELL = QRectF(0, 0, 94, 94)
"""The space in which one cell is drawn, whatever its size on the screen."""
_SEAT_DASHES: tuple[list[float], ...] = (
    [],
    [0.1, 2],
    [3, 2.5],
    [7, 4],
    [4, 2.2, 0.1, 2.2],
    [0.1, 5],
)
_SHADOW_LAYERS = 6
_RIGHT_BADGE = QColor("#0c7a2e")
_WRONG_BADGE = QColor("#17140f")


def pen(colour: QColor, width: float) -> QPen:
    return QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def seat_pen(seat: int, colour: QColor, width: float) -> QPen:
    """A pen with the seat's own dash pattern, so that colour is never the only cue."""
    line = pen(colour, width)
    line.setDashPattern(_SEAT_DASHES[seat])
    return line


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def edges(box: QRectF, width: float) -> list[QRectF]:
    """Four strips, each centred on a side of `box`."""
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    sides = [QRectF(left, y, box.width(), 0) for y in (top, bottom)]
    sides += [QRectF(x, top, 0, box.height()) for x in (left, right)]
    return [inset(side, -width / 2) for side in sides]


def blend(start: QRectF, end: QRectF, share: float) -> QRectF:
    return QRectF(
        start.topLeft() + (end.topLeft() - start.topLeft()) * share,
        start.size() + (end.size() - start.size()) * share,
    )


def downward(box: QRectF, top: QColor, bottom: QColor) -> QLinearGradient:
    """A gradient from the top of `box` to its bottom."""
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, bottom)
    return gradient


def fill_round(painter: QPainter, box: QRectF, radius: float, paint: QColor | QGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(paint))
    painter.drawRoundedRect(box, radius, radius)


def outline_round(
    painter: QPainter, box: QRectF, radius: float, colour: QColor, width: float
) -> None:
    painter.setPen(pen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def fill_circle(
    painter: QPainter, centre: QPointF, radius: float, paint: QColor | QGradient
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(paint))
    painter.drawEllipse(centre, radius, radius)


def outline_circle(painter: QPainter, centre: QPointF, radius: float, line: QPen) -> None:
    painter.setPen(line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)


def draw_shadow(painter: QPainter, box: QRectF, radius: float, height: float = 5) -> None:
    """Draw a shadow as stacked translucent shapes, which is far faster than Qt's blur.

    The middle, which the object hides, is left out.
    """
    whole = inset(box, -2 * height - 2).toAlignedRect()
    painter.save()
    if min(box.width(), box.height()) > 4 * radius:
        hidden = inset(box, radius / 2 + 2).toRect()
        painter.setClipRegion(QRegion(whole) - QRegion(hidden), Qt.ClipOperation.IntersectClip)
    for layer in range(_SHADOW_LAYERS):
        spread = height * layer / (_SHADOW_LAYERS - 1)
        cast = inset(box, -spread).translated(0, height * 0.8)
        fill_round(painter, cast, radius + spread, shade(22))
    painter.restore()


def grid_lines(box: QRectF, geometry: Geometry) -> Iterator[tuple[QLineF, bool]]:
    """Yield each grid line, and whether it is the edge of a box."""
    for number in range(geometry.side + 1):
        along = number * box.width() / geometry.side
        x, y = box.left() + along, box.top() + along
        yield QLineF(x, box.top(), x, box.bottom()), not number % geometry.box_width
        yield QLineF(box.left(), y, box.right(), y), not number % geometry.box_height


def draw_grid_lines(
    painter: QPainter, box: QRectF, geometry: Geometry, thin: QPen, thick: QPen
) -> None:
    for line, heavy in sorted(grid_lines(box, geometry), key=lambda each: each[1]):
        painter.setPen(thick if heavy else thin)
        painter.drawLine(line)


def cell_in(grid: QRectF, cell: int, side: int) -> QRectF:
    step = grid.width() / side
    return QRectF(grid.left() + cell % side * step, grid.top() + cell // side * step, step, step)


def draw_dots(
    painter: QPainter,
    box: QRectF,
    geometry: Geometry,
    dots: dict[int, QColor],
    paper: QColor,
    rule: QColor,
    ink: QColor,
) -> None:
    """Draw a small board with dots for numbers, so nobody can study it off the clock."""
    fill_round(painter, box, 3, paper)
    grid = inset(box, 1)
    for cell, paint in dots.items():
        spot = cell_in(grid, cell, geometry.side)
        fill_circle(painter, spot.center(), spot.width() * 0.43, paint)
    draw_grid_lines(painter, grid, geometry, pen(rule, 0.7), pen(ink, 1.4))


def draw_verdict(painter: QPainter, centre: QPointF, radius: float, right: bool) -> None:
    """Draw a dark tick on white, or a white cross on black. They differ in shape and tone."""
    fill_circle(painter, centre, radius + 1.5, _RIGHT_BADGE if right else WHITE)
    fill_circle(painter, centre, radius - 0.5, WHITE if right else _WRONG_BADGE)
    painter.setPen(pen(_RIGHT_BADGE if right else WHITE, radius * 0.3))
    strokes = (
        [[(-0.5, 0.05), (-0.15, 0.42), (0.5, -0.38)]]
        if right
        else [[(-0.4, -0.4), (0.4, 0.4)], [(-0.4, 0.4), (0.4, -0.4)]]
    )
    for stroke in strokes:
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in stroke])


def fill_box(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """Fill a rectangle without antialiasing, which it does not need and which is slow."""
    smooth = painter.testRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(box, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
