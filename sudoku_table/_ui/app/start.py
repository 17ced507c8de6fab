"""Filling the open window, and running it."""

import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop

from sudoku_table._rules.setup import Setup
from sudoku_table._storage.files import library_path, log_path, settings_path
from sudoku_table._storage.library import Library
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.app.contents import Contents
from sudoku_table._ui.app.desktop import DesktopApplication
from sudoku_table._ui.app.error_reports import ErrorReporter
from sudoku_table._ui.app.navigator import Navigator
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.system.language import install_language

if TYPE_CHECKING:
    from sudoku_table._storage.opening import Content


def run(
    application: DesktopApplication,
    window: Window,
    setup: Setup | None,
    content: "Content | None",
    file: Path | None,
) -> int:
    """Open on a game, on a `file` (whose `content` may have been read already), or else at home."""
    install_language()
    # Python's own handler would wait for Qt to hand control back.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Hints and puzzles are made on other threads. Quick hand-overs keep the window smooth.
    sys.setswitchinterval(0.0005)
    # The desktop has given the window its size by now. Knowing it saves laying all out twice.
    application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    contents = Contents(window, SettingsFile(settings_path()))
    navigator = Navigator(contents, Library(library_path()), _steady, _wall)
    sys.excepthook = report = ErrorReporter(contents, navigator.saver, log_path()).report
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
        window.come_forward()
        navigator.opener.open_file(path)

    application.file_handed_over.connect(take)
    application.watch_inbox()
    if setup is None and content is None and file is None:
        navigator.welcome()
    return application.exec()


def _steady() -> int:
    return time.monotonic_ns() // 1_000_000


def _wall() -> int:
    return time.time_ns() // 1_000_000
