from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from tests.support.photos import saved


class MadeUpCamera(QObject):
    frame = Signal(QImage)
    failed = Signal()
    running = False

    def count(self):
        return 2

    def start(self, number=0):
        self.running = True

    def stop(self):
        self.running = False

    def show(self, picture):
        self.frame.emit(QImage.fromData(saved(picture)))
