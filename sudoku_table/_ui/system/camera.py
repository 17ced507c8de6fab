"""The computer's camera, as a stream of pictures."""

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QBuffer,
    QCameraPermission,
    QCoreApplication,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QImage, QImageWriter

from sudoku_table._ui.system.multimedia import without_warnings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QCamera, QVideoFrame

_PREFERRED_PIXELS = 1920 * 1080


@without_warnings()
def is_there() -> bool:
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return False
    return bool(QMediaDevices.videoInputs())


def as_bitmap(image: QImage) -> bytes:
    """An image as the bytes of a file for the picture reader, uncompressed where possible."""
    file = QBuffer()
    # BMP is faster, but would turn a transparent background black.
    QImageWriter(file, b"PNG" if image.hasAlphaChannel() else b"BMP").write(image)
    return bytes(file.data().data())


class Camera(QObject):
    """Emits frames from `start` until `stop`. It stores none of them."""

    frame = Signal(QImage)
    failed = Signal()
    _device: "QCamera | None" = None

    def count(self) -> int:
        from PySide6.QtMultimedia import QMediaDevices

        return len(QMediaDevices.videoInputs())

    def start(self, number: int = 0) -> None:
        """Start camera `number`, asking for permission if needed. Rear cameras come first."""
        application, permission = QCoreApplication.instance(), QCameraPermission()
        assert application
        if application.checkPermission(permission) is Qt.PermissionStatus.Undetermined:
            application.requestPermission(permission, self, lambda _: self._open(number))
        else:
            self._open(number)

    def stop(self) -> None:
        if self._device:
            self._device.stop()
            self._device.deleteLater()
        self._device = None

    def _open(self, number: int) -> None:
        from PySide6.QtMultimedia import (
            QCamera,
            QCameraDevice,
            QMediaCaptureSession,
            QMediaDevices,
            QVideoSink,
        )

        self.stop()
        back = QCameraDevice.Position.BackFace
        cameras = sorted(QMediaDevices.videoInputs(), key=lambda each: each.position() != back)
        if not cameras:
            self.failed.emit()
            return
        chosen = cameras[number % len(cameras)]
        self._device = device = QCamera(chosen, self)
        if formats := chosen.videoFormats():
            device.setCameraFormat(
                min(
                    formats,
                    key=lambda f: (
                        # Windows' own back end may not start with compressed frames.
                        sys.platform == "win32" and f.pixelFormat() == f.pixelFormat().Format_Jpeg,
                        abs(f.resolution().width() * f.resolution().height() - _PREFERRED_PIXELS),
                        -f.maxFrameRate(),
                    ),
                )
            )
        session, sink = QMediaCaptureSession(device), QVideoSink(device)
        session.setCamera(device)
        session.setVideoSink(sink)
        sink.videoFrameChanged.connect(self._show)
        device.errorOccurred.connect(lambda: self.failed.emit())
        device.start()

    def _show(self, frame: "QVideoFrame") -> None:
        if not (image := frame.toImage()).isNull():
            self.frame.emit(image.convertToFormat(QImage.Format.Format_RGB32))
