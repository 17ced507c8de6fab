"""Slow work on another thread, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from sudoku_table._errors import SudokuTableError

Result = TypeVar("Result")
_GLANCE = 15
_THREADS = ThreadPoolExecutor(4)


class BackgroundTask(QObject):
    """Only the latest work counts. Its result is handed over on the window's thread."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._future: Future[Any] | None = None
        self._then: Callable[[Any], None]
        self._refused: Callable[[str], None] | None = None
        self._watch = QTimer(self, interval=_GLANCE)
        self._watch.timeout.connect(self.finish)

    @property
    def busy(self) -> bool:
        return self._future is not None

    def run(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], None],
        refused: Callable[[str], None] | None = None,
    ) -> None:
        """`refused` hears of bad input, whether `work` or `then` finds it."""
        self.abandon()
        self._future, self._then, self._refused = _THREADS.submit(work), then, refused
        self._watch.start()

    def finish(self, patience: float | None = 0) -> None:
        """Hand the result over, if it is ready within `patience` seconds. None waits for it."""
        future, refused = self._future, self._refused
        if future and wait([future], patience).done:
            self.abandon()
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
        self._watch.stop()
