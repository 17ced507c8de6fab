"""Starting the program. The X server here has no window manager to prompt it."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QMoveEvent, QResizeEvent

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.app.window import Window
from tests.support.desktop import XVFB, private_environment

# It leaves once the screen shows more colours than a blank window has.
WATCHED = """
import os, sys
from PySide6.QtCore import QTimer
from sudoku_table._cli.main import main
from sudoku_table._ui.app.desktop import DesktopApplication as Application

def look():
    shown = Application.primaryScreen().grabWindow(0).toImage()
    if len({shown.pixel(x, y) for x in range(0, 1200, 20) for y in range(0, 700, 20)}) > 20:
        os._exit(0)

def watched_exec(application, usual=Application.exec):
    QTimer(application, interval=50, timeout=look).start()
    QTimer.singleShot(30_000, lambda: os._exit(1))
    return usual()

Application.exec = watched_exec
main(sys.argv[1:])
"""


@pytest.mark.parametrize("command", ["", "play solo --card 17"])
def test_the_first_screen_is_painted(tmp_path, command):
    if not ((os.environ.get("CI") and sys.platform == "linux") or shutil.which("xvfb-run")):
        pytest.skip("needs the Debian packages that .ci/run installs")
    program = [sys.executable, "-c", WATCHED, *command.split()]
    ended = subprocess.run([*XVFB, *program], env=private_environment(tmp_path), timeout=120)
    assert ended.returncode == 0


def test_the_window_opens_where_maximising_moves_it_at_once(qtbot, tmp_path):
    class AsOnWindows(Window):
        def setWindowState(self, state):
            super().setWindowState(state)
            self.event(QMoveEvent(QPoint(), self.pos()))
            self.event(QResizeEvent(self.size(), QSize()))

    window = AsOnWindows(SettingsFile(tmp_path / "settings.json"))
    assert window.isMaximized()
    window.deleteLater()


def test_the_home_screen_loads_neither_the_engine_nor_any_games_rules():
    script = "import sys, sudoku_table._ui.app.start; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [each for each in loaded if each.endswith((".play", ".solver", ".finders"))] == []
