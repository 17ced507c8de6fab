"""The screen on which a game is played, and its menu."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout, QWidget

from sudoku_table._rules.actions import Resign, Stop
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import next_game
from sudoku_table._rules.setup import Choices
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.screens.sheets import Answer, Run, Sheets
from sudoku_table._ui.sounds import Sounds
from sudoku_table._ui.table.canvas import Canvas
from sudoku_table._ui.table.controls import Exits
from sudoku_table._ui.table.motion import Motion
from sudoku_table._ui.table.session import Session
from sudoku_table._ui.table.table import Table


class GameScreen(QWidget):
    def __init__(
        self,
        referee: Referee[Any],
        file: SettingsFile,
        sounds: Sounds,
        sheets: Sheets,
        deal: Callable[[Choices], None],
        go_home: Callable[[], None],
    ) -> None:
        super().__init__()
        self.referee, self._sheets, self._deal = referee, sheets, deal
        self._leave = partial(self.before_leaving, go_home)
        self.session = Session(referee, self)
        motion = Motion(self, lambda: file.settings.reduced_motion)
        exits = Exits(self._menu, self._rules, self._leave, self._play_on)
        self.table = Table(self.session, motion, sounds, exits)
        self.canvas = Canvas(self.table, self)
        QStackedLayout(self).addWidget(self.canvas)
        self.setFocusProxy(self.canvas)

    @property
    def under_way(self) -> bool:
        return bool(self.referee.record.entries) and not self.session.view.outcome

    def pause(self) -> None:
        """Cover the board, if it is on view and there is anything to lose."""
        if not (self.session.view.covered or self.session.view.outcome):
            self.session.set_paused(True)

    def before_leaving(self, leave: Run) -> None:
        if self.under_way:
            self.pause()
            self._confirm(
                "Leave this game?", "It is not finished, and will be lost.", "Leave", leave
            )
        else:
            leave()

    def _confirm(self, title: str, text: str, verb: str, run: Run) -> None:
        self._sheets.ask(title, text, [Answer("Back to the game"), Answer(verb, run)])

    def _menu(self) -> None:
        self.pause()
        answers = [Answer("Back to the game"), Answer("Settings", self._sheets.settings)]
        if self.under_way:
            answers += [Answer("Agree to stop", self._stop), Answer("Resign", self._resign)]
        self._sheets.ask("Menu", "", [*answers, Answer("Home", self._leave)])

    def _rules(self) -> None:
        self.pause()
        self._sheets.rules(self.referee.mode.INFO.key)

    def _stop(self) -> None:
        stop = partial(self.session.act, Stop())
        self._confirm("Do you all agree?", "The game ends as it stands now.", "Stop here", stop)

    def _resign(self) -> None:
        setup = self.referee.setup
        answers = [
            Answer(f"{setup.name(seat)} resigns", partial(self.session.act, Resign(), seat))
            for seat in setup.seats
        ]
        self._sheets.ask("Who resigns?", "", [Answer("Nobody: back to the game"), *answers])

    def _play_on(self, as_series: bool) -> None:
        if outcome := self.session.view.outcome:
            self._deal(next_game(self.referee.mode.INFO, self.referee.setup, outcome, as_series))
