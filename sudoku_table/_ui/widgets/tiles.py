"""A game or a puzzle as a small picture and two lines of words."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._ui.art.disks import Face
from sudoku_table._ui.art.lettering import RIGHT, text_width, write
from sudoku_table._ui.art.look import KIT, LOOK, SEAT_PAINTS, seat_ink
from sudoku_table._ui.art.shapes import (
    cell_in,
    draw_grid_lines,
    fill_circle,
    fill_round,
    inset,
    pen,
)


class Tile(NamedTuple):
    """`board` and `owners` are text, a character to a cell."""

    title: str
    detail: str
    corner: str = ""
    board: str = ""
    owners: str = "." * 81

    @property
    def in_words(self) -> str:
        return f"{self.title}. {self.detail}. {self.corner}"


def draw_tile(painter: QPainter, box: QRectF, tile: Tile, size: int, ink: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    picture = QRectF(box.left(), box.top(), box.height(), box.height())
    if tile.board:
        _draw_picture(painter, picture, tile)
    line = QRectF(picture.right() + size * 0.7, box.center().y() - size * 1.4, 0, size * 1.4)
    line.setRight(box.right() - size / 2)
    corner = text_width(tile.corner, size) + size
    if corner < line.width() - text_width(tile.title, size, bold=True):
        write(painter, line, tile.corner, size, ink, align=RIGHT)
        write(painter, line.adjusted(0, 0, -corner, 0), tile.title, size * 1.15, ink, bold=True)
    else:
        write(painter, line, tile.title, size * 1.15, ink, bold=True)
    write(painter, line.translated(0, line.height()), tile.detail, size, ink)


def _draw_picture(painter: QPainter, box: QRectF, tile: Tile) -> None:
    """It shows no numbers, so nobody can think for free."""
    look = LOOK if LOOK.large else KIT
    fill_round(painter, box, 3, look.paper)
    grid = inset(box, 1)
    for cell, (digit, owner) in enumerate(zip(tile.board, tile.owners, strict=True)):
        if digit != ".":
            paint = _paint_of(None if owner == "." else int(owner) % len(SEAT_PAINTS))
            fill_circle(painter, cell_in(grid, cell).center(), grid.width() / 21, paint)
    draw_grid_lines(painter, grid, pen(look.dull_paper, 0.7), pen(look.ink, 1.4))


def _paint_of(seat: int | None) -> QColor:
    if LOOK.large:
        return LOOK.ink if seat is None else seat_ink(seat)
    return Face(seat=seat).colour
