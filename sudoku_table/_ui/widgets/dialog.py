"""The frame of a dialog: a sheet of paper or an open box, laid over the whole window."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from sudoku_table._ui.paint.colours import shade
from sudoku_table._ui.paint.theme import Theme
from sudoku_table._ui.widgets.basics import (
    Themed,
    fill_with_scrolling,
    label,
    on_key,
    paper,
    press_main_button,
    row,
)
from sudoku_table._ui.widgets.flow import Foot
from sudoku_table._ui.widgets.open_box import OpenBox
from sudoku_table._ui.widgets.style_sheet import style_sheet


class Dialog(Themed, QDialog):
    """An overlay that covers the window and keeps the keyboard focus.

    `width` is in multiples of the text size. With 0, it fills the window with an open box in the
    colour of `lid`. It is not a separate window, and is a QDialog only so that screen readers call
    it a dialog.
    """

    escaped = Signal()
    entered = Signal()

    def __init__(
        self, window: QWidget, title: str, width: int, theme: Callable[[], Theme], lid: str = ""
    ) -> None:
        super().__init__(window)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAccessibleName(title)
        self._width, self._chosen_theme, self.theme = width, theme, theme()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.box = None if width else OpenBox(title, lid=lid)
        self.panel = self.box or paper()
        self.column = self.box.column if self.box else QVBoxLayout(self.panel)
        if not self.box:
            self.column.addWidget(label(title, "title", wrap=True))
        sheet = QWidget()
        outer = QVBoxLayout(sheet)
        outer.addStretch(bool(width))
        outer.addLayout(line := row(None, self.panel, None), int(not width))
        line.setStretch(1, 1)
        outer.addStretch(bool(width))
        self._scrolling = fill_with_scrolling(self, sheet)

    def fit(self) -> None:
        window, self.theme = self.window(), self._chosen_theme()
        size, space = self.theme.sizes.text(window.size()), self.theme.sizes.space(window.size())
        if (own := style_sheet(window.size(), self.theme)) != self.styleSheet():
            self.setStyleSheet(own)
        self.setGeometry(window.rect())
        self.panel.setMaximumWidth(size * (self._width or 62))
        if self.box:
            self.box.fit(space)
        else:
            self.column.setContentsMargins(space, space * 2 // 3, space, space)
            self.column.setSpacing(space // 2)

    def set_foot(self, buttons: Sequence[QWidget]) -> None:
        if self.box:
            self.box.set_foot(buttons)
        else:
            self.column.addLayout(Foot(buttons))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.box:
                self.theme.draw_table_top(painter, QRectF(self.rect()))
            else:
                painter.fillRect(self.rect(), shade(150))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escaped.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
            press_main_button(self, event)
            event.accept()

    def let_arrows_follow(self, buttons: Sequence[QWidget]) -> None:
        """Make Up and Down go to the button above or below, instead of following the tab order."""

        def step(down: int) -> None:
            if here := self.focusWidget():
                beyond = [each for each in buttons if (each.y() - here.y()) * down > 0]
                nearest = min(
                    beyond,
                    key=lambda each: (abs(each.y() - here.y()), abs(each.x() - here.x())),
                    default=here,
                )
                nearest.setFocus()
                self._scrolling.ensureWidgetVisible(nearest)

        on_key(self, Qt.Key.Key_Down, partial(step, 1))
        on_key(self, Qt.Key.Key_Up, partial(step, -1))
