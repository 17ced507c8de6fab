"""The panel that shows one player's secret grid by itself, so that they can photograph it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from sudoku_table._rules.deal_rules import Handout
from sudoku_table._sudoku.grid import geometry_of
from sudoku_table._text import tr
from sudoku_table._ui.paint.faces import Face
from sudoku_table._ui.paint.shapes import CELL, cell_in, draw_grid_lines, pen
from sudoku_table._ui.paint.theme_choice import theme_named
from sudoku_table._ui.table.model.words import rows_in_words
from sudoku_table._ui.table.scene.markings import draw_ring
from sudoku_table._ui.widgets.basics import theme_of
from sudoku_table._ui.widgets.dialogs import Panel


class HandoutPanel(Panel):
    legible = True

    def __init__(self, name: str, handout: Handout) -> None:
        super().__init__()
        self._handout, self.close_label = handout, tr("Hide it")
        self.setAccessibleName(tr("{name}’s sheet", name=name))
        self.setAccessibleDescription(rows_in_words(handout.grid, handout.faces))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_named("dark" if theme_of(self).dark else "paper")
        geometry = geometry_of(self._handout.grid)
        grid = QRectF(CELL.topLeft(), CELL.size() * geometry.side)
        side = min(self.width(), self.height()) - 8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - side) / 2, 4)
            painter.scale(side / grid.width(), side / grid.width())
            for cell, digit in enumerate(self._handout.grid):
                painter.save()
                painter.translate(cell_in(grid, cell, geometry.side).topLeft())
                if digit:
                    theme.draw_number(
                        painter, Face(digit, 0, faces=self._handout.faces, alone=True)
                    )
                if cell in self._handout.ringed:
                    draw_ring(painter, theme)
                painter.restore()
            draw_grid_lines(painter, grid, geometry, pen(theme.soft_ink, 2), pen(theme.ink, 6))
