"""Starting Qt and opening the window."""

import os
import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler

from sudoku_table._rules.setup import Setup
from sudoku_table._storage.files import library_path, log_path, settings_path
from sudoku_table._storage.library import Library
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.app.desktop import DesktopApplication
from sudoku_table._ui.app.error_reports import ErrorReporter
from sudoku_table._ui.app.navigator import Navigator
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.system.language import install_language
from sudoku_table._ui.system.requirements import why_no_window

if TYPE_CHECKING:
    from sudoku_table._storage.opening import Content


def run(setup: Setup | None, content: "Content | None" = None, file: Path | None = None) -> int:
    """Open on a game, on a `file` (whose `content` may have been read already), or else at home."""
    application = _start_qt()
    application.setApplicationName("Sudoku Table")
    install_language()
    # Python's own handler would wait for Qt to hand control back.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Hints and puzzles are made on other threads. Quick hand-overs keep the window smooth.
    sys.setswitchinterval(0.0005)
    window = Window(SettingsFile(settings_path()))
    navigator = Navigator(window, Library(library_path()), _steady, _wall)
    sys.excepthook = report = ErrorReporter(window, navigator.saver, log_path()).report
    try:
        navigator.play(setup) if setup else navigator.go_home()
        if content is not None:
            navigator.opener.arrived(content, file)
        elif file:
            navigator.opener.open_file(file)
    except Exception as error:
        # Left to itself it would end the program before its message could be shown.
        report(type(error), error, None)

    def take(path: Path) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        navigator.opener.open_file(path)

    application.file_handed_over.connect(take)
    window.show_as_before()
    application.watch_inbox()
    if setup is None and content is None and file is None:
        navigator.welcome()
    return application.exec()


def _steady() -> int:
    return time.monotonic_ns() // 1_000_000


def _wall() -> int:
    return time.time_ns() // 1_000_000


def _start_qt() -> DesktopApplication:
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
