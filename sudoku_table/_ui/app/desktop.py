"""The application as the desktop knows it."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

# Desktops want the shape of a domain name. The project has none, and `local` is nobody's.
APPLICATION_ID = "local.sudoku_table.SudokuTable"


class DesktopApplication(QApplication):
    file_handed_over = Signal(Path)

    def __init__(self) -> None:
        # Wayland finds the window's icon by this name.
        QApplication.setDesktopFileName(APPLICATION_ID)
        super().__init__(sys.argv[:1])

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file so, and the words of a command line too."""
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self.file_handed_over.emit(Path(event.file()))
            return True
        return super().event(event)
