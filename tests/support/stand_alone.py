"""A window outside pytest, for benchmarks and pictures."""

from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.app.desktop import DesktopApplication
from tests.support.games import make_setup
from tests.support.table import Seated

_SCRATCH = TemporaryDirectory()


def sit_down(mode, size, folder=None, **choices):
    _ = QApplication.instance() or DesktopApplication()
    folder = Path(folder or mkdtemp(dir=_SCRATCH.name))
    file = SettingsFile(folder / "settings.json")
    file.change(sound=False)
    we = Seated(file, folder / "games.sqlite3")
    we.navigator.play(make_setup(mode, **choices)) if mode else we.navigator.go_home()
    we.window.resize(*size)
    we.window.show()
    we.window.activateWindow()
    QTest.qWait(300)
    return we
