"""How a filled cell looks in large print. Shape, not colour, tells whose number it is."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import draw_digit
from sudoku_table._ui.art.look import LOOK, seat_ink
from sudoku_table._ui.art.shapes import around, fill_round, inset, outline_circle, pen

CELL = QRectF(0, 0, 94, 94)
"""The space in which one cell is drawn, whatever its size on the screen."""

_DIGIT_HEIGHT = 68.0
SEAT_DASHES: tuple[list[float], ...] = (
    [],
    [0.1, 2],
    [3, 2.5],
    [7, 4],
    [4, 2.2, 0.1, 2.2],
    [0.1, 5],
)


def draw_filled_cell(painter: QPainter, face: Face) -> None:
    centre = CELL.center()
    if face.makes_room and face.faces is Faces.NUMBERS:
        centre -= QPointF(9, 0)
    if face.inverse:
        fill_round(painter, inset(CELL, 3), 6, LOOK.ink)
    if not LOOK.large:
        draw_disk(painter, centre - QPointF(0, 1), face)
    elif face.faces is not Faces.NUMBERS:
        draw_disk(painter, centre, face)
        outline_circle(painter, centre, 43, pen(LOOK.ink, 2))
    elif face.seat is None:
        ink = LOOK.paper if face.inverse else LOOK.ink
        draw_digit(painter, centre, face.digit, _DIGIT_HEIGHT, ink)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawPolygon([QPointF(0, 0), QPointF(22, 0), QPointF(0, 22)])
    elif face.alone:
        draw_digit(
            painter,
            centre,
            face.digit,
            _DIGIT_HEIGHT,
            LOOK.paper if face.inverse else LOOK.entry_ink,
        )
    else:
        draw_seat_frame(painter, inset(CELL, 7), face.seat)
        draw_digit(painter, centre, face.digit, _DIGIT_HEIGHT, seat_ink(face.seat))
    if LOOK.large and face.locked:
        fill_round(painter, around(QPointF(15, 79), 14, 14), 2, LOOK.ink)


def draw_seat_frame(painter: QPainter, box: QRectF, seat: int) -> None:
    line = pen(seat_ink(seat), 4)
    if SEAT_DASHES[seat]:
        line.setDashPattern(SEAT_DASHES[seat])
    painter.setPen(line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 12, 12)
