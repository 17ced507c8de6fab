"""Running slow work on another thread, so that the window stays responsive."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextvars import ContextVar
from functools import cache
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from sudoku_table._errors import SudokuTableError

Result = TypeVar("Result")
_THREADS = ThreadPoolExecutor(4)


class _Relay(QObject):
    """Carries signals from workers. It outlives every task, so none uses a deleted object."""

    done = Signal()
    moved = Signal(object, int, int)


_relay = cache(_Relay)
_abandoned: ContextVar[Event] = ContextVar("abandoned")


def report_progress(step: int, steps: int) -> None:
    """Report progress from a worker thread. Raises CancelledError if the work was abandoned."""
    if (abandoned := _abandoned.get(None)) is None:
        return  # Not a worker: the rest of a long collection is read on the window's thread.
    if abandoned.is_set():
        raise CancelledError
    if steps:
        _relay().moved.emit(abandoned, step, steps)


def _do(work: Callable[[], Result], abandoned: Event) -> Result:
    _abandoned.set(abandoned)
    return work()


class BackgroundTask(QObject):
    """Runs work on a thread, and delivers the result on the window's. New work abandons the old."""

    moved = Signal(int, int)
    progress = (0, 0)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        _relay().done.connect(self.finish, Qt.ConnectionType.QueuedConnection)
        _relay().moved.connect(self._forward_progress, Qt.ConnectionType.QueuedConnection)
        self._abandoned = Event()

    @property
    def busy(self) -> bool:
        return self._future is not None

    def run(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], object],
        refused: Callable[[str], None] | None = None,
    ) -> None:
        """Start `work`, and pass its result to `then`.

        If either raises a SudokuTableError, `refused` is given the message.
        """
        self.abandon()
        self._abandoned, self._then, self._refused = Event(), then, refused
        self.progress = (0, 0)
        self._future = _THREADS.submit(_do, work, self._abandoned)
        self._future.add_done_callback(lambda _: _relay().done.emit())

    def finish(self, time_limit: float | None = 0) -> None:
        """Deliver the result if it is ready within `time_limit` seconds. None waits until it is."""
        if (future := self._future) and wait([future], time_limit).done:
            self._future, refused = None, self._refused
            try:
                self._then(future.result())
            except SudokuTableError as error:
                if refused is None:
                    raise
                refused(str(error))

    def abandon(self) -> None:
        if self._future:
            self._future.cancel()
        self._abandoned.set()
        self._future = None

    def _forward_progress(self, whose: Event, step: int, steps: int) -> None:
        if whose is self._abandoned and self.busy:
            self.progress = step, steps
            self.moved.emit(step, steps)
