"""Slow work on another thread, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from sudoku_table._errors import SudokuTableError

Result = TypeVar("Result")
_THREADS = ThreadPoolExecutor(4)


class _Relay(QObject):
    """It outlives every task, so that a thread never signals through a deleted object."""

    done = Signal()


_relay = cache(_Relay)


class BackgroundTask(QObject):
    """Only the latest work counts. Its result is handed over on the window's thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        _relay().done.connect(self.finish, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._future is not None

    def run(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], object],
        refused: Callable[[str], None] | None = None,
    ) -> None:
        """`refused` hears of bad input, whether `work` or `then` finds it."""
        self.abandon()
        self._future, self._then, self._refused = _THREADS.submit(work), then, refused
        self._future.add_done_callback(lambda _: _relay().done.emit())

    def finish(self, patience: float | None = 0) -> None:
        """Hand the result over, if it is ready within `patience` seconds. None waits for it."""
        if (future := self._future) and wait([future], patience).done:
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
        self._future = None
