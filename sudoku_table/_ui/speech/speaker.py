"""The window's end of the speech process. Nothing here ever waits for it."""

import sys
from contextlib import suppress

import msgspec
from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from sudoku_table._text import tr
from sudoku_table._ui.speech import SPEECH_FLAG
from sudoku_table._ui.speech.process import SpeechStatus
from sudoku_table._ui.speech.sentences import Utterance
from sudoku_table._ui.system.language import translated_locale
from sudoku_table._ui.system.requirements import missing_library

_START_TIMEOUT_MS = 10_000


class Speaker(QObject):
    """Starts the speech process and sends it utterances.

    `trouble` says why nothing can be spoken, if so. `engine` names an engine to use in place of the
    system's best.
    """

    changed = Signal()

    def __init__(self, parent: QObject, engine: str = "") -> None:
        super().__init__(parent)
        self.start: SpeechStatus | None = None
        self.trouble = ""
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._read_status)
        self._process.errorOccurred.connect(self._ended)
        self._process.finished.connect(self._ended)
        self._start_timeout = QTimer(self, singleShot=True)
        self._start_timeout.timeout.connect(self._stalled)
        self._start_timeout.start(_START_TIMEOUT_MS)
        locale = translated_locale()
        # -P keeps a file in the user's current folder from being taken for a module.
        module_arguments = [] if getattr(sys, "frozen", False) else ["-P", "-m", "sudoku_table"]
        language = locale.name() if locale else "en"
        self._process.start(sys.executable, [*module_arguments, SPEECH_FLAG, language, engine])

    def say(self, utterance: Utterance) -> None:
        if not self.trouble:
            self._process.write(msgspec.json.encode(utterance) + b"\n")

    def close(self) -> None:
        self._start_timeout.stop()
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished()

    def _read_status(self) -> None:
        while self.start is None and self._process.canReadLine():
            # An engine may print lines of its own.
            with suppress(msgspec.DecodeError):
                self.start = msgspec.json.decode(self._process.readLine().data(), type=SpeechStatus)
                self._start_timeout.stop()
                self._set_trouble(_in_words(self.start))

    def _stalled(self) -> None:
        self._set_trouble(tr("The speech service does not answer, so nothing can be spoken yet."))

    def _ended(self) -> None:
        self._start_timeout.stop()
        if self.start is None or self.start.outcome == "ready":
            self._set_trouble(tr("Speech has stopped working. Switch it off and on to try again."))

    def _set_trouble(self, trouble: str) -> None:
        self.trouble = trouble
        self.changed.emit()


def _in_words(start: SpeechStatus) -> str:
    match start.outcome:
        case "no library":
            return tr(
                "Speech needs the system library {library}, which is not installed.",
                library=missing_library(start.detail) or "Qt TextToSpeech",
            )
        case "no voice":
            return tr(
                "The speech service has no {language} voice. Add one in your computer’s settings.",
                language=start.detail,
            )
        case "no service":
            return tr("No speech service with a voice was found, so nothing can be spoken.")
    return ""
