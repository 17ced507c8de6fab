"""The one window, as the desktop sees it."""

from base64 import b64encode

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, Signal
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

    def go_back_to(self, place: str) -> None:
        """With no `place` it fills the screen, and is laid out at that size from the start."""
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode())):
            self.resize(self.screen().availableSize())
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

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
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData())
