"""A small table of points, with a column for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from sudoku_table._ui.art.disks import Face, draw_disk
from sudoku_table._ui.art.lettering import CENTRE, write
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import draw_panel, pen
from sudoku_table._ui.table.items.item import Item
from sudoku_table._ui.table.items.layout import side_by_side

_TITLES = 128.0


class LedgerRow(NamedTuple):
    title: str
    figures: tuple[str, ...]


class Ledger(Item[tuple[LedgerRow, ...]]):
    names: Sequence[str] = ()

    def spoken(self) -> str:
        def line(row: LedgerRow) -> str:
            return ", ".join(map("{} {}".format, self.names, row.figures))

        return ". ".join(f"{row.title}: {line(row)}" for row in self.shown)

    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self.box, LOOK.paper, 8)
        height = (self.box.height() - 6) / (len(self.shown) + 1)
        size = min(30, height * 0.84)
        for number, (title, figures) in enumerate(self.shown, 1):
            line = QRectF(14, 3 + number * height, self.box.width() - 28, height)
            painter.setPen(pen(LOOK.dull_paper, 1))
            painter.drawLine(line.topLeft(), line.topRight())
            write(
                painter,
                QRectF(line.left(), line.top(), _TITLES, height),
                title,
                size,
                LOOK.soft_ink,
            )
            columns = side_by_side(line.adjusted(_TITLES, 0, 0, 0), [1] * len(figures), 2)
            for seat, (column, figure) in enumerate(zip(columns, figures, strict=True)):
                write(painter, column, figure, size, LOOK.ink, bold=True, align=CENTRE)
                if number == 1:
                    head = QPointF(column.center().x(), 2 + height / 2)
                    draw_disk(painter, head, Face(0, seat), height * 0.41)
