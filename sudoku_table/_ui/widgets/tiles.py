"""A game or a puzzle as a small picture and two lines of words."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from sudoku_table._sudoku.grid import CELLS
from sudoku_table._ui.art.lettering import BOLD, RIGHT, text_width, write
from sudoku_table._ui.theme.colours import SEAT_PAINTS
from sudoku_table._ui.widgets.basics import theme_of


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


def tile_height(widget: QWidget) -> int:
    return int(widget.font().pixelSize() * theme_of(widget).sizes.list_row)


def draw_tile(painter: QPainter, widget: QWidget, box: QRectF, tile: Tile, chosen: bool) -> None:
    theme, size = theme_of(widget), widget.font().pixelSize()
    ink = theme.accent_ink if chosen else theme.ink
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    picture = QRectF(box.left(), box.top(), box.height(), box.height())
    if tile.board:
        seats = [None if owner == "." else int(owner) % len(SEAT_PAINTS) for owner in tile.owners]
        theme.draw_thumbnail(painter, picture, {c: seats[c] for c in CELLS if tile.board[c] != "."})
    line = QRectF(picture.right() + size * 0.7, box.center().y() - size * 1.4, 0, size * 1.4)
    line.setRight(box.right() - size / 2)
    corner = text_width(tile.corner, size) + size
    if corner < line.width() - text_width(tile.title, size, True):
        write(painter, line, tile.corner, size, ink, RIGHT)
        write(painter, line.adjusted(0, 0, -corner, 0), tile.title, size * 1.15, ink, BOLD)
    else:
        write(painter, line, tile.title, size * 1.15, ink, BOLD)
    write(painter, line.translated(0, line.height()), tile.detail, size, ink)
