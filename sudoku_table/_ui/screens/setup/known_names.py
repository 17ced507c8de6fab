"""The names of people who have played before, each a button that seats them."""

from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from sudoku_table._modes import MODES
from sudoku_table._rules.wording import shorten
from sudoku_table._storage.records import records
from sudoku_table._storage.summary import Summary
from sudoku_table._text import tr
from sudoku_table._ui.widgets.basics import choice_button, label
from sudoku_table._ui.widgets.flow import Flow

_MOST = 5


class KnownNames(QWidget):
    """A name goes into the box last typed in, or else the first empty one."""

    def __init__(self, history: list[Summary], boxes: list[QLineEdit]) -> None:
        super().__init__()
        unnamed = {tr(name) for mode in MODES.values() for name in mode.INFO.seat_names}
        names = [each.name for each in records(history) if each.name not in unnamed]
        self._boxes = boxes
        self._last_used: QLineEdit | None = None
        self.buttons = {
            n: choice_button(shorten(n, 12), partial(self._seat, n))
            for n in names[: _MOST + len(boxes)]
        }
        self.setLayout(Flow([label(tr("Played before"), "label"), *self.buttons.values()]))
        for box in boxes:
            box.textChanged.connect(self.consider)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def consider(self) -> None:
        seated = {box.text().strip().casefold() for box in self._boxes if self._is_in_use(box)}
        free = [name for name in self.buttons if name.casefold() not in seated][:_MOST]
        for name, each in self.buttons.items():
            each.setVisible(name in free)
        self.setVisible(bool(free) and self._next_box() is not None)

    def _is_in_use(self, box: QLineEdit) -> bool:
        return box.isVisibleTo(self.parentWidget() or self)

    def _next_box(self) -> QLineEdit | None:
        boxes = filter(None, (self._last_used, *(b for b in self._boxes if not b.text())))
        return next(filter(self._is_in_use, boxes), None)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QLineEdit) and new in self._boxes:
            self._last_used = new
            self.consider()

    def _seat(self, name: str) -> None:
        box, self._last_used = self._next_box(), None
        if box:
            box.setText(name)
            box.setCursorPosition(0)
