"""Showing the mover a secret, after asking the others to look away."""

from PySide6.QtCore import QTimer

from sudoku_table._text import listed, plural, tr
from sudoku_table._ui.table.items.commands import Command, Key
from sudoku_table._ui.table.items.signs import Banner
from sudoku_table._ui.table.stage import Stage

_TIME_TO_LOOK_AWAY = 1000


class Peek:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.banner = stage.scene.put(Banner(""))
        self.banner.hide()
        self._in_the_open = True
        self._let_go: tuple[int, int] | None = None
        self.wait = QTimer(stage.session, singleShot=True)
        self.wait.timeout.connect(self._reveal)

    @property
    def command(self) -> Command:
        stage = self._stage
        if stage.view.open_to is not None:
            return Command(tr("My grid"), Key.Key_C, self._turn_over, lit=self._in_the_open)
        dim = stage.view.peeker is None
        if stage.settings.peek_toggles:
            run = self._stop if stage.peeking else self.begin
            return Command(tr("Peek"), Key.Key_C, run, lit=stage.peeking, dim=dim)
        return Command(tr("Peek"), Key.Key_C, self.begin, self.end, lit=stage.peeking, dim=dim)

    @property
    def prompt(self) -> str:
        view = self._stage.view
        if not self._stage.peeking:
            return ""
        return f"{self._look_away()} {view.secret.legend if view.secret else ''}".strip()

    def begin(self, wait: int = _TIME_TO_LOOK_AWAY) -> None:
        stage = self._stage
        if stage.view.peeker is None:
            stage.refuse(stage.view.peek_rule)
        elif not stage.peeking:
            stage.peeking, stage.notice = True, None
            if wait and (warning := self._look_away()):
                self.banner.announce(warning.removesuffix("."))
                self.wait.start(wait)
            self.keep_showing()
            stage.refresh()

    def end(self) -> None:
        if self._stage.peeking:
            if self.wait.isActive() and not self._stage.settings.peek_toggles:
                self._stage.say(tr("Keep holding Peek: the numbers show after a second."))
            self._stop()

    def key_released(self, time: int) -> None:
        wait = max(1, self.wait.remainingTime()) if self.wait.isActive() else 0
        # An event that some program has made up has no time.
        let_go = (time, wait) if self._stage.peeking and time else None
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
        self._stage.peeking, self._let_go = False, None
        self.banner.announce("")
        self._stage.session.look_as(self._stage.view.open_to if self._in_the_open else None)

    def keep_showing(self) -> None:
        """After a move: go on with the peek if it is still allowed."""
        if self._stage.view.peeker is None or not self._stage.peeking:
            self.hide()
        elif not self.wait.isActive():
            self._stage.session.look_as(self._stage.view.peeker)

    def _reveal(self) -> None:
        self.banner.announce("")
        self._stage.session.wake()
        self.keep_showing()
        self._stage.refresh()

    def _stop(self) -> None:
        self.hide()
        self._stage.refresh()

    def _turn_over(self) -> None:
        self._in_the_open = not self._in_the_open
        self._stop()

    def _look_away(self) -> str:
        """Empty where there are only computers to hide from."""
        setup, peeker = self._stage.setup, self._stage.view.peeker
        others = [setup.name(seat) for seat in setup.people if seat != peeker]
        return (
            plural("{names}, please look away.", "", len(others), names=listed(others))
            if others
            else ""
        )
