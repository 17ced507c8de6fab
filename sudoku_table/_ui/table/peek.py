"""Showing the mover a secret, after asking the others to look away."""

from PySide6.QtCore import QTimer

from sudoku_table._rules.wording import listed
from sudoku_table._ui.table.commands import Command, Key
from sudoku_table._ui.table.signs import Banner
from sudoku_table._ui.table.stage import Stage

_TIME_TO_LOOK_AWAY = 1000


class Peek:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.banner = stage.scene.put(Banner(""))
        self.banner.hide()
        self.wait = QTimer(stage.session, singleShot=True, interval=_TIME_TO_LOOK_AWAY)
        self.wait.timeout.connect(self._reveal)

    @property
    def command(self) -> Command:
        stage = self._stage
        dim = stage.view.peeker is None
        return Command("Peek", Key.Key_C, self.begin, self.end, lit=stage.peeking, dim=dim)

    @property
    def prompt(self) -> str:
        view = self._stage.view
        if not self._stage.peeking:
            return ""
        return f"{self._others()}, please look away. {view.secret.legend if view.secret else ''}"

    def begin(self) -> None:
        stage = self._stage
        if stage.view.peeker is None:
            stage.refuse(stage.view.peek_rule)
        elif not stage.peeking:
            stage.peeking, stage.notice = True, None
            self.banner.announce(f"{self._others()}, please look away")
            self.wait.start()
            stage.refresh()

    def end(self) -> None:
        if self._stage.peeking:
            if self.wait.isActive():
                self._stage.say("Keep holding Peek: the numbers show after a second.")
            self.hide()
            self._stage.refresh()

    def hide(self) -> None:
        self.wait.stop()
        self._stage.peeking = False
        self.banner.announce("")
        self._stage.session.look_as(None)

    def keep_showing(self) -> None:
        """After a move: go on with the peek if it is still allowed."""
        if self._stage.view.peeker is None:
            self.hide()
        elif self._stage.peeking and not self.wait.isActive():
            self._stage.session.look_as(self._stage.view.peeker)

    def _reveal(self) -> None:
        self.banner.announce("")
        self._stage.session.wake()
        self.keep_showing()
        self._stage.refresh()

    def _others(self) -> str:
        setup, peeker = self._stage.session.referee.setup, self._stage.view.peeker
        return listed(setup.name(seat) for seat in setup.seats if seat != peeker)
