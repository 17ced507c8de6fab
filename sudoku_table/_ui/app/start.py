"""Building the window, and running it."""

import os
import signal
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from sudoku_table._rules.setup import Setup
from sudoku_table._storage.files import library_path, log_path, settings_path
from sudoku_table._storage.library import Library
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._storage.stored import StoredSetup
from sudoku_table._ui.app.desktop import start_qt
from sudoku_table._ui.app.error_reports import ErrorReporter
from sudoku_table._ui.app.navigator import FIRST_PAINT_DELAY_MS, Navigator
from sudoku_table._ui.app.one_window import Errand, OneWindow
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.system.language import install_language

if TYPE_CHECKING:
    from sudoku_table._storage.opening import Content


def run(setup: Setup | None, content: "Content | None", file: Path | None, piped: bytes) -> int:
    application = start_qt()
    one_window = OneWindow(library_path().parent, application)
    name = os.fsencode(file.absolute()) if file else b""
    if not one_window.claim(Errand(StoredSetup.of(setup) if setup else None, name, piped)):
        return 0
    install_language()
    # Python's own handler would wait for Qt to hand control back.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Hints and puzzles are made on other threads. Switching often keeps the window smooth.
    sys.setswitchinterval(0.0005)
    # The system's language is already installed, for any message about unreadable settings.
    settings = SettingsFile(settings_path())
    if settings.settings.language:
        install_language(settings.settings.language)
    window = Window(settings)
    navigator = Navigator(window, Library(library_path()), _steady_ms, _wall_ms)
    sys.excepthook = report = ErrorReporter(window, navigator.saver, log_path()).report
    try:
        if setup:
            navigator.play(setup)
        else:
            navigator.go_home()
        if content is not None:
            navigator.opener.arrived(content, file)
        elif file:
            navigator.opener.open_file(file)
        elif not setup:
            navigator.welcome()
    except Exception as error:
        # Uncaught, it would end the program before its message could be shown.
        report(type(error), error, None)
    one_window.arrived.connect(navigator.take_errand)
    application.file_handed_over.connect(
        lambda path: navigator.take_errand(Errand(file=os.fsencode(path)))
    )
    window.show()
    QTimer.singleShot(FIRST_PAINT_DELAY_MS, one_window.listen)
    status = application.exec()
    one_window.stop_listening()
    navigator.saving.copy_before_quitting()
    one_window.release()
    return status


def _steady_ms() -> int:
    return time.monotonic_ns() // 1_000_000


def _wall_ms() -> int:
    return time.time_ns() // 1_000_000
