"""Getting a screen reader to say something that is not the name of a control."""

from PySide6.QtCore import QElapsedTimer, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from sudoku_table._ui.speech.screen_reader import OrcaCheck

# Delays in ms after the focus moves. Any sooner, a screen reader drops an announcement to speak
# the new focus, or says a description twice.
_ANNOUNCE_DELAY_MS, _DESCRIBE_DELAY_MS = 250, 700


class Announcer(QObject):
    """Sends announcements to the screen reader.

    It uses Qt's announcement event or, for an Orca too old for that, changes the description of the
    focused widget. Only one way is used, so nothing is said twice.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._check: OrcaCheck | None = None
        self._by_description: bool | None = None
        self._waiting: list[str] = []
        self._original_descriptions: dict[QWidget, str] = {}
        self._since_the_focus_moved = QElapsedTimer()
        self._since_the_focus_moved.start()
        self._send_timer = QTimer(self, singleShot=True)
        self._send_timer.timeout.connect(self._send)

    def announce(self, words: str) -> None:
        self._waiting.append(words)
        self._start()

    def describe(self, widget: QWidget) -> None:
        """For an old Orca, set the waiting text as the description of the next focused widget."""
        if self._by_description and (words := self._take()):
            before = widget.accessibleDescription()
            self._original_descriptions.setdefault(widget, before)
            # Only a change is spoken, so a repeat gets a trailing space.
            widget.setAccessibleDescription(f"{words} " if words == before else words)

    def focus_moved(self) -> None:
        self._since_the_focus_moved.restart()
        self._start()
        QTimer.singleShot(0, self, self._restore_descriptions)

    def _start(self) -> None:
        if self._check is None and QAccessible.isActive():
            self._check = OrcaCheck(self)
            self._check.answered.connect(self._choose_method)
            self._check.start()
        pause = _DESCRIBE_DELAY_MS if self._by_description else _ANNOUNCE_DELAY_MS
        self._send_timer.start(max(0, pause - self._since_the_focus_moved.elapsed()))

    def _choose_method(self, announcements_are_heard: bool) -> None:
        self._by_description = not announcements_are_heard
        self._start()

    def _send(self) -> None:
        focus = QApplication.focusWidget()
        if focus is None or self._check is None:
            # Nothing can be announced yet. Keep only the latest for when it can.
            self._waiting = self._waiting[-1:]
        elif self._by_description:
            self.describe(focus)
        elif self._by_description is not None and (words := self._take()):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus, words))

    def _take(self) -> str:
        words, self._waiting = " ".join(self._waiting), []
        return words

    def _restore_descriptions(self) -> None:
        for widget in set(self._original_descriptions) - {QApplication.focusWidget()}:
            description = self._original_descriptions.pop(widget)
            if isValid(widget):
                widget.setAccessibleDescription(description)
