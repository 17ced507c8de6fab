"""Sheets of paper laid over the screen: questions, the rules, and the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QProgressBar, QVBoxLayout, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.art.look import shade
from sudoku_table._ui.screens.help import HelpPages
from sudoku_table._ui.screens.preferences import Preferences
from sudoku_table._ui.screens.style import text_size
from sudoku_table._ui.screens.widgets import button, in_a_grid, label, paper, row, scrolling
from sudoku_table._ui.sounds import Sounds

Run = Callable[[], object]
_LONG_TEXT = 140


class Answer(NamedTuple):
    label: str
    run: Run | None = None


class Sheet(QWidget):
    """It covers the window and keeps the keyboard. A `width` in text sizes of 0 fills it."""

    def __init__(self, window: QWidget, title: str, width: int, escape: Run) -> None:
        super().__init__(window)
        self._width, self._escape = width, escape
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.panel = paper()
        self.column = QVBoxLayout(self.panel)
        self.column.addWidget(label(title, "title", wrap=True))
        outer = QVBoxLayout(self)
        outer.addStretch(bool(width))
        outer.addLayout(row(None, self.panel, None), int(not width))
        outer.addStretch(bool(width))

    def fit(self) -> None:
        window = self.window()
        size = text_size(window.size())
        self.setGeometry(window.rect())
        self.panel.setFixedWidth(min(window.width() - 30, size * (self._width or 50)))
        self.column.setContentsMargins(size, size * 2 // 3, size, size)
        self.column.setSpacing(size // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shade(150))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._escape()


class Sheets:
    """Shows one sheet at a time. `then` runs when it is put away with nothing chosen."""

    def __init__(
        self,
        window: QWidget,
        pages: QWidget,
        settings: SettingsFile,
        sounds: Sounds,
        changed: Callable[[], None],
    ) -> None:
        self._pages, self._changed = pages, changed
        self._window, self._settings, self._sounds = window, settings, sounds
        self.current: Sheet | None = None
        self._had_focus: QWidget | None = None

    def ask(
        self, title: str, text: str, answers: list[Answer], escape: Answer | None = None
    ) -> None:
        """The first answer has the focus. Esc chooses it too, unless there is an `escape`."""
        sheet = self._open(title, 26 if len(text) < _LONG_TEXT else 40, (escape or answers[0]).run)
        if text:
            sheet.column.addWidget(label(text, wrap=True))
        buttons = [
            button(answer.label, partial(self._finish, answer.run), primary=answer is answers[0])
            for answer in answers
        ]
        grid = QGridLayout()
        in_a_grid(grid, buttons, 2 if len(buttons) > 5 else 1)
        sheet.column.addLayout(grid)
        self._present(sheet, buttons[0])

    def tell(self, title: str, text: str, then: Run | None = None) -> None:
        self.ask(title, text, [Answer("OK", then)])

    def wait(self, title: str, cancel: Run) -> None:
        self.ask(title, "", [Answer("Cancel", cancel)])
        if self.current:
            self.current.column.insertWidget(1, QProgressBar(maximum=0, textVisible=False))

    def rules(self, page: str | None = None, then: Run | None = None) -> None:
        sheet = self._open("How to play", 0, then)
        pages = HelpPages(page)
        sheet.column.addWidget(pages, 1)
        sheet.column.addLayout(row(None, button("Close (Esc)", partial(self._finish, then), True)))
        self._present(sheet, pages)

    def settings(self, then: Run | None = None) -> None:
        def finished() -> None:
            if then:
                then()
            self.tell_of_trouble()

        sheet = self._open("Settings", 0, finished)
        done = button("Done (Esc)", partial(self._finish, finished), True)
        preferences = Preferences(self._settings, self._sounds, self._changed)
        sheet.column.addWidget(scrolling(preferences), 1)
        sheet.column.addLayout(row(None, done))
        self._present(sheet, preferences.first_stop)

    def spread(self, title: str, build: Callable[[Run], QWidget], then: Run | None) -> None:
        """Fill a sheet with one widget, which is told how to put the sheet away."""
        sheet = self._open(title, 0, then)
        content = build(partial(self._finish, then))
        sheet.column.addWidget(content, 1)
        self._present(sheet, content)

    def tell_of_trouble(self) -> None:
        notice, self._settings.notice = self._settings.notice, ""
        if notice:
            self.tell("About your settings", f"{notice} You can play as usual.")

    def fit(self) -> None:
        if self.current:
            self.current.fit()

    def close(self) -> None:
        if self.current:
            self._pages.setEnabled(True)
            (self._had_focus or self._pages).setFocus()
            self.current.hide()
            self.current.deleteLater()
        self.current = None

    def _open(self, title: str, width: int, escape: Run | None) -> Sheet:
        self.close()
        return Sheet(self._window, title, width, partial(self._finish, escape))

    def _present(self, sheet: Sheet, focus: QWidget) -> None:
        self.current, self._had_focus = sheet, QApplication.focusWidget()
        sheet.fit()
        sheet.show()
        focus.setFocus()
        self._pages.setEnabled(False)

    def _finish(self, run: Run | None) -> None:
        self.close()
        if run:
            run()
