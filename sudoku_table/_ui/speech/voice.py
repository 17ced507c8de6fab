"""The window's voice, which sends text to the screen reader and to built-in speech.

Modules that only speech needs are imported on first use, as most people never switch it on.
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
    """Announce `words` through the voice of the window that holds the widget `where`."""
    if voice := where.window().findChild(Voice):
        voice.announce(words)


def say_aloud(where: QWidget, words: str) -> None:
    if voice := where.window().findChild(Voice):
        voice.say_aloud(words)


class Voice(QObject):
    """Announces and speaks for one window. Text from one event-loop pass is one utterance."""

    changed = Signal()

    def __init__(self, window: QWidget, file: SettingsFile) -> None:
        super().__init__(window)
        self._window, self._file = window, file
        self.announcer = Announcer(window)
        self._waiting: list[str] = []
        self._at_once = self._warned = False
        self._speaker: Speaker | None = None
        self._flush_timer = QTimer(self, singleShot=True)
        self._flush_timer.timeout.connect(self._flush)
        self._focus_connections: list[QMetaObject.Connection] = []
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
        """Announce, and speak even if Speech is off, for a user whose page is hiding the screen."""
        self.announce(words)
        if not (self._file.settings.speech or has_a_screen_reader()):
            self._say(words, at_once=True)

    def speak(self, words: str, at_once: bool = False) -> None:
        """Say through built-in speech only, for text that a screen reader says by itself.

        `at_once` cuts off what is being said.
        """
        if self._file.settings.speech and words:
            self._waiting.append(words)
            self._at_once |= at_once
            self._flush_timer.start()

    def follow_settings(self) -> None:
        """Start or stop the speaker to match the setting. Not sooner, as it starts a service."""
        if not self._file.settings.speech:
            self.close()
        else:
            self._start_the_speaker()

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()
            self._speaker.deleteLater()
        self._speaker = None

    def interrupt_next(self) -> None:
        """Let the next utterance interrupt the current one, because the player has moved on."""
        self._at_once = True

    def _start_the_speaker(self) -> "Speaker":
        from sudoku_table._ui.speech.speaker import Speaker

        if self._speaker is None:
            self._speaker = Speaker(self)
            self._speaker.changed.connect(self.changed)
        return self._speaker

    def _flush(self) -> None:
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
        for connection in self._focus_connections:
            QObject.disconnect(connection)
        self._focus_connections = []
        self.announcer.focus_moved()
        if new and new.window() is self._window and self._file.settings.speech:
            from sudoku_table._ui.speech.focus import reports_of

            self._focus_connections = [
                signal.connect(self._read_the_focus) for signal in reports_of(new)
            ]
            self._read_the_focus()

    def _read_the_focus(self) -> None:
        from sudoku_table._ui.speech.focus import focus_in_words

        if self._file.settings.speech and (widget := QApplication.focusWidget()):
            self.speak(focus_in_words(widget), at_once=True)
