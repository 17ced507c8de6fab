"""The referee, which runs a game in play. No other part of the rules reads a clock."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, Self

from msgspec.structs import replace

from sudoku_table._rules.actions import (
    TOO_LATE,
    Action,
    Automatic,
    Entry,
    IllegalAction,
)
from sudoku_table._rules.clocks import Clock, GameTime
from sudoku_table._rules.events import Event, Events
from sudoku_table._rules.mode import Mode, State, Thinker
from sudoku_table._rules.record import Record, entered, replayed
from sudoku_table._rules.series import with_series
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.view import Contest, Role, View, Viewer
from sudoku_table._text import tr

_PAUSE = "pause"
_ANIMATION = "animation"
_TIME_TO_CONFIRM_MS = 10_000


Planning = Callable[[], Entry | None]


class Opponents(Protocol):
    """The computer players. Their moves depend only on what they have observed."""

    def observe(self, state: Any, at: int) -> None: ...

    def next_move(self) -> Planning | None: ...


class _Unattended(NamedTuple):
    """The turns taken and numbers revealed since anybody touched a key or the mouse."""

    seat: int | None
    turns: int = 0
    numbers: int = 0


class Referee(Generic[State]):
    """Runs one game: keeps its state, record and time, and enters actions and deadlines.

    `planning`, when set, works out a computer's next move. Any thread may run it, and its result
    goes to `expect`. `left_alone` is true if the game paused because nobody seemed to be there.
    """

    def __init__(self, mode: Mode[State], setup: Setup, clock: Clock) -> None:
        self.mode = mode
        self.setup = setup
        self.state = mode.start(setup)
        self.clock, self._time = clock, GameTime(clock)
        self.entries: list[Entry] = []
        self._news: list[Event] = []
        self._opponents: Opponents | None = None
        self.planning: Planning | None = None
        self._expected: Entry | None = None
        self._cached_view: tuple[State, View] | None = None
        self._unattended: _Unattended | None = None
        self.left_alone = False
        self._confirming = False
        self._overdue: Entry | None = None

    @classmethod
    def resuming(cls, mode: Mode[State], record: Record, time: int, clock: Clock) -> Self:
        """The game of `record` at game time `time`, paused if its board would be on view."""
        referee = cls(mode, record.setup, clock)
        for entry, state, _ in replayed(mode, record):
            referee.state = state
            referee.entries.append(entry)
        if due := mode.deadline(referee.state):
            time = min(time, due.at)
        last = record.entries[-1].at if record.entries else 0
        referee._time = GameTime(clock, max(time, last), _PAUSE)
        referee.set_paused(referee.under_way)
        return referee

    @property
    def record(self) -> Record:
        return Record(self.setup, tuple(self.entries))

    @property
    def open_view(self) -> View:
        """What everybody sees when the game is not paused. It is cached for each state."""
        if self._cached_view is None or self._cached_view[0] is not self.state:
            self._cached_view = self.state, self.mode.view(self.state, Viewer())
        return self._cached_view[1]

    @property
    def under_way(self) -> bool:
        """True if the game has begun and is not over."""
        return not (self.open_view.covered or self.open_view.outcome)

    @property
    def paused(self) -> bool:
        return _PAUSE in self._time.halted_for

    @property
    def waits_for_computers(self) -> bool:
        """True if the game is running and only computers can act."""
        view, setup = self.open_view, self.setup
        if self.paused or not self.under_way or len(setup.people) == len(setup.players):
            return False
        if view.seat is not None:
            return setup.is_computer(view.seat)
        return set(setup.people).isdisjoint(view.find(Contest).callers)

    def seat(self, opponents: Opponents) -> None:
        """Add the computer players, and show them the game so far so that they resume thinking."""
        opponents.observe(self.mode.start(self.setup), 0)
        for entry, state, _ in replayed(self.mode, self.record):
            opponents.observe(state, entry.at)
        self._opponents, self.planning = opponents, opponents.next_move()

    def expect(self, planning: Planning, entry: Entry | None) -> None:
        if planning is self.planning:
            self.planning, self._expected = None, entry

    def skip_ahead(self) -> None:
        """Move game time on to the next thing that a computer or a clock will do."""
        self._finish_planning()
        if (due := self._next_due()) and not self.paused:
            self._time.jump_to(due.at)
            self.catch_up()

    def attend(self) -> None:
        """Note that somebody is at the table. The first call turns on pausing when nobody is."""
        if self.setup.people:
            self._unattended = _Unattended(self.open_view.seat)

    @property
    def waits_under_cover(self) -> bool:
        """True if a turn has waited so long that the board is covered, to stop free thinking."""
        part = self.open_view.part
        return isinstance(part, Contest) and bool(
            part.hand_over and not part.hand_over.left(self.now())
        )

    def now(self) -> int:
        return self._time.now()

    def view(self, seat: int | None = None) -> View:
        viewer = Viewer(seat, self.paused or self.waits_under_cover)
        view = self.open_view if viewer == Viewer() else self.mode.view(self.state, viewer)
        if view.seat is not None and self.setup.is_computer(view.seat):
            buttons = (replace(o, allowed=False) for o in view.offers if o.role is Role.BUTTON)
            view = replace(view, live=False, offers=tuple(buttons))
        return with_series(self.mode.INFO, self.setup, view)

    def slow_work(self) -> Callable[[], Action] | None:
        """The slow work that the mode is waiting for, if any. It is safe to run on any thread."""
        if isinstance(self.mode, Thinker) and not self.paused and self.mode.must_think(self.state):
            return partial(self.mode.think, self.state)
        return None

    def take_events(self) -> Events:
        """The events since the last call."""
        news, self._news = tuple(self._news), []
        return news

    def until_deadline(self) -> int | None:
        """Milliseconds until `catch_up` has work to do; None while no clock runs."""
        due = self._next_due()
        return None if due is None or self._time.halted_for else max(0, due.at - self.now())

    def catch_up(self) -> bool:
        """Enter every deadline that has passed, at its own time. True if there was one."""
        return self._catch_up_to(self.now())

    def submit(self, seat: int | None, action: Action, turn: int | None = None) -> None:
        """Play an action now, or raise `IllegalAction`. `turn` is the turn it was meant for."""
        now = self.now()
        if self._catch_up_to(now):
            now = min(now, self.now())
        if isinstance(action, Automatic):
            raise IllegalAction(tr("That is not a move in this game."))
        if not action.from_a_menu:
            self._check_not_paused()
            if turn is not None and turn != self.view().turn:
                raise IllegalAction(tr(TOO_LATE))
        self._enter(Entry(now, seat, action))
        self._catch_up_to(now)

    def objection(self, seat: int | None, action: Action) -> str:
        """Why `action` would be refused now; empty if it would not. Nothing is played."""
        try:
            self._check_not_paused()
            entered(self.mode, self.setup, self.state, Entry(self.now(), seat, action))
        except IllegalAction as refusal:
            return str(refusal)
        return ""

    def set_paused(self, paused: bool) -> None:
        """Stop the clocks and cover the board, or undo that."""
        self._time.halt(_PAUSE, paused and not self.mode.outcome(self.state))
        if not paused and self._unattended:
            self.left_alone = False
            self.attend()
        self.catch_up()

    def hold_clocks(self, held: bool) -> None:
        """Stop the clocks with the board on view, so that an animation costs nobody time."""
        self._time.halt(_ANIMATION, held)

    def hold_clocks_for(self, length: int) -> None:
        self._time.stand_still(self.now(), length)

    def await_confirmation(self, awaited: bool) -> None:
        """Say whether a move awaits confirmation. If so, the clock waits a little at its end."""
        self._confirming = awaited
        if not awaited and self._overdue and self._overdue == self._next_due():
            self._time.jump_to(self._overdue.at)
            self.catch_up()

    def _check_not_paused(self) -> None:
        if self.paused:
            raise IllegalAction(tr("Paused."))

    def _next_due(self) -> Entry | None:
        return self._expected or self.mode.deadline(self.state)

    def _finish_planning(self) -> None:
        if planning := self.planning:
            self.expect(planning, planning())

    def _catch_up_to(self, now: int) -> bool:
        entries = len(self.entries)
        while (due := self._next_due()) and due.at <= now:
            if self.planning:
                # A computer must not lose on time because this machine was slow.
                self._finish_planning()
            elif self._confirming and due != self._overdue:
                self._overdue = due
                self._time.stand_still(due.at - 1, _TIME_TO_CONFIRM_MS)
                return True
            elif self._would_reveal_too_much(due):
                return self._pause_at(due.at - 1)
            else:
                self._enter(due)
                if self._two_rounds_unattended():
                    return self._pause_at(due.at)
        return len(self.entries) > entries

    def _would_reveal_too_much(self, due: Entry) -> bool:
        reveals = isinstance(due.action, Automatic) and due.action.reveals
        return reveals and bool(self._unattended and self._unattended.numbers)

    def _two_rounds_unattended(self) -> bool:
        """True if two whole rounds have passed with no input, and a clock is running.

        The turn of the last input does not count, since hard thinking looks like absence.
        """
        turns = self._unattended.turns if self._unattended else 0
        return turns > 2 * len(self.setup.players) and self.until_deadline() is not None

    def _pause_at(self, time: int) -> bool:
        self._time, self.left_alone = GameTime(self.clock, time, _PAUSE), True
        return True

    def _enter(self, entry: Entry) -> None:
        self.state, events = entered(self.mode, self.setup, self.state, entry)
        if self._overdue:
            self._time.jump_to(entry.at)
        self._confirming, self._overdue = False, None
        self.entries.append(entry)
        self._news += events
        if since := self._unattended:
            seat = self.open_view.seat
            revealed = isinstance(entry.action, Automatic) and entry.action.reveals
            self._unattended = _Unattended(
                seat, since.turns + (seat != since.seat), since.numbers + revealed
            )
        if self._opponents:
            self._opponents.observe(self.state, entry.at)
            self.planning, self._expected = self._opponents.next_move(), None
        if self.mode.outcome(self.state):
            self._time.halt(_PAUSE, False)
