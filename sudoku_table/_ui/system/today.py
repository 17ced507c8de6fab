"""Today's date, for a window that is left open over midnight."""

from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_table._rules.clocks import Clock

_POLL_INTERVAL_MS = 20_000


class Today(QObject):
    """A callable that returns today's date, first emitting `changed` if the day is new."""

    changed = Signal()

    def __init__(self, parent: QObject, wall: Clock) -> None:
        super().__init__(parent)
        self._wall, self._day = wall, date.fromtimestamp(wall() // 1000)
        # One timer set for midnight would be late by as long as the computer had slept.
        self._poll_timer = QTimer(self, interval=_POLL_INTERVAL_MS)
        self._poll_timer.timeout.connect(self.__call__)
        self._poll_timer.start()

    def __call__(self) -> date:
        before, self._day = self._day, date.fromtimestamp(self._wall() // 1000)
        if self._day != before:
            self.changed.emit()
        return self._day
