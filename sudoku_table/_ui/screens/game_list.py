"""A list of saved games that reads only the ones on view, however many there are."""

from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.library import Library, Listing
from sudoku_table._ui.art.look import LOOK
from sudoku_table._ui.art.shapes import inset, outline_round, pen
from sudoku_table._ui.screens.game_tile import draw_tile, tile_for

Index = QModelIndex | QPersistentModelIndex


class _Games(QAbstractListModel):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._numbers: list[int] = []
        self.listing = lru_cache(256)(self._read)

    def hold(self, numbers: list[int]) -> None:
        self.beginResetModel()
        self._numbers = numbers
        self.listing.cache_clear()
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self._numbers)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return tile_for(self.listing(index.row())).in_words
        return None

    def _read(self, row: int) -> Listing | None:
        with suppress(SudokuTableError):
            return self._library.listing(self._numbers[row])
        return None


class _Row(QStyledItemDelegate):
    def __init__(self, view: "GameList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.font().pixelSize() * (7 if LOOK.large else 10) // 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, chosen = QRectF(option.rect), QStyle.StateFlag.State_Selected in option.state
        painter.save()
        painter.fillRect(box, LOOK.accent if chosen else LOOK.paper)
        painter.setPen(pen(LOOK.dull_paper, 1))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        if chosen:
            outline_round(painter, inset(box, 2), 2, LOOK.accent_ink, 3)
        tile = tile_for(self._view.games.listing(index.row()))
        ink = LOOK.accent_ink if chosen else LOOK.ink
        draw_tile(painter, inset(box, 9), tile, self._view.font().pixelSize(), ink)
        painter.restore()


class GameList(QListView):
    def __init__(self, library: Library) -> None:
        super().__init__(uniformItemSizes=True)
        self.games = _Games(library)
        self.games.setParent(self)
        self.setModel(self.games)
        self.setItemDelegate(_Row(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setAccessibleName("Games")

    @property
    def chosen(self) -> Listing | None:
        index = self.currentIndex()
        return self.games.listing(index.row()) if index.isValid() else None

    def hold(self, numbers: list[int], row: int = 0) -> None:
        self.games.hold(numbers)
        self.setCurrentIndex(self.games.index(min(row, len(numbers) - 1)))
