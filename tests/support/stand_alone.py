"""A window outside pytest, for benchmarks and pictures."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.window import Window
from tests.support.games import FakeClock, make_setup
from tests.support.table import Seated


def sit_down(mode, size, **choices):
    _ = QApplication.instance() or QApplication([])
    with TemporaryDirectory() as folder:
        file, clock = SettingsFile(Path(folder, "settings.json")), FakeClock()
    file.settings.sound = False
    window = Window(file, clock, make_setup(mode, **choices) if mode else None)
    window.resize(*size)
    window.show()
    window.activateWindow()
    QTest.qWait(300)
    return Seated(window, clock)
