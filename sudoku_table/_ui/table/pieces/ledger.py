"""A small table of points, with a column for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._ui.art.disks import draw_disk
from sudoku_table._ui.art.lettering import BOLD_CENTRE, write
from sudoku_table._ui.art.shapes import pen
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.items.layout import side_by_side
from sudoku_table._ui.table.items.scene import TableScene
from sudoku_table._ui.theme.faces import Face

_TITLES = 128.0


class LedgerRow(NamedTuple):
    title: str
    figures: tuple[str, ...]


class Ledger(Item[tuple[LedgerRow, ...]]):
    def __init__(self, scene: TableScene, names: Sequence[str]) -> None:
        super().__init__(scene, ())
        self._names = names

    def spoken(self) -> str:
        def line(row: LedgerRow) -> str:
            return ", ".join(map("{} {}".format, self._names, row.figures))

        return ". ".join(f"{row.title}: {line(row)}" for row in self.shown)

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        theme.draw_panel(painter, self.box, theme.paper, 8)
        height = (self.box.height() - 6) / (len(self.shown) + 1)
        size = min(theme.sizes.label, height * 0.84)
        for number, (title, figures) in enumerate(self.shown, 1):
            line = QRectF(14, 3 + number * height, self.box.width() - 28, height)
            painter.setPen(pen(theme.dull_paper, 1))
            painter.drawLine(line.topLeft(), line.topRight())
            heading = QRectF(line.left(), line.top(), _TITLES, height)
            write(painter, heading, title, size, theme.soft_ink)
            columns = side_by_side(line.adjusted(_TITLES, 0, 0, 0), [1] * len(figures), 2)
            for seat, (column, figure) in enumerate(zip(columns, figures, strict=True)):
                write(painter, column, figure, size, theme.ink, BOLD_CENTRE)
                if number == 1:
                    head = QPointF(column.center().x(), 2 + height / 2)
                    draw_disk(painter, theme, head, Face(0, seat), height * 0.41)
