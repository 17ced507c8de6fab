"""Announcements for screen readers, and speech for those who have none.

What only speech needs is imported when it is first used, as most people never switch it on.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMetaObject, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import later, tr, without_isolation
from sudoku_table._ui.speech.announcer import Announcer
from sudoku_table._ui.speech.screen_reader import has_a_screen_reader

if TYPE_CHECKING:
    from sudoku_table._ui.speech.speaker import Speaker

_TWO_VOICES = later(
    "A screen reader seems to be running too, so you may hear everything twice. "
    "If you use one, switch Speech off in Settings."
)


def announce(where: QWidget, words: str) -> None:
    """Through the voice of the window that a widget is in."""
    if voice := where.window().findChild(Voice):
        voice.announce(words)


def say_aloud(where: QWidget, words: str) -> None:
    if voice := where.window().findChild(Voice):
        voice.say_aloud(words)


class Voice(QObject):
    """What is said in one turn of the event loop is one utterance."""

    changed = Signal()

    def __init__(self, window: QWidget, file: SettingsFile) -> None:
        super().__init__(window)
        self._window, self._file = window, file
        self.announcer = Announcer(window)
        self._waiting: list[str] = []
        self._at_once = self._warned = False
        self._speaker: Speaker | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._utter)
        self._listening: list[QMetaObject.Connection] = []
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)
        application.aboutToQuit.connect(self.close)

    @property
    def remark(self) -> str:
        """What the settings should say about speech."""
        trouble = self._speaker.trouble if self._speaker else ""
        return trouble or (tr(_TWO_VOICES) if self._speaker and has_a_screen_reader() else "")

    def announce(self, words: str) -> None:
        if words and self._window.isVisible():
            self.announcer.announce(words)
        self.speak(words)

    def say_aloud(self, words: str) -> None:
        """For somebody whose page hides the screen. It is spoken even if Speech is off."""
        self.announce(words)
        if not (self._file.settings.speech or has_a_screen_reader()):
            self._say(words, at_once=True)

    def speak(self, words: str, at_once: bool = False) -> None:
        """For what a screen reader would say by itself. `at_once` cuts off what is being said."""
        if self._file.settings.speech and words:
            self._waiting.append(words)
            self._at_once |= at_once
            self._soon.start()

    def follow_settings(self) -> None:
        """Speech is looked for only once it is wanted, since looking starts a service."""
        if not self._file.settings.speech:
            self.close()
        else:
            self._start_the_speaker()

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker.deleteLater()
        self._speaker = None

    def give_way(self) -> None:
        """The player has moved on, so whatever comes next need not wait its turn."""
        self._at_once = True

    def _start_the_speaker(self) -> "Speaker":
        from sudoku_table._ui.speech.speaker import Speaker

        if self._speaker is None:
            self._speaker = Speaker(self)
            self._speaker.changed.connect(self.changed)
        return self._speaker

    def _utter(self) -> None:
        if has_a_screen_reader() and not self._warned:
            self._warned = True
            self._waiting.insert(0, tr(_TWO_VOICES))
        # Some engines take their text for markup.
        words = without_isolation(" ".join(self._waiting)).replace("<", " ").replace(">", " ")
        at_once, self._waiting, self._at_once = self._at_once, [], False
        self.follow_settings()
        if self._speaker:
            self._say(words, at_once)

    def _say(self, words: str, at_once: bool) -> None:
        from sudoku_table._ui.speech.sentences import Utterance

        speed = 1 + self._file.settings.speech_rate / 10
        self._start_the_speaker().say(Utterance(words, speed, at_once, has_a_screen_reader()))

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        for connection in self._listening:
            QObject.disconnect(connection)
        self._listening = []
        self.announcer.focus_moved()
        if new and new.window() is self._window and self._file.settings.speech:
            from sudoku_table._ui.speech.focus import reports_of

            self._listening = [signal.connect(self._read_the_focus) for signal in reports_of(new)]
            self._read_the_focus()

    def _read_the_focus(self) -> None:
        from sudoku_table._ui.speech.focus import focus_in_words

        if self._file.settings.speech and (widget := QApplication.focusWidget()):
            self.speak(focus_in_words(widget), at_once=True)
