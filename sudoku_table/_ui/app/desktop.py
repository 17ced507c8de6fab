"""The application as the desktop knows it."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QFileSystemWatcher, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.inbox import files_handed_over, inbox_path

# Desktops want the shape of a domain name. The project has none, and `local` is nobody's.
APPLICATION_ID = "local.sudoku_table.SudokuTable"


class DesktopApplication(QApplication):
    file_handed_over = Signal(Path)

    def __init__(self) -> None:
        # Wayland finds the window's icon by this name.
        QApplication.setDesktopFileName(APPLICATION_ID)
        super().__init__(sys.argv[:1])

    def watch_inbox(self) -> None:
        """From now on, a file that another start of the program is given comes here."""
        with suppress(OSError):
            inbox_path().mkdir(parents=True, exist_ok=True)
            watcher = QFileSystemWatcher([str(inbox_path())], self)
            watcher.directoryChanged.connect(self._empty_inbox)
            self.aboutToQuit.connect(lambda: shutil.rmtree(inbox_path(), ignore_errors=True))

    def _empty_inbox(self) -> None:
        for file in files_handed_over():
            self.file_handed_over.emit(file)

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file so, and the words of a command line too."""
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self.file_handed_over.emit(Path(event.file()))
            return True
        return super().event(event)
