"""Asking Qt Multimedia what the computer has."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLoggingCategory, qInstallMessageHandler


@contextmanager
def without_complaints() -> Iterator[None]:
    """A missing sound server or camera is no fault, and the window tells of it where it matters."""
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    # Some of its warnings have no category.
    usual = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(usual)
