"""Starting Qt for a command that draws but opens no window."""

import os
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_without_display() -> QCoreApplication:
    # A desktop's theme would look for the display.
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    QGuiApplication.setDesktopSettingsAware(False)
    return QCoreApplication.instance() or QGuiApplication(
        ["sudoku-table", "-platform", "offscreen"]
    )
