"""Loading Qt Multimedia quietly, for the sounds and the camera."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLoggingCategory, qInstallMessageHandler


@contextmanager
def without_warnings() -> Iterator[None]:
    """Silence Qt's warnings about sound and cameras. The window reports those where it matters."""
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    # Some of its warnings have no category.
    usual = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(usual)
