"""The picture on each game's box, drawn about the origin in a space of 280 by 200."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.grid import CLASSIC
from sudoku_table._ui.paint.colours import PRINTED, SEAT_PAINTS, shade
from sudoku_table._ui.paint.disks import draw_disk
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, draw_digit, write
from sudoku_table._ui.paint.pens import draw_pencil
from sudoku_table._ui.paint.shapes import (
    around,
    cell_in,
    draw_grid_lines,
    draw_verdict,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.paint.timepieces import Sand, draw_dial, draw_glass

_PAPER, _INK, _SOFT_INK = PRINTED["paper"], PRINTED["ink"], PRINTED["soft_ink"]


def _sheet(painter: QPainter, box: QRectF, colour: QColor, radius: float) -> None:
    fill_round(painter, box.adjusted(-1, 2, 1, 5), radius + 1, shade(70))
    fill_round(painter, box, radius, colour)


def _one_box(
    painter: QPainter, theme: Theme, centre: QPointF, side: float, faces: list[Face | None]
) -> None:
    _sheet(painter, around(centre, side, side), _PAPER, 10)
    step = side * 0.315
    for place, face in enumerate(faces):
        well = centre + QPointF(place % 3 - 1, place // 3 - 1) * step
        fill_circle(painter, well, step * 0.47, QColor("#e3ddd0"))
        if face:
            draw_disk(painter, theme, well, face, step * 0.46)


def _board_game(painter: QPainter, theme: Theme) -> None:
    faces = [Face(6), Face(2, 1), None, Face(4, 0), Face(9), Face(1, 0), None, Face(7, 1), Face(3)]
    _one_box(painter, theme, QPointF(-42, 0), 180, faces)
    draw_glass(painter, theme, QRectF(58, -92, 78, 184), Sand(0.6, 0))


def _challenge(painter: QPainter, theme: Theme) -> None:
    for seat, (x, y) in enumerate(((-104, -48), (104, -48), (-104, 52), (104, 52))):
        fill_circle(painter, QPointF(x, y + 1), 33, _PAPER)
        draw_disk(painter, theme, QPointF(x, y), Face((5, 8, 2, 7)[seat], seat), 30)
    draw_glass(painter, theme, QRectF(-42, -94, 84, 188), Sand(0.35, 0))
    draw_verdict(painter, QPointF(-78, -74), 14, right=True)
    draw_verdict(painter, QPointF(128, 26), 14, right=False)


def _colour_clock(painter: QPainter, theme: Theme) -> None:
    faces: list[Face | None] = [Face(d, faces=Faces.COLOURS) for d in (1, 5, 3, 6, 2, 9, 8, 7, 4)]
    _one_box(painter, theme, QPointF(-44, 0), 176, faces)
    for seat, (y, left) in enumerate(((-46, 0.7), (46, 0.3))):
        draw_dial(painter, theme, QPointF(95, y), 38, left, SEAT_PAINTS[seat])


def _hidden_grids(painter: QPainter, theme: Theme) -> None:
    sheet = QRectF(-56, -170, 112, 150)
    for seat, angle in ((1, -23), (2, 23), (0, 0)):
        painter.save()
        painter.translate(0, 92)
        painter.rotate(angle)
        _sheet(painter, sheet, _PAPER, 7)
        fill_round(painter, inset(sheet, 7), 4, SEAT_PAINTS[seat])
        write(painter, sheet, "?", 96, _PAPER, BOLD_CENTRE)
        painter.restore()


def _together(painter: QPainter, theme: Theme) -> None:
    seats = (None, 0, 1, 2, None, 0, 1, 2, 0)
    faces: list[Face | None] = list(map(Face, (3, 8, 5, 1, 6, 9, 7, 2, 4), seats))
    _one_box(painter, theme, QPointF(), 180, faces)


def _large_print(painter: QPainter, theme: Theme) -> None:
    for centre, digit in ((QPointF(-66, 0), 8), (QPointF(66, 0), 0)):
        _sheet(painter, around(centre, 124, 150), _PAPER, 8)
        if digit:
            draw_digit(painter, centre, digit, 112, _INK)
    for digit, x, y in ((1, 28, -44), (5, 66, 0), (7, 28, 44)):
        draw_digit(painter, QPointF(x, y), digit, 34, _INK)
    draw_pencil(painter, QPointF(92, 52), -72, 150, 20)


def _newspaper(painter: QPainter, theme: Theme) -> None:
    painter.rotate(-4)
    _sheet(painter, QRectF(-128, -92, 256, 184), QColor("#e9e5da"), 3)
    grid = QRectF(-40, -76, 152, 152)
    draw_grid_lines(painter, grid, CLASSIC, pen(_SOFT_INK, 0.7), pen(_INK, 2))
    for cell in range(1, 81, 4):
        draw_digit(
            painter, cell_in(grid, cell, 9).center(), (cell * 3 + cell // 9) % 9 + 1, 11, _INK
        )
    for line in range(12):
        fill_round(painter, QRectF(-114, -76 + line * 13, 60 - line % 4 * 5, 5), 2, _SOFT_INK)


def _pencilled_box(painter: QPainter, theme: Theme) -> None:
    _squared_paper(painter, QRectF(-100, -88, 176, 176), (4, 0, 9, 0, 2, 0, 7, 0, 1))
    draw_pencil(painter, QPointF(48, 6), -52, 130, 18)


def _lesson(painter: QPainter, theme: Theme) -> None:
    _squared_paper(painter, QRectF(-88, -88, 176, 176), (6, 2, 7, 4, 0, 1, 8, 5, 3))
    fill_circle(painter, QPointF(), 38, SEAT_PAINTS[0])
    write(painter, around(QPointF(), 76, 76), "?", 64, _PAPER, BOLD_CENTRE)


def _pages(painter: QPainter, theme: Theme) -> None:
    for angle, x in ((-9, -34), (7, 34)):
        painter.save()
        painter.translate(x, 0)
        painter.rotate(angle)
        _sheet(painter, QRectF(-64, -88, 128, 176), _PAPER, 3)
        draw_grid_lines(
            painter, QRectF(-52, -40, 104, 104), CLASSIC, pen(_SOFT_INK, 0.7), pen(_INK, 2)
        )
        fill_round(painter, QRectF(-52, -68, 70, 9), 3, _SOFT_INK)
        painter.restore()


def _squared_paper(painter: QPainter, box: QRectF, digits: tuple[int, ...]) -> None:
    _sheet(painter, box, _PAPER, 8)
    for place, digit in enumerate(digits):
        cell = cell_in(inset(box, 8), place, 3)
        outline_round(painter, cell, 0, _SOFT_INK, 1.5)
        if digit:
            draw_digit(painter, cell.center(), digit, 34, _INK)


def _any_game(painter: QPainter, theme: Theme) -> None:
    faces = [Face(6), None, Face(2), None, Face(9, 0), None, Face(4), None, Face(3)]
    _one_box(painter, theme, QPointF(), 180, faces)


_LIDS = {
    "vorderman": (QColor("#17503a"), _board_game),
    "green": (QColor("#7a1f2b"), _challenge),
    "kling": (QColor("#1d3566"), _colour_clock),
    "hidden": (QColor("#43285c"), _hidden_grids),
    "together": (QColor("#6b3410"), _together),
    "today": (QColor("#0f4c58"), _large_print),
    "solo": (QColor("#0f4c58"), _pencilled_box),
    "paper": (QColor("#3a3a40"), _newspaper),
    "learn": (QColor("#3c4a18"), _lesson),
    "print": (QColor("#4b3a58"), _pages),
    "": (QColor("#2c3b4a"), _any_game),
}


def lid_of(game: str) -> tuple[QColor, Callable[[QPainter, Theme], None]]:
    """The colour of a game's box, and the function that draws its picture."""
    return _LIDS.get(game, (QColor("#5a3c12"), _any_game))
