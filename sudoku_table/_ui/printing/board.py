"""Painting a board on paper."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from sudoku_table._pages.page import Box, PrintedGrid
from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.grid import geometry_of
from sudoku_table._ui.paint.colours import NINE_COLOURS
from sudoku_table._ui.paint.lettering import BOLD_CENTRE, font, write
from sudoku_table._ui.paint.pictures import draw_cue, draw_picture
from sudoku_table._ui.paint.shapes import (
    around,
    cell_in,
    draw_grid_lines,
    fill_circle,
    outline_circle,
)

MM = 10
BLACK = QColor("#000000")
_MEASURING_SIZE = 1000
# Heights as fractions of a cell. Large print is 13.5 mm tall; other boards leave more margin.
_LARGE_FIGURE, _FIGURE, _NOTE = 0.65, 0.57, 0.22
_LARGE_CELL = 20 * MM


def rect_of(box: Box) -> QRectF:
    return QRectF(*(length * MM for length in box))


def black_pen(width: float) -> QPen:
    return QPen(
        BLACK, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap, Qt.PenJoinStyle.MiterJoin
    )


@cache
def _glyph_bounds(sign: str, bold: bool) -> QRectF:
    return QFontMetricsF(font(_MEASURING_SIZE, bold)).tightBoundingRect(sign)


def draw_figure(painter: QPainter, centre: QPointF, sign: str, height: float, bold: bool) -> None:
    """Draw a character, sized so that an 8 is `height` tall, as text that can be read aloud."""
    eight = _glyph_bounds("8", bold)
    size = round(_MEASURING_SIZE * height / eight.height())
    middle = QPointF(_glyph_bounds(sign, bold).center().x(), eight.center().y())
    painter.setFont(font(size, bold))
    painter.setPen(BLACK)
    painter.drawText(centre - middle * (size / _MEASURING_SIZE), sign)


def paint_board(painter: QPainter, board: PrintedGrid) -> None:
    grid, geometry = rect_of(board.box), geometry_of(board.starters)
    thin, thick = max(0.2 * MM, grid.width() / 420), grid.width() / 125
    draw_grid_lines(painter, grid, geometry, black_pen(thin), black_pen(thick))
    for cell in geometry.cells:
        _paint_cell(painter, cell_in(grid, cell, geometry.side), board, cell)
    for order, cell in enumerate(board.ringed):
        spot = cell_in(grid, cell, geometry.side)
        radius = spot.width() * (0.38 if board.letters else 0.45)
        outline_circle(painter, spot.center(), radius, black_pen(thin * 1.4))
        if board.letters:
            draw_figure(painter, spot.center(), board.letters[order], spot.width() * 0.34, False)


def _paint_cell(painter: QPainter, spot: QRectF, board: PrintedGrid, cell: int) -> None:
    def draw(place: QPointF, digit: int, height: float, bold: bool) -> None:
        if board.faces is Faces.PICTURES:
            draw_picture(painter, place, digit, height * (1.1 if bold else 0.9), BLACK)
        else:
            draw_figure(painter, place, str(digit), height, bold)

    centre, side = spot.center(), spot.width()
    height = side * (_LARGE_FIGURE if side > _LARGE_CELL else _FIGURE)
    if (digit := board.starters[cell]) and board.faces.are_colours:
        _paint_colour(painter, spot, digit, board.faces)
    elif digit:
        draw(centre, digit, height * (0.95 if cell in board.ringed else 1), True)
    elif digit := board.answers[cell] if board.answers else 0:
        draw(centre, digit, height, False)
    elif digit := board.entries[cell] if board.entries else 0:
        draw(centre - QPointF(0, side * 0.06), digit, height * 0.95, False)
        painter.fillRect(around(centre + QPointF(0, side * 0.35), side * 0.58, side * 0.04), BLACK)
    elif board.notes:
        for note in sorted(board.notes[cell]):
            offset = QPointF((note - 1) % 3 - 1, (note - 1) // 3 - 1) * (side * 0.29)
            draw(centre + offset, note, side * _NOTE, False)


def _paint_colour(painter: QPainter, spot: QRectF, digit: int, faces: Faces) -> None:
    """Paint a coloured disk with its name below, for printers that have only black."""
    side = spot.width()
    centre = spot.center() - QPointF(0, side * 0.1)
    fill_circle(painter, centre, side * 0.31, NINE_COLOURS[digit - 1])
    outline_circle(painter, centre, side * 0.31, black_pen(0.3 * MM))
    draw_cue(painter, centre, digit, faces, side * 0.37)
    label = around(spot.center() + QPointF(0, side * 0.33), side * 0.92, side * 0.24)
    write(painter, label, faces.name_of(digit), side * 0.2, BLACK, BOLD_CENTRE)
