"""Starting Qt's application object, and how the desktop identifies it."""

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

# Desktops expect a reversed domain name. The project has no domain, and nobody owns `local`.
APPLICATION_ID = "local.sudoku_table.SudokuTable"


def platform_arguments() -> list[str]:
    """Qt's command-line arguments for this platform.

    Windows turns a long touch into a right click, so Qt is told to make its own clicks from
    touches. Those are left clicks, and come at once.
    """
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        return ["-platform", "windows:nomousefromtouch"]
    return []


class DesktopApplication(QApplication):
    """The Qt application, with a signal for files that the desktop asks it to open."""

    file_handed_over = Signal(Path)

    def __init__(self) -> None:
        # Wayland finds the window's icon by this name.
        QApplication.setDesktopFileName(APPLICATION_ID)
        # We paint in small pieces, and handing each to Qt's other threads costs more than it saves.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        super().__init__([*sys.argv[:1], *platform_arguments()])
        self.setApplicationName("Sudoku Table")
        # The style sheet is made for this one. Windows' own leaves holes round a scroll bar.
        self.setStyle("Fusion")

    def event(self, event: QEvent) -> bool:
        """Pass on a file that was double-clicked on macOS.

        macOS sends the same event for each command-line argument. Those are ignored.
        """
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self.file_handed_over.emit(Path(event.file()))
            return True
        return super().event(event)


def start_qt() -> DesktopApplication:
    """Create the application. With no display, print advice and exit before Qt aborts."""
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
