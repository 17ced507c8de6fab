"""Fields beside their names or, where any is too wide for that, all under them.

QFormLayout's WrapLongRows wraps by a field's least width, and cuts short a field that itself wraps.
"""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLabel, QLayoutItem, QSizePolicy, QWidget

from sudoku_table._ui.widgets.basics import label
from sudoku_table._ui.widgets.flow import WrappingLayout, height_of

_BESIDE, _BETWEEN, _RIGHT_MARGIN = 18, 10, 6
_SQUEEZE = 0.6
"""Of its usual width, a field needs enough to break into two rows, but not into a column."""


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
        widths = (item.sizeHint().width() + indent * bool(name) for name, item in self._rows())
        width = max(widths, default=0) + _RIGHT_MARGIN
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _rows(self) -> list[tuple[QLayoutItem | None, QLayoutItem]]:
        """A widget that was added without a name has the whole row."""
        shown = {item.widget(): item for item in self._shown()}
        names = {field: shown.pop(name, None) for field, name in self._names.items()}
        return [(names.get(widget), item) for widget, item in shown.items() if widget]

    def _indent(self) -> int:
        """How far in the fields start, if their names are beside them and none is broken."""
        names = (name for field, name in self._names.items() if not field.isHidden())
        widths = (name.fontMetrics().size(0, name.text()).width() for name in names)
        return max(widths, default=0) + _BESIDE

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        rows, indent, width = self._rows(), self._indent(), width - _RIGHT_MARGIN
        beside = all(indent + _least_width(field) <= width for name, field in rows if name)
        places: list[tuple[QLayoutItem, QRect]] = []
        top = 0
        for name, field in rows:
            if name and beside:
                # A name has half of the gap too, so that rounding never breaks it.
                lines = [[(name, 0, indent - _BESIDE // 2), (field, indent, width - indent)]]
            else:
                lines = [[(item, 0, width)] for item in (name, field) if item]
            for line in lines:
                height = max(height_of(item, wide) for item, _, wide in line)
                places += [(item, QRect(left, top, wide, height)) for item, left, wide in line]
                top += height + _BETWEEN
        return places


def _least_width(field: QLayoutItem) -> float:
    return max(field.sizeHint().width() * _SQUEEZE, field.minimumSize().width())
