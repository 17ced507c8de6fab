"""Open every mode of the installed package with `play`, and look for its font, help and sounds."""

import subprocess
import sys
import wave
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontInfo
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from sudoku_table._cli.main import main
from sudoku_table._modes import MODES
from sudoku_table._resources import RESOURCES
from sudoku_table._storage.files import log_path
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.paint.lettering import font
from sudoku_table._ui.system.sounds import Sound


def look_round(mode: str) -> int:
    """Takes the place of Qt's event loop."""
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
    assert QTest.qWaitForWindowActive(window), "The window did not open."
    for key in (Qt.Key.Key_Space, Qt.Key.Key_F1):
        QTest.keyClick(window.windowHandle(), key)
        QTest.qWait(150)
    sys.excepthook = sys.__excepthook__
    assert not log_path().exists(), log_path().read_text()
    assert QFontInfo(font(20)).family() == "Atkinson Hyperlegible", "The font is missing."
    pages = [page.toPlainText() for page in window.findChildren(QTextBrowser)]
    heading = (RESOURCES / "help" / f"{mode}.md").read_text("utf-8").splitlines()[0].lstrip("# ")
    assert any(page.startswith(heading) for page in pages), "F1 does not show the rules."
    window.close()
    return 0


def check_sounds() -> None:
    """A machine with no audio device loads none of them, so they are read here."""
    for sound in Sound:
        with wave.open(str(RESOURCES / "sounds" / f"{sound}.wav")) as file:
            assert file.readframes(1), f"The sound {sound} is empty."


if __name__ == "__main__":
    if sys.argv[1:]:
        with patch.object(QApplication, "exec", lambda _: look_round(sys.argv[1])):
            sys.exit(main(["play", sys.argv[1]]))
    assert RESOURCES.is_relative_to(sys.prefix), f"{RESOURCES} is not an installed copy."
    check_sounds()
    # Qt can be started only once in a process.
    for key in MODES:
        subprocess.run([sys.executable, __file__, key], check=True)
    print(f"The installed package plays {', '.join(MODES)}.")
