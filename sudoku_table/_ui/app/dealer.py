"""Work that the next screen waits for. If it takes long, a sheet says so and can cancel it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from sudoku_table._rules.wording import sentence
from sudoku_table._ui.app.frame import Frame
from sudoku_table._ui.system.background import BackgroundTask, Result

_PATIENCE = 300


class Dealer:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self.errand = BackgroundTask(frame)
        self._doing, self._can_cancel = "", True
        self._patience = QTimer(frame, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(self._ask_for_patience)

    def make(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], None],
        doing: str,
        failed: str,
        can_cancel: bool = True,
    ) -> None:
        if not self.errand.busy:
            self._doing, self._can_cancel = doing, can_cancel
            self.errand.run(work, then, lambda cause: self._frame.tell(failed, sentence(cause)))
            self._patience.start()

    def _ask_for_patience(self) -> None:
        def cancel() -> None:
            self.errand.abandon()
            self._frame.page.come_back()

        if self.errand.busy:
            self._frame.page.step_away()
            self._frame.dialogs.wait(self._doing, cancel if self._can_cancel else None)
