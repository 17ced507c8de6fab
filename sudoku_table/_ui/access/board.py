"""The board as a table widget that a screen reader can explore. It takes no focus."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    Qt,
)
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QFrame, QTableView, QWidget

from sudoku_table._text import tr

Index = QModelIndex | QPersistentModelIndex


class _Cells(QAbstractTableModel):
    """A table model that gives each cell only an accessible name."""

    def __init__(self, parent: QObject, side: int, name_of: Callable[[int], str]) -> None:
        super().__init__(parent)
        self._side, self._name_of = side, name_of

    def rowCount(self, parent: Index | None = None) -> int:
        return self._side

    def columnCount(self, parent: Index | None = None) -> int:
        return self._side

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._name_of(index.row() * self._side + index.column())
        return None

    def headerData(self, section: int, way: Qt.Orientation, role: int = 0) -> None:
        """No headers: each cell's name has its row and column already."""


class AccessibleBoard(QTableView):
    """An invisible table view that lies over the painted board."""

    def __init__(self, parent: QWidget, side: int, name_of: Callable[[int], str]) -> None:
        super().__init__(parent)
        self._side, self._name_of = side, name_of
        self._names = [""] * side**2
        self.setModel(_Cells(self, side, name_of))
        self.setAccessibleName(tr("The board"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setStyleSheet("border: none")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)

    def lie_over(self, grid: QRect) -> None:
        if grid != self.geometry():
            self.setGeometry(grid)
            for line in range(self._side):
                self.setColumnWidth(line, _section_size(grid.width(), line, self._side))
                self.setRowHeight(line, _section_size(grid.height(), line, self._side))

    def rename(self) -> None:
        """Report changed cell names. Screen readers cache them, and Qt sends no such event."""
        for cell in range(self._side**2) if QAccessible.isActive() else ():
            if (name := self._name_of(cell)) != self._names[cell]:
                self._names[cell] = name
                event = QAccessibleEvent(self, QAccessible.Event.NameChanged)
                # Qt counts the hidden headers among the children.
                row, column = divmod(cell, self._side)
                event.setChild((row + 1) * (self._side + 1) + column + 1)
                QAccessible.updateAccessibility(event)


def _section_size(length: int, line: int, side: int) -> int:
    """The pixel size of one row or column, rounded so that they add up to `length`."""
    return round(length * (line + 1) / side) - round(length * line / side)
