"""Runs the computer players' turns."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer

from sudoku_table._rules.actions import Entry
from sudoku_table._rules.referee import Planning, Referee
from sudoku_table._ui.system.background import BackgroundTask

_SKIP_INTERVAL_MS, _QUICK_INTERVAL_MS = 350, 900


class ComputerTurns:
    """Plans computer moves on another thread, and can skip the waits between them.

    While `skipping`, moves come one after another, just slowly enough to follow. If `quick()` is
    true, skipping starts by itself whenever the game begins to wait for a computer.
    """

    def __init__(
        self,
        referee: Referee[Any],
        parent: QObject,
        wake: Callable[[], None],
        quick: Callable[[], bool],
    ) -> None:
        self._referee, self._wake = referee, wake
        self._quick, self._waiting = quick, False
        self.planner = BackgroundTask(parent)
        self.hurry = QTimer(parent)
        self.hurry.timeout.connect(self._skip)

    @property
    def skipping(self) -> bool:
        return self.hurry.isActive()

    def follow(self) -> None:
        """Start planning, and start or stop skipping, after the game has changed."""
        if planning := self._referee.planning:
            self.planner.run(planning, partial(self._planned, planning))
        waited, self._waiting = self._waiting, self._referee.waits_for_computers
        if not self._waiting:
            self.hurry.stop()
        elif self._quick() and not waited:
            self.hurry.start(_QUICK_INTERVAL_MS)

    def toggle_skipping(self) -> None:
        if self.skipping:
            self.hurry.stop()
        else:
            self.hurry.start(_SKIP_INTERVAL_MS)
            self._skip()

    def _planned(self, planning: Planning, entry: Entry | None) -> None:
        self._referee.expect(planning, entry)
        self._wake()

    def _skip(self) -> None:
        self._wake()
        if self.skipping and not self.planner.busy:
            self._referee.skip_ahead()
            self._wake()
