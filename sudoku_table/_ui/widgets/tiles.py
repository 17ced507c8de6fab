"""Drawing a list row for a puzzle: a small picture and two lines of text."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from sudoku_table._sudoku.grid import geometry_of
from sudoku_table._ui.paint.lettering import BOLD, LEFT, RIGHT, font, text_width, wrapped, write
from sudoku_table._ui.widgets.basics import theme_of

_LINE_SPACING = 1.15
_ELIDE = Qt.TextElideMode.ElideRight


class Tile(NamedTuple):
    """What one row shows. `board` has one character per cell."""

    title: str
    detail: str
    corner: str = ""
    board: str = ""

    @property
    def in_words(self) -> str:
        return f"{self.title}. {self.detail}. {self.corner}"


def tile_height(widget: QWidget) -> int:
    sizes, size = theme_of(widget).sizes, widget.font().pixelSize()
    return int(
        size * _LINE_SPACING * _line_count(widget) + 20 if sizes.growth else size * sizes.list_row
    )


def _line_count(widget: QWidget) -> int:
    """The number of lines in a tile at larger text sizes, where text replaces the picture."""
    return 3 if widget.window().width() > 20 * widget.font().pixelSize() else 5


def _draw_words_alone(
    painter: QPainter, widget: QWidget, box: QRectF, tile: Tile, ink: QColor
) -> None:
    size, room = widget.font().pixelSize(), box.adjusted(8, 0, -8, 0)
    lines = [(each, BOLD) for each in wrapped(tile.title, size, True, room.width())]
    detail = " · ".join(filter(None, (tile.detail, tile.corner)))
    lines += [(each, LEFT) for each in wrapped(detail, size, False, room.width())]
    lines = lines[: _line_count(widget)]
    top = room.center().y() - len(lines) * size * _LINE_SPACING / 2
    for number, (words, style) in enumerate(lines):
        line = QRectF(
            room.left(), top + number * size * _LINE_SPACING, room.width(), size * _LINE_SPACING
        )
        write(painter, line, words, size, ink, style)


def draw_tile(painter: QPainter, widget: QWidget, box: QRectF, tile: Tile, chosen: bool) -> None:
    theme, size = theme_of(widget), widget.font().pixelSize()
    ink = theme.accent_ink if chosen else theme.ink
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if theme.sizes.growth:
        _draw_words_alone(painter, widget, box, tile, ink)
        return
    picture = QRectF(box.left(), box.top(), box.height() if tile.board else 0, box.height())
    if tile.board:
        filled = dict.fromkeys(cell for cell, mark in enumerate(tile.board) if mark != ".")
        theme.draw_thumbnail(painter, picture, geometry_of(tile.board), filled)
    line = QRectF(picture.right() + size * 0.7, box.center().y() - size * 1.4, 0, size * 1.4)
    line.setRight(box.right() - size / 2)
    corner = text_width(tile.corner, size) + size
    if corner < line.width() - text_width(tile.title, size, True):
        write(painter, line, tile.corner, size, ink, RIGHT)
        write(painter, line.adjusted(0, 0, -corner, 0), tile.title, size * 1.15, ink, BOLD)
    else:
        write(painter, line, tile.title, size * 1.15, ink, BOLD)
    detail = tile.detail
    if not theme.sizes.asides:
        # Large print may lose the end of a long line, but must not shrink far.
        detail = QFontMetricsF(font(size * 5 // 6)).elidedText(detail, _ELIDE, line.width() - 8)
    write(painter, line.translated(0, line.height()), detail, size, ink)
