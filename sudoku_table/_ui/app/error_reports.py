"""Logging unexpected exceptions, and telling the user about them."""

import logging
import traceback
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from sudoku_table._errors import cause_of
from sudoku_table._storage.saver import GameSaver
from sudoku_table._text import sentences, tr
from sudoku_table._ui.app.window import Window

_MAX_LOG_BYTES = 1_000_000


class ErrorReporter:
    def __init__(self, window: Window, saver: GameSaver, log: Path) -> None:
        self._window, self._saver, self._log = window, saver, log
        self._last = ""

    def report(
        self, kind: type[BaseException], error: BaseException, _: TracebackType | None
    ) -> None:
        """Log an exception and show a message. This is the program's `sys.excepthook`.

        A repeat of the last one is ignored, since a fault in painting recurs on every frame.
        """
        text = "".join(traceback.format_exception(error))
        if text != self._last:
            self._last = text
            QTimer.singleShot(0, self._window, partial(self._tell, self._write_to_log(text)))

    def _write_to_log(self, text: str) -> str:
        """Append to the log, and return a sentence on where it is or why that failed."""
        from logging.handlers import RotatingFileHandler  # Slow to import.

        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with closing(RotatingFileHandler(self._log, "a", _MAX_LOG_BYTES, 1, "utf-8")) as log:
                log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
                log.emit(logging.makeLogRecord({"msg": text}))
        except OSError as error:
            return tr("The details could not be written down ({cause}).", cause=cause_of(error))
        return tr("The details are in {path}", path=self._log)

    def _tell(self, details: str) -> None:
        window = self._window
        # Whatever went wrong may go wrong again here, and the message must still be shown.
        with suppress(Exception):
            window.front.pause()
        safe = "" if self._saver.unsaved else tr("Your games are saved.")
        text = sentences(
            tr("It is a fault in Sudoku Table, and nothing that you did."), safe, details
        )
        window.dialogs.tell(tr("Something went wrong"), text)
