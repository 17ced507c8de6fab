"""A list of tiles that asks only for the visible rows, however many there are."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRectF,
    Qt,
)
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from sudoku_table._ui.paint.shapes import inset, outline_round, pen
from sudoku_table._ui.widgets.basics import let_fingers_scroll, on_key, theme_of
from sudoku_table._ui.widgets.tiles import Tile, draw_tile, tile_height

Index = QModelIndex | QPersistentModelIndex


class _TileModel(QAbstractListModel):
    def __init__(self, parent: QObject, tile_at: Callable[[int], Tile]) -> None:
        super().__init__(parent)
        self.tile_at, self.count = tile_at, 0

    def grow(self, count: int) -> None:
        if count > self.count:
            self.beginInsertRows(QModelIndex(), self.count, count - 1)
            self.count = count
            self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return self.count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.tile_at(index.row()).in_words
        return None


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, parent: QWidget, tile_at: Callable[[int], Tile]) -> None:
        super().__init__(parent)
        self._list, self._tile_at = parent, tile_at

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, chosen = QRectF(option.rect), QStyle.StateFlag.State_Selected in option.state
        theme = theme_of(self._list)
        painter.save()
        painter.fillRect(box, theme.accent if chosen else theme.paper)
        painter.setPen(pen(theme.dull_paper, 1))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        if chosen:
            outline_round(painter, inset(box, 2), 2, theme.accent_ink, 3)
        draw_tile(painter, self._list, inset(box, 9), self._tile_at(index.row()), chosen)
        painter.restore()


class TileList(QTableView):
    """A list of tiles. It is a one-column table, as QListView visits all rows when one is added."""

    def __init__(self, name: str, tile_at: Callable[[int], Tile], pick: Callable[[], None]) -> None:
        super().__init__()
        self._rows = _TileModel(self, tile_at)
        self.setModel(self._rows)
        self.setItemDelegate(_TileDelegate(self, tile_at))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        let_fingers_scroll(self)
        self.doubleClicked.connect(pick)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            on_key(self, key, pick)
        on_key(self, Qt.Key.Key_Home, lambda: self.choose(0))
        on_key(self, Qt.Key.Key_End, lambda: self.choose(self.count))

    @property
    def count(self) -> int:
        return self._rows.count

    @property
    def row(self) -> int:
        return max(0, self.currentIndex().row())

    @property
    def rows_on_view(self) -> range:
        last = self.rowAt(self.viewport().height() - 1)
        return range(max(0, self.rowAt(0)), self.count if last < 0 else last + 1)

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._rows.index(min(row, self.count - 1)))

    def grow(self, count: int) -> None:
        self._rows.grow(count)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = tile_height(self)
        changed = height != self.verticalHeader().defaultSectionSize()
        if changed:
            self.verticalHeader().setDefaultSectionSize(height)
        super().resizeEvent(event)
        if changed:
            self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)
