"""A window outside pytest, for benchmarks and pictures."""

from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.library import Library
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.app.window import Window
from tests.support.games import FakeClock, make_setup
from tests.support.table import Seated

_SCRATCH = TemporaryDirectory()


def sit_down(mode, size, folder=None, **choices):
    _ = QApplication.instance() or QApplication([])
    folder = Path(folder or mkdtemp(dir=_SCRATCH.name))
    file, clock = SettingsFile(folder / "settings.json"), FakeClock()
    file.settings.sound = False
    window = Window(file, Library(folder / "games.sqlite3"), clock, clock)
    window.tables.play(make_setup(mode, **choices)) if mode else window.go_home()
    window.resize(*size)
    window.show()
    window.activateWindow()
    QTest.qWait(300)
    return Seated(window, clock)
