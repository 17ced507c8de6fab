"""Getting a screen reader to say something that is not the name of a control."""

from PySide6.QtCore import QElapsedTimer, QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

# Orca reads a description on arriving, so one that was set too soon would be heard twice.
_AFTER_THE_FOCUS_MOVES = 700


class Announcer(QObject):
    """Orca ignores announcements before 45.2, but all versions speak a change in the description
    of what has the focus. So where Orca runs that is the only way used, and nothing is said twice.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._by_description = QGuiApplication.platformName().startswith(("xcb", "wayland"))
        self._waiting: list[str] = []
        self._lent: dict[QWidget, str] = {}
        self._since_the_focus_moved = QElapsedTimer()
        self._since_the_focus_moved.start()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._describe_the_focus)

    def announce(self, words: str) -> None:
        if self._by_description:
            self._waiting.append(words)
            self._start()
        else:
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, words))

    def describe(self, widget: QWidget) -> None:
        """Leave what is waiting with a widget that has the focus, or is just about to."""
        words, self._waiting = " ".join(self._waiting), []
        if words:
            before = widget.accessibleDescription()
            self._lent.setdefault(widget, before)
            # Only a change is spoken.
            widget.setAccessibleDescription(words + " " * (words == before))

    def focus_moved(self) -> None:
        if self._by_description:
            self._since_the_focus_moved.restart()
            self._start()
            QTimer.singleShot(0, self, self._give_back)

    def _start(self) -> None:
        self._soon.start(max(0, _AFTER_THE_FOCUS_MOVES - self._since_the_focus_moved.elapsed()))

    def _describe_the_focus(self) -> None:
        if widget := QApplication.focusWidget():
            self.describe(widget)
        else:
            self._waiting = self._waiting[-1:]

    def _give_back(self) -> None:
        for widget in set(self._lent) - {QApplication.focusWidget()}:
            description = self._lent.pop(widget)
            if isValid(widget):
                widget.setAccessibleDescription(description)
