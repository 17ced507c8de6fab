"""Sheets of paper laid over the screen: questions, the rules, and the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import sentences, tr
from sudoku_table._ui.access.voice import Voice
from sudoku_table._ui.art.look import LOOK, THEMES
from sudoku_table._ui.screens.flow import Flow
from sudoku_table._ui.screens.page import Page
from sudoku_table._ui.screens.sheet import Sheet
from sudoku_table._ui.screens.widgets import button, label, on_key, row, scrolling
from sudoku_table._ui.sounds import Sounds

Run = Callable[[], object]
_LONG_TEXT = 140


class Answer(NamedTuple):
    label: str
    run: Run | None = None


class Sheets(QObject):
    """Shows one sheet at a time. `then` runs when it is put away with nothing chosen."""

    closed = Signal()

    def __init__(
        self,
        window: QWidget,
        pages: QWidget,
        settings: SettingsFile,
        sounds: Sounds,
        voice: Voice,
        changed: Callable[[], None],
    ) -> None:
        super().__init__(window)
        self._pages, self._voice, self._changed = pages, voice, changed
        self._window, self._settings, self._sounds = window, settings, sounds
        self.current: Sheet | None = None
        self._had_focus: QWidget | None = None

    def ask(
        self, title: str, text: str, answers: list[Answer], escape: Answer | None = None
    ) -> None:
        """The first answer has the focus. Esc chooses it too, unless there is an `escape`."""
        roomy = len(text) >= _LONG_TEXT
        sheet = self._open(title, 40 if roomy else 30, (escape or answers[0]).run)
        if text:
            sheet.column.addWidget(label(text, wrap=True))
            sheet.setAccessibleDescription(text)
        buttons = [button(each.label, partial(self._finish, each.run)) for each in answers]
        for each in buttons:
            each.setObjectName("answer")
        sheet.let_arrows_follow(buttons)
        sheet.column.addLayout(Flow(buttons, 2 if len(buttons) > 5 or roomy else 1))
        self._present(sheet, buttons[0])

    def tell(self, title: str, text: str, then: Run | None = None) -> None:
        self.ask(title, text, [Answer(tr("OK"), then)])

    def wait(self, title: str, cancel: Run | None) -> None:
        """With no `cancel`, the sheet stays until it is closed or replaced."""
        if cancel:
            self.ask(title, "", [Answer(tr("Cancel"), cancel)])
        else:
            self.close()
            sheet = Sheet(self._window, title, 30, lambda: None)
            self._present(sheet, sheet)
        if self.current:
            self.current.column.insertWidget(1, QProgressBar(maximum=0, textVisible=False))

    def rules(self, page: str | None = None, then: Run | None = None) -> None:
        from sudoku_table._ui.screens.help import HelpPages

        sheet = self._open(tr("How to play"), 0, then)
        pages = HelpPages(page)
        sheet.column.addWidget(pages, 1)
        sheet.column.addLayout(
            row(None, button(tr("Close (Esc)"), partial(self._finish, then), True))
        )
        self._present(sheet, pages.text)

    def settings(self, then: Run | None = None) -> None:
        self._preferences(tr("Settings"), tr("Done (Esc)"), then, brief=False)

    def welcome(self) -> None:
        self._settings.settings.welcomed = True
        self._settings.save()
        self._preferences(tr("Welcome"), tr("Carry on (Enter)"), None, brief=True)

    def spread(self, title: str, build: Callable[[Run], Page], then: Run | None) -> None:
        """Fill a sheet with one widget, which is told how to put the sheet away."""
        sheet = self._open(title, 0, then)
        content = build(partial(self._finish, then))
        sheet.column.addWidget(content, 1)
        self._present(sheet, content.first_stop)

    def tell_of_trouble(self) -> None:
        notice, self._settings.notice = self._settings.notice, ""
        if notice:
            self.tell(tr("About your settings"), sentences(notice, tr("You can play as usual.")))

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
            self.closed.emit()

    def _preferences(self, title: str, done: str, then: Run | None, brief: bool) -> None:
        """Always in large print, for it is where large print is found."""
        from sudoku_table._ui.screens.preferences import Preferences

        def finished() -> None:
            if then:
                then()
            self.tell_of_trouble()

        sheet = self._open(title, 30 if brief else 0, finished)
        sheet.look = lambda: LOOK if LOOK.large else THEMES["dark" if LOOK.dark else "paper"]
        choices = Preferences(brief, self._settings, self._sounds, self._voice, self._changed)
        leave = button(done, partial(self._finish, finished), True)
        sheet.column.addWidget(choices if brief else scrolling(choices), 1)
        sheet.column.addLayout(row(None, leave))
        sheet.enter = leave.click if brief else None
        speech = choices.fields["speech"]
        on_key(sheet, Qt.Key.Key_S, lambda: speech.choose(not speech.value))
        self._present(sheet, leave if brief else choices.first_stop)

    def _open(self, title: str, width: int, escape: Run | None) -> Sheet:
        self.close()
        return Sheet(self._window, title, width, partial(self._finish, escape))

    def _present(self, sheet: Sheet, focus: QWidget) -> None:
        self.current, self._had_focus = sheet, self._window.focusWidget()
        sheet.fit()
        self._voice.speak(f"{sheet.accessibleName()}. {sheet.accessibleDescription()}")
        sheet.show()
        focus.setFocus()
        self._pages.setEnabled(False)

    def _finish(self, run: Run | None) -> None:
        self.close()
        if run:
            run()
