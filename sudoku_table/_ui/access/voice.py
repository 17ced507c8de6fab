"""Announcements for screen readers, and speech for those who have none."""

from functools import cached_property

from PySide6.QtCore import QMetaObject, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from sudoku_table._storage.settings import Settings
from sudoku_table._text import tr
from sudoku_table._ui.access.focus import focus_in_words, reports_of
from sudoku_table._ui.access.speaker import Speaker, find_speaker


def announce(where: QWidget, words: str) -> None:
    """Through the voice of the window that a widget is in."""
    if voice := where.window().findChild(Voice):
        voice.announce(words)


class Voice(QObject):
    """What is said in one turn of the event loop is one utterance."""

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._waiting: list[str] = []
        self._at_once = False
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._utter)
        self._listening: list[QMetaObject.Connection] = []
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    @property
    def why_mute(self) -> str:
        return "" if self.engine else tr("No speech service was found, so nothing can be spoken.")

    def announce(self, words: str) -> None:
        if words and self._window.isVisible():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, words))
        self.speak(words)

    def speak(self, words: str, at_once: bool = False) -> None:
        """For what a screen reader would say by itself. `at_once` cuts off what is being said."""
        if self._settings.speech and words:
            self._waiting.append(words)
            self._at_once |= at_once
            self._soon.start()

    def warm_up(self) -> None:
        if self._settings.speech:
            _ = self.engine

    def give_way(self) -> None:
        """The player has moved on, so whatever comes next need not wait its turn."""
        self._at_once = True

    @cached_property
    def engine(self) -> Speaker | None:
        return find_speaker()

    def _utter(self) -> None:
        # Some engines take their text for markup.
        words = " ".join(self._waiting).replace("<", " ").replace(">", " ")
        at_once, self._waiting, self._at_once = self._at_once, [], False
        if self.engine:
            self.engine.say(words, self._settings.speech_rate / 10, at_once)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        for connection in self._listening:
            QObject.disconnect(connection)
        self._listening = []
        if new and new.window() is self._window:
            self._listening = [signal.connect(self._read_the_focus) for signal in reports_of(new)]
            self._read_the_focus()

    def _read_the_focus(self) -> None:
        if self._settings.speech and (widget := QApplication.focusWidget()):
            self.speak(focus_in_words(widget), at_once=True)
