"""The board as a real table of 81 cells, for a screen reader to explore. It takes no focus."""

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

from sudoku_table._sudoku.grid import CELLS
from sudoku_table._text import tr

Index = QModelIndex | QPersistentModelIndex


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QObject, name_of: Callable[[int], str]) -> None:
        super().__init__(parent)
        self._name_of = name_of

    def rowCount(self, parent: Index | None = None) -> int:
        return 9

    def columnCount(self, parent: Index | None = None) -> int:
        return 9

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._name_of(index.row() * 9 + index.column())
        return None

    def headerData(self, section: int, way: Qt.Orientation, role: int = 0) -> None:
        """Each cell says its own place, so a header would have it said twice."""


class AccessibleBoard(QTableView):
    def __init__(self, parent: QWidget, name_of: Callable[[int], str]) -> None:
        super().__init__(parent)
        self._name_of = name_of
        self._names = [""] * len(CELLS)
        self.setModel(_Cells(self, name_of))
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
            for line in range(9):
                self.setColumnWidth(line, _share(grid.width(), line))
                self.setRowHeight(line, _share(grid.height(), line))

    def rename(self) -> None:
        """Screen readers keep names until they are told, and Qt's table does not tell them."""
        for cell in CELLS if QAccessible.isActive() else ():
            if (name := self._name_of(cell)) != self._names[cell]:
                self._names[cell] = name
                event = QAccessibleEvent(self, QAccessible.Event.NameChanged)
                # Qt counts the hidden headers among the children.
                event.setChild((cell // 9 + 1) * 10 + cell % 9 + 1)
                QAccessible.updateAccessibility(event)


def _share(length: int, line: int) -> int:
    return round(length * (line + 1) / 9) - round(length * line / 9)
