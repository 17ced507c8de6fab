"""The one window, as the desktop sees it. It opens before its contents have been loaded.

Naming anything in `Qt` builds all of its enums, which would hold the window up, so that is put off.
"""

import json
from base64 import b64encode
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QByteArray, QEvent, QMimeData, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QMoveEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget


class Window(QWidget):
    shown = Signal()
    resized = Signal()
    moved = Signal()
    minimised = Signal()
    dropped = Signal(QMimeData)
    closing = Signal(QCloseEvent)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Sudoku Table")
        self.setMinimumSize(700, 520)
        self.resize(1280, 720)
        self.setAcceptDrops(True)

    @property
    def place(self) -> str:
        return b64encode(self.saveGeometry().data()).decode()

    def show_as_before(self, settings: Path) -> None:
        """Any fault in the settings is told later, when they are read in full."""
        try:
            place = json.loads(settings.read_bytes())["window"].encode()
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            place = b""
        if self.restoreGeometry(QByteArray.fromBase64(place)):
            self.show()
        else:
            self.showMaximized()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~QtCore.Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ QtCore.Qt.WindowState.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.moved.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.minimised.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.setDropAction(QtCore.Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(QtCore.Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())
