"""The bare board, its lines and the cursor."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from sudoku_table._sudoku.grid import CELLS
from sudoku_table._ui.art.look import LOOK, faded
from sudoku_table._ui.art.pencil import draw_pencil
from sudoku_table._ui.art.shapes import (
    cell_in,
    downward,
    draw_grid_lines,
    draw_shadow,
    fill_circle,
    fill_round,
    inset,
    outline_round,
    pen,
)
from sudoku_table._ui.art.tiles import CELL
from sudoku_table._ui.table.items.item import CellItem, Item, Layer
from sudoku_table._ui.table.items.layout import BOARD

_WHITE, _DARK = (
    [QColor(f"#{colour}") for colour in plastic.split()]
    for plastic in (
        "ffffff cfccc4 fdfdfa f1efe9 d6d3ca 8e8c86 202024",
        "3c3f46 1c1d21 33363c 2a2c32 17181b 75787f d8d8dc",
    )
)


def rim() -> float:
    return 3.0 if LOOK.large else 13.0


class BoardBase(Item[None]):
    layer = Layer.BOARD
    flat = True

    def draw(self, painter: QPainter) -> None:
        if LOOK.large:
            painter.fillRect(self.box, LOOK.paper)
            return
        shine, side, light, plain, deep, thin, thick = _DARK if LOOK.dark else _WHITE
        draw_shadow(painter, self.box, 20, 7)
        fill_round(painter, self.box, 20, downward(self.box, shine, side))
        top = self.box.adjusted(1, 1, -1, -4)
        fill_round(painter, top, 19, downward(top, light, plain))
        grid = inset(self.box, rim())
        for cell in CELLS:
            well = cell_in(grid, cell)
            fill_circle(painter, well.center() + QPointF(0, 1), well.width() * 0.463, shine)
            hollow = downward(well, deep, shine)
            hollow.setColorAt(0.4, plain)
            fill_circle(painter, well.center(), well.width() * 0.457, hollow)
        draw_grid_lines(painter, grid, pen(thin, 1.3), pen(thick, 4.5))


class GridLines(Item[None]):
    """Large print's lines, which lie over its shaded cells."""

    layer = Layer.DISKS
    flat = True

    def draw(self, painter: QPainter) -> None:
        grid, placing = inset(self.box, rim()), painter.deviceTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for line in range(10):
            colour, width = (faded(LOOK.ink, 170), 2) if line % 3 else (LOOK.ink, 6)
            # A whole number of pixels, or some lines would be thinner than others.
            pixels = round(width * placing.m11() * self.box.width() / BOARD)
            along, half = grid.width() * line / 9, max(1, pixels) / placing.m11() / 2
            for start in (QRectF(along, 0, 0, grid.width()), QRectF(0, along, grid.width(), 0)):
                painter.fillRect(inset(start.translated(grid.topLeft()), -half), colour)


class Cursor(CellItem[bool]):
    """It shows a pencil while it writes notes."""

    layer = Layer.CURSOR
    overhang = 26.0

    def draw(self, painter: QPainter) -> None:
        frame = inset(CELL, 0 if LOOK.large else -2)
        # On a dark ground the black edge is lost, so the bright band itself must be wide.
        outline_round(painter, frame, 8, LOOK.accent_ink, 12 if LOOK.dark else 11)
        outline_round(painter, frame, 8, LOOK.pointer, 9.5 if LOOK.dark else 6)
        if self.shown:
            draw_pencil(painter, frame.topRight() + QPointF(-12, 6), -40, 40, 12)
