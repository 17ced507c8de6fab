"""Words written straight on the table."""

from PySide6.QtGui import QPainter

from sudoku_table._ui.art.lettering import BOLD_CENTRE, write_wrapped
from sudoku_table._ui.table.items.item import Item


class Caption(Item[str]):
    def spoken(self) -> str:
        return self.shown

    def draw(self, painter: QPainter) -> None:
        write_wrapped(
            painter,
            self.box,
            self.shown,
            self.theme.sizes.caption,
            self.theme.on_table,
            BOLD_CENTRE,
        )
