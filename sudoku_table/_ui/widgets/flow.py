"""A row of controls that breaks into more rows when it must, so that none is ever cut short."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayoutItem, QWidget

from sudoku_table._ui.widgets.wrapping_layout import WrappingLayout

_GAP = 8


class Flow(WrappingLayout):
    """Spare width goes to the one `widening` widget, or else makes them all as wide as it can."""

    def __init__(
        self, widgets: Sequence[QWidget], most_across: int = 9, widening: QWidget | None = None
    ) -> None:
        super().__init__()
        self._most_across, self._widening = most_across, widening
        for widget in widgets:
            self.addWidget(widget)

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        rows = self._rows(width - margins.left() - margins.right())
        return max(0, sum(_height(row) + _GAP for row in rows) - _GAP)

    def minimumSize(self) -> QSize:
        shown = self._shown()
        return QSize(max(map(self._width, shown), default=0), _height(shown))

    def sizeHint(self) -> QSize:
        row = self._shown()[: self._most_across]
        return QSize(self._needs(row), _height(row))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        room = self.contentsRect()
        top = room.top()
        for row in self._rows(room.width()):
            left = float(room.left())
            for item, width in zip(row, self._widths(row, room.width()), strict=True):
                item.setGeometry(QRect(round(left), top, int(width), _height(row)))
                left += width + _GAP
            top += _height(row) + _GAP

    def _width(self, item: QLayoutItem) -> int:
        stretches = item.widget() is self._widening
        return (item.minimumSize() if stretches else item.sizeHint()).width()

    def _needs(self, row: list[QLayoutItem]) -> int:
        return max(0, sum(self._width(item) + _GAP for item in row) - _GAP)

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        """As few as will fit, and as even in number as they can be."""
        shown = self._shown()
        if self._widening and shown and self._needs(shown) > width:
            return [row for row in (shown[:1], shown[1:]) if row]
        for count in range(-(-len(shown) // self._most_across), len(shown)):
            across = -(-len(shown) // count)
            rows = [shown[at : at + across] for at in range(0, len(shown), across)]
            if max(map(self._needs, rows)) <= width:
                return rows
        return [[item] for item in shown]

    def _widths(self, row: list[QLayoutItem], width: int) -> list[float]:
        needs, spare = [self._width(item) for item in row], width - self._needs(row)
        if row[0].widget() is self._widening:
            return [needs[0] + spare, *needs[1:]]
        even = (sum(needs) + spare) / len(row)
        return [even if max(needs) <= even else need + spare / len(row) for need in needs]


def _height(row: list[QLayoutItem]) -> int:
    return max((item.sizeHint().height() for item in row), default=0)
