"""Layouts that wrap a row of controls onto more rows, so that none is ever cut short."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

_GAP = 8


class WrappingLayout(QLayout):
    """The base of layouts whose height depends on their width.

    It must depend on nothing else. If it also depends on the last layout, a scroll area can flip
    between two sizes until the stack overflows.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        self._items: list[QLayoutItem] = []
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]


def height_of(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()


class Flow(WrappingLayout):
    """Rows of widgets, stretched to equal widths where possible. Fixed-width ones keep theirs."""

    def __init__(self, widgets: Sequence[QWidget], most_across: int = 9) -> None:
        super().__init__()
        self._most_across = most_across
        for widget in widgets:
            self.addWidget(widget)

    def heightForWidth(self, width: int) -> int:
        margins = self.contentsMargins()
        places = self._places(width - margins.left() - margins.right())
        return max((place.bottom() + 1 for _, place in places), default=0)

    def minimumSize(self) -> QSize:
        shown = self._shown()
        return QSize(max(map(_width, shown), default=0), _least_height(shown))

    def sizeHint(self) -> QSize:
        row = self._shown()[: self._most_across]
        return QSize(_row_width(row), _least_height(row))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        room = self.contentsRect()
        for item, place in self._places(room.width()):
            item.setGeometry(place.translated(room.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, top = [], 0
        for row in self._rows(width):
            spans = list(zip(row, self._spans(row, width), strict=True))
            height = max(height_of(item, int(wide)) for item, (_, wide) in spans)
            places += [(i, QRect(round(x), top, int(wide), height)) for i, (x, wide) in spans]
            top += height + _GAP
        return places

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        """Split the items into as few rows as fit, with counts as even as possible."""
        shown = self._shown()
        for count in range(-(-len(shown) // self._most_across) or 1, len(shown)):
            across = -(-len(shown) // count)
            rows = [shown[at : at + across] for at in range(0, len(shown), across)]
            if max(map(_row_width, rows)) <= width:
                return rows
        return [[item] for item in shown]

    def _spans(self, row: list[QLayoutItem], width: int) -> list[tuple[float, float]]:
        """The left edge and the width of each item in a row."""
        stretchy = [item for item in row if not _is_fixed(item)]
        spare = (width - _row_width(row)) / max(1, len(stretchy))
        even = sum(map(_width, stretchy)) / max(1, len(stretchy)) + spare
        fits = all(_width(item) <= even for item in stretchy)
        widths = [_width(i) if _is_fixed(i) else even if fits else _width(i) + spare for i in row]
        return _side_by_side(widths)


class Foot(Flow):
    """The buttons at the foot of a page. Where there is room, the main one stands apart."""

    def _spans(self, row: list[QLayoutItem], width: int) -> list[tuple[float, float]]:
        spare = (width - _row_width(row)) / (len(row) + 1)
        if len(row) < len(self._shown()):
            return super()._spans(row, width)
        last = row[-1].widget()
        widths = [_width(item) + min(spare, width / 14) for item in row]
        spans = _side_by_side(widths)
        if last and last.objectName() == "primary":
            wide = widths[-1] + min(spare, width / 10)
            spans[-1] = width - wide, wide
        return spans


class Columns(Flow):
    """A grid of equal-width columns, which keep their width even in a part-filled row."""

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        shown, across = self._shown(), self._across(width)
        return [shown[at : at + across] for at in range(0, len(shown), across)]

    def _spans(self, row: list[QLayoutItem], width: int) -> list[tuple[float, float]]:
        return _side_by_side([(width + _GAP) / self._across(width) - _GAP] * len(row))

    def _across(self, width: int) -> int:
        widest = max(map(_width, self._shown()), default=1)
        return max(1, min(self._most_across, (width + _GAP) // (widest + _GAP)))


def in_columns(widgets: Sequence[QWidget], most_across: int) -> QWidget:
    holder = QWidget()
    holder.setLayout(Columns(widgets, most_across))
    return holder


def _side_by_side(widths: Sequence[float]) -> list[tuple[float, float]]:
    starts = accumulate((each + _GAP for each in widths), initial=0.0)
    return list(zip(starts, widths, strict=False))


def _is_fixed(item: QLayoutItem) -> bool:
    return item.maximumSize().width() <= _width(item)


def _width(item: QLayoutItem) -> int:
    return item.sizeHint().width()


def _row_width(row: list[QLayoutItem]) -> int:
    return max(0, sum(_width(item) + _GAP for item in row) - _GAP)


def _least_height(row: list[QLayoutItem]) -> int:
    return max((item.sizeHint().height() for item in row), default=0)
