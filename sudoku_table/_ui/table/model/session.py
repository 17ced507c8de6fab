"""Connects the referee to Qt."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from sudoku_table._rules.actions import (
    Action,
    Agreed,
    Automatic,
    Begin,
    IllegalAction,
    Place,
    Stop,
    TakeBack,
    Undo,
)
from sudoku_table._rules.clocks import TIME_OUT_GRACE_MS
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.solo_actions import HandTo, Redo
from sudoku_table._text import tr
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.table.model.computer_turns import ComputerTurns

TICK = 125  # Milliseconds.
_IDLE_WAKE_MS = 500
_QUICK_RESULT_SECONDS = 0.015
IGNORE_INPUT_MS = 1500
"""Input is ignored for this many milliseconds after a person's turn ends."""
_DELIBERATE_TURN_CHANGES = (TakeBack, Undo, Redo, HandTo)
"""These change the turn on purpose, so input after them is not ignored."""


class Upkeep(NamedTuple):
    """The callbacks that a session needs from the application.

    `keep` saves the game. `has_slept` is True if the machine was suspended since the last call.
    `rivalry` describes these players' record against each other.
    """

    keep: Callable[[], object] = lambda: None
    has_slept: Callable[[], bool] = lambda: False
    rivalry: Callable[[], str] = str


class Session(QObject):
    """A running game. It submits actions, wakes the referee on a timer, and signals changes."""

    changed = Signal(object)
    refused = Signal(str)
    dropped = Signal(str)
    ticked = Signal(int)

    def __init__(
        self,
        referee: Referee[Any],
        upkeep: Upkeep,
        parent: QObject,
        quick_computer: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self.referee, self.upkeep = referee, upkeep
        referee.attend()
        self.view = referee.view()
        self.computers = ComputerTurns(referee, self, self.wake, quick_computer)
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self.wake)
        self._slow_task = BackgroundTask(self)
        self._entries_published = self.hands_off_until = self.turns_seen = 0
        self._publish()

    @property
    def too_soon(self) -> bool:
        return self.referee.clock() < self.hands_off_until and not self.referee.paused

    def act(self, action: Action, seat: int | None = None) -> bool:
        """Play for `seat`, or else for the player shown as up. True if it was accepted."""
        self._pause_if_slept()
        self.referee.attend()
        # Catch up first, so that input is also ignored just after a turn has timed out.
        self.referee.catch_up()
        turn = self.view.turn
        self._publish_any_news()
        if seat is None and self._is_a_move(action) and self.drops_input():
            return False
        try:
            self.referee.submit(self._actor(action, seat), action, turn)
        except IllegalAction as refusal:
            self._publish_any_news()
            self.refused.emit(str(refusal))
            return False
        self._publish()
        return True

    def explain(self, action: Action) -> bool:
        """Say why `action` would be refused, without playing it. True if it would be."""
        if self.drops_input():
            return True
        try:
            reason = self.referee.objection(self._actor(action, None), action)
        except IllegalAction as refusal:
            reason = str(refusal)
        if reason:
            self.refused.emit(reason)
        return bool(reason)

    def drops_input(self) -> bool:
        """True if a turn ended too recently to accept input. The player is told so."""
        if self.too_soon:
            self.dropped.emit(tr("Too soon after the last turn. Press again."))
        return self.too_soon

    def await_confirmation(self, awaited: bool) -> None:
        self.referee.await_confirmation(awaited)
        self._publish_any_news()

    def look_as(self, seat: int | None) -> None:
        self.view = self.referee.view(seat)

    def set_paused(self, paused: bool) -> None:
        self.upkeep.has_slept()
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
        self._publish_any_news()
        self.upkeep.keep()
        self.ticked.emit(self.referee.now())
        self._set_alarm()

    def finish_thinking(self) -> None:
        self._slow_task.finish(None)

    def _is_a_move(self, action: Action) -> bool:
        """True if the action must not be credited to the next player by accident.

        When solving together, only placing a number belongs to one player.
        """
        if self.referee.mode.INFO.contest:
            return not isinstance(action, TakeBack | Stop)
        return isinstance(action, Place)

    def _actor(self, action: Action, seat: int | None) -> int | None:
        """The seat to act for. Input acts for a computer only to start or stop the game."""
        setup, actor = self.referee.setup, self.view.seat if seat is None else seat
        if actor is None or not setup.is_computer(actor) or isinstance(action, Agreed):
            return actor
        if isinstance(action, Begin) and not self.referee.under_way:
            return actor
        if seat is None and setup.people:
            return setup.people[0]
        raise IllegalAction(tr("{name} plays for itself.", name=setup.name(actor)))

    def _publish_any_news(self) -> None:
        referee = self.referee
        covering = (referee.paused or referee.waits_under_cover) and not self.view.covered
        if covering or len(referee.entries) > self._entries_published:
            self._publish()

    def _update_hands_off(self, before: int | None) -> None:
        """Start or cancel the period of ignored input after the turn has left `before`."""
        referee = self.referee
        people, last = referee.setup.people, referee.entries[-1:]
        self.turns_seen += self.view.seat != before
        to_a_person = self.view.seat != before and self.view.seat in (None, *people)
        if last and (
            isinstance(last[0].action, _DELIBERATE_TURN_CHANGES)
            or (before is None and self.view.live)
        ):
            self.hands_off_until = 0
        elif last and before in people and to_a_person:
            left = last[0].at + IGNORE_INPUT_MS - referee.now()
            self.hands_off_until = referee.clock() + left
            # No clock runs while its owner's input is being ignored.
            if self.view.live and left > 0:
                waits = TIME_OUT_GRACE_MS if isinstance(last[0].action, Automatic) else 0
                referee.hold_clocks_for(max(0, IGNORE_INPUT_MS - waits))

    def _pause_if_slept(self) -> None:
        if self.upkeep.has_slept():
            self.pause()

    def _slow_work_done(self, action: Action) -> None:
        self.referee.submit(self.view.seat, action)
        self._publish()

    def _publish(self) -> None:
        self._slow_task.abandon()
        if work := self.referee.slow_work():
            self._slow_task.run(work, self._slow_work_done)
            # Most answers come at once, and are published with no flash of "please wait".
            self._slow_task.finish(_QUICK_RESULT_SECONDS)
            if not self._slow_task.busy:
                return
        before, self.view = self.view.seat, self.referee.view()
        self._update_hands_off(before)
        # Nothing is shown until it has been stored.
        self.upkeep.keep()
        self._entries_published = len(self.referee.entries)
        self.computers.follow()
        self.changed.emit(self.referee.take_events())
        self._set_alarm()

    def _set_alarm(self) -> None:
        delay = self.referee.until_deadline()
        if delay is not None:
            self._alarm.start(min(delay, TICK))
        elif self.view.covered or self.view.outcome:
            self._alarm.stop()
        else:
            # Even with no deadline, wake to save the game time and to detect a suspend.
            self._alarm.start(_IDLE_WAKE_MS)
