"""Sheets of paper laid over the screen: questions, the rules, and the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import sentences, tr
from sudoku_table._ui.art.look import LOOK, THEMES
from sudoku_table._ui.speech.voice import Voice
from sudoku_table._ui.system.sounds import Sounds
from sudoku_table._ui.widgets.basics import button, label, on_key, row, scrolling
from sudoku_table._ui.widgets.dialog import Dialog
from sudoku_table._ui.widgets.flow import Flow
from sudoku_table._ui.widgets.screen import Screen

Run = Callable[[], object]
_LONG_TEXT = 140


class Answer(NamedTuple):
    label: str
    run: Run | None = None


class Dialogs(QObject):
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
        self.current: Dialog | None = None
        self._had_focus: QWidget | None = None

    def ask(
        self, title: str, text: str, answers: list[Answer], escape: Answer | None = None
    ) -> None:
        """The first answer has the focus. Esc chooses it too, unless there is an `escape`."""
        roomy = len(text) >= _LONG_TEXT
        dialog = self._open(title, 40 if roomy else 30, (escape or answers[0]).run)
        if text:
            dialog.column.addWidget(label(text, wrap=True))
            dialog.setAccessibleDescription(text)
        buttons = [button(each.label, partial(self._finish, each.run)) for each in answers]
        for each in buttons:
            each.setObjectName("answer")
        dialog.let_arrows_follow(buttons)
        dialog.column.addLayout(Flow(buttons, 2 if len(buttons) > 5 or roomy else 1))
        self._present(dialog, buttons[0])

    def tell(self, title: str, text: str, then: Run | None = None) -> None:
        self.ask(title, text, [Answer(tr("OK"), then)])

    def wait(self, title: str, cancel: Run | None) -> None:
        """With no `cancel`, the sheet stays until it is closed or replaced."""
        if cancel:
            self.ask(title, "", [Answer(tr("Cancel"), cancel)])
        else:
            self.close()
            dialog = Dialog(self._window, title, 30, lambda: None)
            self._present(dialog, dialog)
        if self.current:
            self.current.column.insertWidget(1, QProgressBar(maximum=0, textVisible=False))

    def rules(self, page: str | None = None, then: Run | None = None) -> None:
        from sudoku_table._ui.screens.help import HelpPanel

        dialog = self._open(tr("How to play"), 0, then)
        pages = HelpPanel(page)
        dialog.column.addWidget(pages, 1)
        dialog.column.addLayout(
            row(None, button(tr("Close (Esc)"), partial(self._finish, then), True))
        )
        self._present(dialog, pages.text)

    def settings(self, then: Run | None = None) -> None:
        self._preferences(tr("Settings"), tr("Done (Esc)"), then, brief=False)

    def welcome(self) -> None:
        self._settings.settings.welcomed = True
        self._settings.save()
        self._preferences(tr("Welcome"), tr("Carry on (Enter)"), None, brief=True)

    def spread(self, title: str, build: Callable[[Run], Screen], then: Run | None) -> None:
        """Fill a sheet with one widget, which is told how to put the sheet away."""
        dialog = self._open(title, 0, then)
        content = build(partial(self._finish, then))
        dialog.column.addWidget(content, 1)
        self._present(dialog, content.first_stop)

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
        from sudoku_table._ui.screens.settings import SettingsPanel

        def finished() -> None:
            if then:
                then()
            self.tell_of_trouble()

        dialog = self._open(title, 30 if brief else 0, finished)
        dialog.look = lambda: LOOK if LOOK.large else THEMES["dark" if LOOK.dark else "paper"]
        choices = SettingsPanel(brief, self._settings, self._sounds, self._voice, self._changed)
        leave = button(done, partial(self._finish, finished), True)
        dialog.column.addWidget(choices if brief else scrolling(choices), 1)
        dialog.column.addLayout(row(None, leave))
        dialog.enter = leave.click if brief else None
        speech = choices.fields["speech"]
        on_key(dialog, Qt.Key.Key_S, lambda: speech.choose(not speech.value))
        self._present(dialog, leave if brief else choices.first_stop)

    def _open(self, title: str, width: int, escape: Run | None) -> Dialog:
        self.close()
        return Dialog(self._window, title, width, partial(self._finish, escape))

    def _present(self, dialog: Dialog, focus: QWidget) -> None:
        self.current, self._had_focus = dialog, self._window.focusWidget()
        dialog.fit()
        self._voice.speak(f"{dialog.accessibleName()}. {dialog.accessibleDescription()}")
        dialog.show()
        focus.setFocus()
        self._pages.setEnabled(False)

    def _finish(self, run: Run | None) -> None:
        self.close()
        if run:
            run()
