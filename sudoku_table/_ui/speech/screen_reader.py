"""Whether a screen reader is running, and whether it hears announcements."""

import re
import sys

from PySide6.QtCore import QObject, QProcess, Signal
from PySide6.QtGui import QAccessible, QGuiApplication

from sudoku_table._ui.system import windows

_FIRST_ORCA_WITH_ANNOUNCEMENTS = (45, 2)


def has_a_screen_reader() -> bool:
    """True if a screen reader seems to be running.

    Windows is asked too, because there a touch screen is enough to activate Qt's accessibility.
    """
    return QAccessible.isActive() and (
        sys.platform != "win32" or windows.screen_reader_is_running()
    )


def is_orcas_desktop() -> bool:
    return QGuiApplication.platformName().startswith(("xcb", "wayland"))


def hears_announcements(orca_version: str) -> bool:
    """True if the screen reader supports announcements, given the output of `orca --version`.

    With no version in it, the reader is not Orca, and is assumed to support them.
    """
    found = re.search(r"(\d+)\.(\d+)?", orca_version)
    return not found or (int(found[1]), int(found[2] or 0)) >= _FIRST_ORCA_WITH_ANNOUNCEMENTS


class OrcaCheck(QObject):
    """Asks Orca for its version, without waiting for the answer."""

    answered = Signal(bool)
    """Whether announcements are heard."""

    def start(self) -> None:
        if not is_orcas_desktop():
            self.answered.emit(True)
            return
        self._orca = QProcess(self)
        self._orca.finished.connect(self._answer)
        self._orca.errorOccurred.connect(self._answer)
        self._orca.start("orca", ["--version"])

    def _answer(self) -> None:
        printed = bytes(self._orca.readAll().data()) if self._orca.isOpen() else b""
        self.answered.emit(hears_announcements(printed.decode(errors="replace")))
