"""How one player's hidden sheet looks."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.view import Secret
from sudoku_table._sudoku.grid import BLANK_GRID, Grid
from sudoku_table._text import tr
from sudoku_table._ui.art.disks import draw_disk
from sudoku_table._ui.art.lettering import BOLD_CENTRE, draw_digit, write
from sudoku_table._ui.art.shapes import (
    cell_in,
    draw_grid_lines,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.items.words import rows_in_words
from sudoku_table._ui.theme.colours import NINE_COLOURS, SEAT_PAINTS, WHITE, faded
from sudoku_table._ui.theme.faces import Face

_LEGIBLE = 170
_ROOM_FOR_A_NAME = 90


class SheetFace(NamedTuple):
    """`grid` is None while the sheet lies face down. A `raised` one is laid over the board."""

    seat: int
    name: str
    grid: Secret | None = None
    raised: bool = False
    faces: Faces = Faces.NUMBERS
    board: Grid = BLANK_GRID


class SheetOfPaper(Item[SheetFace]):
    def spoken(self) -> str:
        name, grid = self.shown.name, self.shown.grid
        if grid is None:
            return tr("The sheet of {name}, face down", name=name)
        rows = rows_in_words(grid.digits, self.shown.faces)
        return tr("The sheet of {name}: {rows}", name=name, rows=rows)

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        seat, name, grid, raised, *_ = self.shown
        side = self.box.width()
        theme.draw_panel(painter, self.box, theme.paper, 6)
        if raised:
            outline_round(painter, self.box, 6, theme.accent, 7)
        foot = QRectF(6, side * 0.95, side - 12, self.box.height() - side * 0.95)
        # A small sheet is known by its disk alone.
        if side > _ROOM_FOR_A_NAME:
            size = min(theme.sizes.label, foot.height() * 0.8)
            write(painter, foot, name, size, theme.ink, BOLD_CENTRE)
        face = inset(QRectF(0, 0, side, side), side * 0.05)
        if grid:
            self._draw_grid(painter, face, grid)
        else:
            fill_round(painter, face, 4, SEAT_PAINTS[seat].darker(125))
            painter.fillRect(face, QBrush(faded(WHITE, 60), Qt.BrushStyle.DiagCrossPattern))
            fill_circle(painter, face.center() + QPointF(0, 1), side * 0.245, theme.paper)
            draw_disk(painter, theme, face.center(), Face(0, seat), side * 0.22)

    def _draw_grid(self, painter: QPainter, face: QRectF, grid: Secret) -> None:
        theme = self.theme
        for cell, digit in enumerate(grid.digits):
            spot, agrees = cell_in(face, cell), digit == self.shown.board[cell]
            if self.shown.faces is not Faces.NUMBERS:
                radius = spot.width() * (0.46 if agrees else 0.17)
                fill_circle(painter, spot.center(), radius + 0.7, theme.ink)
                fill_circle(painter, spot.center(), radius, NINE_COLOURS[digit - 1])
                continue
            if agrees:
                painter.fillRect(spot, SEAT_PAINTS[self.shown.seat])
            if face.width() > _LEGIBLE:
                ink = WHITE if agrees else theme.soft_ink
                draw_digit(painter, spot.center(), digit, spot.width() * 0.62, ink, agrees)
        draw_grid_lines(painter, face, pen(theme.dull_paper, 0.8), pen(theme.ink, 1.6))
