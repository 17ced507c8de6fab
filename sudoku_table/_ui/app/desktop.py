"""The application as the desktop knows it."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sudoku_table._ui.system.requirements import why_no_window

# Desktops want the shape of a domain name. The project has none, and `local` is nobody's.
APPLICATION_ID = "local.sudoku_table.SudokuTable"


def platform_arguments() -> list[str]:
    """Windows makes a long touch a right click. Qt's own clicks are left ones, at once."""
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        return ["-platform", "windows:nomousefromtouch"]
    return []


class DesktopApplication(QApplication):
    file_handed_over = Signal(Path)

    def __init__(self) -> None:
        # Wayland finds the window's icon by this name.
        QApplication.setDesktopFileName(APPLICATION_ID)
        # We paint in small pieces, and handing each to Qt's other threads costs more than it saves.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        super().__init__([*sys.argv[:1], *platform_arguments()])
        self.setApplicationName("Sudoku Table")

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file so, and the words of a command line too."""
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self.file_handed_over.emit(Path(event.file()))
            return True
        return super().event(event)


def start_qt() -> DesktopApplication:
    """Qt aborts when it has no display. Catch its last words, and leave with advice instead."""
    warnings: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
        warnings.append(text)
        if kind == QtMsgType.QtFatalMsg:
            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            print(
                f"sudoku-table: {why_no_window(plugins, warnings[0])}", file=sys.stderr, flush=True
            )
            os._exit(2)

    qInstallMessageHandler(listen)
    application = DesktopApplication()
    qInstallMessageHandler(None)
    return application
