"""The referee, as the table meets it: a Qt timer wakes it, and signals carry its news."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sudoku_table._rules.actions import Action, Begin, IllegalAction, Stop
from sudoku_table._rules.referee import Referee
from sudoku_table._text import tr
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.table.computer_turns import ComputerTurns

TICK = 125
_PULSE = 500
_GLANCE = 0.015


class Upkeep(NamedTuple):
    """`keep` stores the game as it stands. `has_slept` is of the computer, since last asked."""

    keep: Callable[[], object] = lambda: None
    has_slept: Callable[[], bool] = lambda: False


class Session(QObject):
    changed = Signal(object)
    refused = Signal(str)
    ticked = Signal(int)

    def __init__(self, referee: Referee[Any], upkeep: Upkeep, parent: QObject) -> None:
        super().__init__(parent)
        self.referee, self._upkeep = referee, upkeep
        self.view = referee.view()
        self.computers = ComputerTurns(referee, self, self.wake)
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.wake)
        self._thinker = BackgroundTask(self)
        self._told = 0
        self._publish()

    def act(self, action: Action, seat: int | None = None) -> bool:
        """Play for `seat`, or else for whoever the screen shows as up. True if it was legal."""
        self._pause_if_slept()
        try:
            self.referee.submit(self._actor(action, seat), action, self.view.turn)
        except IllegalAction as refusal:
            if len(self.referee.entries) > self._told:
                self._publish()
            self.refused.emit(str(refusal))
            return False
        self._publish()
        return True

    def explain(self, action: Action) -> bool:
        """Say why `action` would be refused, without playing it. True if it would be."""
        try:
            reason = self.referee.objection(self._actor(action, None), action)
        except IllegalAction as refusal:
            reason = str(refusal)
        if reason:
            self.refused.emit(reason)
        return bool(reason)

    def look_as(self, seat: int | None) -> None:
        self.view = self.referee.view(seat)

    def set_paused(self, paused: bool) -> None:
        self._upkeep.has_slept()
        self.referee.set_paused(paused)
        self._publish()

    def pause(self) -> None:
        """Cover the board, if it is on view and the game is not over."""
        if not (self.view.covered or self.view.outcome):
            self.set_paused(True)

    def hold_clocks(self, held: bool) -> None:
        self.referee.hold_clocks(held)
        self._set_alarm()

    def wake(self) -> None:
        self._pause_if_slept()
        self.referee.catch_up()
        if len(self.referee.entries) > self._told:
            self._publish()
        self._upkeep.keep()
        self.ticked.emit(self.referee.now())
        self._set_alarm()

    def close(self) -> None:
        """Its timers and tasks must not touch the game again, even before it is deleted."""
        for timer in self.findChildren(QTimer):
            timer.stop()
        for task in self.findChildren(BackgroundTask):
            task.abandon()
        self.deleteLater()

    def finish_thinking(self) -> None:
        self._thinker.finish(None)

    def _actor(self, action: Action, seat: int | None) -> int | None:
        """Input never plays for a computer, except to start the game or to stop it."""
        setup, actor = self.referee.setup, self.view.seat if seat is None else seat
        if actor is None or not setup.is_computer(actor) or isinstance(action, Stop):
            return actor
        if isinstance(action, Begin) and not self.referee.under_way:
            return actor
        if seat is None and setup.people:
            return setup.people[0]
        raise IllegalAction(tr("{name} plays for itself.", name=setup.name(actor)))

    def _pause_if_slept(self) -> None:
        if self._upkeep.has_slept():
            self.pause()

    def _thought_of(self, action: Action) -> None:
        self.referee.submit(self.view.seat, action)
        self._publish()

    def _publish(self) -> None:
        self._thinker.abandon()
        if work := self.referee.slow_work():
            self._thinker.run(work, self._thought_of)
            # Most answers come at once, and are published with no flash of "please wait".
            self._thinker.finish(_GLANCE)
            if not self._thinker.busy:
                return
        self.view = self.referee.view()
        # Nothing is shown until it has been stored.
        self._upkeep.keep()
        self._told = len(self.referee.entries)
        self.computers.follow()
        self.changed.emit(self.referee.take_news())
        self._set_alarm()

    def _set_alarm(self) -> None:
        delay = self.referee.until_deadline()
        if delay is not None:
            self._alarm.start(min(delay, TICK))
        elif self.view.covered or self.view.outcome:
            self._alarm.stop()
        else:
            # With no deadline, game time must still be stored, and sleep told from thought.
            self._alarm.start(_PULSE)
