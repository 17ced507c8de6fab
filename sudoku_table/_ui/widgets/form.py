"""A form layout: fields beside their labels or, if any is too wide for that, all below them.

QFormLayout's WrapLongRows wraps by a field's least width, and cuts short a field that itself wraps.
"""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLabel, QLayoutItem, QSizePolicy, QWidget

from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.flow import WrappingLayout, height_of

_LABEL_GAP, _ROW_GAP, _RIGHT_MARGIN = 18, 10, 6
_MIN_WIDTH_SHARE = 0.6
"""The share of its usual width that lets a field wrap onto two rows, but not into a column."""


class Form(WrappingLayout):
    def __init__(self, parent: QWidget) -> None:
        self._names: dict[QWidget, QLabel] = {}
        super().__init__(parent)

    def add(self, field: QWidget, name: str = "") -> None:
        self._names[field] = label(name or field.accessibleName(), "label", wrap=True)
        field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(self._names[field])
        self.addWidget(field)

    def show_row(self, field: QWidget, shown: bool) -> None:
        for widget in filter(None, (self._names.get(field), field)):
            widget.setVisible(shown)

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        least = max((item.minimumSize().width() for item in self._shown()), default=0)
        return QSize(least + _RIGHT_MARGIN, self.sizeHint().height())

    def sizeHint(self) -> QSize:
        indent = self._indent()
        widths = (item.sizeHint().width() + (indent if name else 0) for name, item in self._rows())
        width = max(widths, default=0) + _RIGHT_MARGIN
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _rows(self) -> list[tuple[QLayoutItem | None, QLayoutItem]]:
        """The visible (label, field) pairs. A widget added without a label has None for it."""
        shown = {item.widget(): item for item in self._shown()}
        names = {field: shown.pop(name, None) for field, name in self._names.items()}
        return [(names.get(widget), item) for widget, item in shown.items() if widget]

    def _indent(self) -> int:
        """The left edge of the fields, when their labels are beside them and unwrapped."""
        names = (name for field, name in self._names.items() if not field.isHidden())
        widths = (name.fontMetrics().size(0, name.text()).width() for name in names)
        return max(widths, default=0) + _LABEL_GAP

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        rows, indent, width = self._rows(), self._indent(), width - _RIGHT_MARGIN
        beside = all(indent + _least_width(field) <= width for name, field in rows if name)
        places: list[tuple[QLayoutItem, QRect]] = []
        top = 0
        for name, field in rows:
            if name and beside:
                # A label gets half of the gap too, so that rounding never makes it wrap.
                lines = [[(name, 0, indent - _LABEL_GAP // 2), (field, indent, width - indent)]]
            else:
                lines = [[(item, 0, width)] for item in (name, field) if item]
            for line in lines:
                height = max(height_of(item, wide) for item, _, wide in line)
                places += [(item, QRect(left, top, wide, height)) for item, left, wide in line]
                top += height + _ROW_GAP
        return places


def _least_width(field: QLayoutItem) -> float:
    return max(field.sizeHint().width() * _MIN_WIDTH_SHARE, field.minimumSize().width())
