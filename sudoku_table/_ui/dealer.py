"""Making the grids on another thread, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sudoku_table._errors import SudokuTableError
from sudoku_table._ui.screens.sheets import Sheets

Made = TypeVar("Made")
_PATIENCE = 300


class Dealer(QObject):
    _finished = Signal(object)

    def __init__(self, parent: QObject, sheets: Sheets) -> None:
        super().__init__(parent)
        self._sheets = sheets
        self._threads = ThreadPoolExecutor()
        self._work: tuple[Future[Any], Callable[[Any], None]] | None = None
        self._finished.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(lambda: sheets.wait("Making a puzzle…", self.abandon))

    def make(self, work: Callable[[], Made], then: Callable[[Made], None]) -> None:
        if self._work is None:
            self._work = self._threads.submit(work), then
            self._work[0].add_done_callback(self._finished.emit)
            self._patience.start()

    def abandon(self) -> None:
        self._work = None
        self._patience.stop()

    def shut_down(self) -> None:
        self._threads.shutdown()

    def _hand_over(self, future: "Future[Any]") -> None:
        if self._work and self._work[0] is future:
            then = self._work[1]
            self.abandon()
            try:
                then(future.result())
            except SudokuTableError as error:
                self._sheets.tell("That game cannot be dealt", str(error))
