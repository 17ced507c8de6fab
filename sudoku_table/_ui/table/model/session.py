"""The referee, as the table meets it: a Qt timer wakes it, and signals carry its news."""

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
from sudoku_table._rules.clocks import AFTER_A_TIME_OUT
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.solo_actions import HandTo, Redo
from sudoku_table._text import tr
from sudoku_table._ui.system.background import BackgroundTask
from sudoku_table._ui.table.model.computer_turns import ComputerTurns

TICK = 125
_PULSE = 500
_GLANCE = 0.015
HANDS_OFF = 1500
"""Input is ignored for this long after a person's turn ends."""
_ASKED_FOR = (TakeBack, Undo, Redo, HandTo)
"""After these the turn is where somebody has put it on purpose."""


class Upkeep(NamedTuple):
    """`keep` stores the game as it stands. `rivalry` says how these players stand.

    `has_slept` is True if the machine was suspended since the last call.
    """

    keep: Callable[[], object] = lambda: None
    has_slept: Callable[[], bool] = lambda: False
    rivalry: Callable[[], str] = str


class Session(QObject):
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
        self._thinker = BackgroundTask(self)
        self._told = self.hands_off_until = self.turns_seen = 0
        self._publish()

    @property
    def too_soon(self) -> bool:
        return self.referee.clock() < self.hands_off_until and not self.referee.paused

    def act(self, action: Action, seat: int | None = None) -> bool:
        """Play for `seat`, or else for whoever the screen shows as up. True if it was legal."""
        self._pause_if_slept()
        self.referee.attend()
        # A turn that has just run out is as recent as one that was ended.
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
        """True, with a word why, if it is too soon after a turn to be the next person's."""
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
        self._thinker.finish(None)

    def _is_a_move(self, action: Action) -> bool:
        """True if it would be wrong in the next player's name. Solvers share all but numbers."""
        if self.referee.mode.INFO.contest:
            return not isinstance(action, TakeBack | Stop)
        return isinstance(action, Place)

    def _actor(self, action: Action, seat: int | None) -> int | None:
        """Input never plays for a computer, except to start the game or to stop it."""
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
        if covering or len(referee.entries) > self._told:
            self._publish()

    def _mind_the_hand_over(self, before: int | None) -> None:
        referee = self.referee
        people, last = referee.setup.people, referee.entries[-1:]
        self.turns_seen += self.view.seat != before
        to_a_person = self.view.seat != before and self.view.seat in (None, *people)
        if last and (isinstance(last[0].action, _ASKED_FOR) or (before is None and self.view.live)):
            self.hands_off_until = 0
        elif last and before in people and to_a_person:
            left = last[0].at + HANDS_OFF - referee.now()
            self.hands_off_until = referee.clock() + left
            # No clock runs while its owner's input is being ignored.
            if self.view.live and left > 0:
                waits = AFTER_A_TIME_OUT if isinstance(last[0].action, Automatic) else 0
                referee.hold_clocks_for(max(0, HANDS_OFF - waits))

    def _pause_if_slept(self) -> None:
        if self.upkeep.has_slept():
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
        before, self.view = self.view.seat, self.referee.view()
        self._mind_the_hand_over(before)
        # Nothing is shown until it has been stored.
        self.upkeep.keep()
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
