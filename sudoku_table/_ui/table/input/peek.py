"""Showing the mover a secret, after asking the others to look away."""

from PySide6.QtCore import QDeadlineTimer, QTimer

from sudoku_table._rules.view import Contest
from sudoku_table._text import listed, plural, tr
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.signs import Banner
from sudoku_table._ui.table.stage import Stage

_TIME_TO_LOOK_AWAY = 1000
_LONGEST_CLICK = 400


class Peek:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.banner = Banner(stage.scene, "")
        self.banner.hide()
        self._in_the_open = True
        self._let_go: tuple[int, int] | None = None
        self._a_click = QDeadlineTimer(0)
        self.wait = QTimer(stage.session, singleShot=True)
        self.wait.timeout.connect(self._reveal)

    @property
    def _contest(self) -> Contest:
        return self._stage.view.find(Contest)

    @property
    def command(self) -> Command:
        stage = self._stage
        if self._contest.open_to is not None:
            return Command(tr("My grid"), Key.Key_C, self._turn_over, lit=self._in_the_open)
        dim = self._contest.peeker is None
        if stage.settings.peek_toggles:
            run = self.hide if stage.input.peeking else self.begin
            return Command(tr("Peek"), Key.Key_C, run, lit=stage.input.peeking, dim=dim)
        return Command(
            tr("Peek"), Key.Key_C, self.begin, self.end, lit=stage.input.peeking, dim=dim
        )

    @property
    def prompt(self) -> str:
        view = self._contest
        if not self._stage.input.peeking:
            return ""
        return f"{self._look_away()} {view.secret.legend if view.secret else ''}".strip()

    def begin(self, wait: int = _TIME_TO_LOOK_AWAY) -> None:
        stage = self._stage
        if self._contest.peeker is None:
            stage.refuse(self._contest.peek_rule)
        elif not stage.input.peeking:
            stage.input.set_peeking(True)
            warning = self._look_away()
            self._a_click = QDeadlineTimer(0 if warning else _LONGEST_CLICK)
            if wait and warning:
                self.banner.hang_over(stage.layout.board)
                self.banner.announce(warning.removesuffix("."))
                self.wait.start(wait)
            self.keep_showing()
            stage.clear_notice()

    def end(self) -> None:
        if self._stage.input.peeking:
            if self.wait.isActive() and not self._stage.settings.peek_toggles:
                self._stage.say(tr("Keep holding Peek: the numbers show after a second."))
            elif not (self._a_click.hasExpired() or self._stage.settings.peek_toggles):
                self._stage.say(tr("Keep holding Peek: the numbers show only while you do."))
            self.hide()

    def key_released(self, time: int) -> None:
        wait = max(1, self.wait.remainingTime()) if self.wait.isActive() else 0
        # An event that some program has made up has no time.
        let_go = (time, wait) if self._stage.input.peeking and time else None
        self.end()
        self._let_go = let_go

    def is_still_held(self, time: int) -> bool:
        """Go on if a press came with the release. So X11 repeats a key, and Qt can miss that."""
        let_go, self._let_go = self._let_go, None
        if let_go is None or let_go[0] != time:
            return False
        self.begin(let_go[1])
        return True

    def hide(self) -> None:
        self.wait.stop()
        self._let_go = None
        self.banner.announce("")
        self._stage.session.look_as(self._contest.open_to if self._in_the_open else None)
        self._stage.input.set_peeking(False)

    def keep_showing(self) -> None:
        """After a move: go on with the peek if it is still allowed."""
        if self._contest.peeker is None or not self._stage.input.peeking:
            self.hide()
        elif not self.wait.isActive():
            self._stage.session.look_as(self._contest.peeker)

    def _reveal(self) -> None:
        self.banner.announce("")
        self._stage.session.wake()
        self.keep_showing()
        self._stage.refresh()

    def _turn_over(self) -> None:
        self._in_the_open = not self._in_the_open
        self.hide()

    def _look_away(self) -> str:
        """Empty where there are only computers to hide from."""
        setup, peeker = self._stage.setup, self._contest.peeker
        others = [setup.name(seat) for seat in setup.people if seat != peeker]
        return (
            plural("{names}, please look away.", "", len(others), names=listed(others))
            if others
            else ""
        )
