"""The screen on which a game is played, and its menu."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout, QWidget

from sudoku_table._rules.actions import Resign, Stop
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import next_game, series_table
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
        self._back = Answer("Back to the game", self._come_back)
        self._paused_for_sheet = False
        self.session = Session(referee, self)
        motion = Motion(self, lambda: file.settings.reduced_motion)
        exits = Exits(self._menu, self._rules, self._leave, self._play_on)
        self.table = Table(
            self.session, motion, sounds, exits, lambda: file.settings.confirm_clicks
        )
        self.canvas = Canvas(self.table, self)
        QStackedLayout(self).addWidget(self.canvas)
        self.setFocusProxy(self.canvas)

    @property
    def at_stake(self) -> str:
        """What leaving now would lose: "game", the name of a series, or nothing."""
        referee, outcome = self.referee, self.session.view.outcome
        table = series_table(referee.mode.INFO, referee.setup, outcome)
        if table and table.played and not table.finished:
            return referee.mode.INFO.series_name
        return "game" if referee.record.entries and not outcome else ""

    def pause(self) -> None:
        """Cover the board, if it is on view and the game is not over."""
        if not (self.session.view.covered or self.session.view.outcome):
            self.session.set_paused(True)

    def before_leaving(self, leave: Run) -> None:
        if self.at_stake:
            self._step_away()
            text = "It is not finished, and will be lost."
            self._confirm(f"Leave this {self.at_stake}?", text, "Leave", leave)
        else:
            leave()

    def _step_away(self) -> None:
        """Pause for a sheet. Coming back undoes this pause, but not one that players asked for."""
        self._paused_for_sheet |= not self.session.view.covered
        self.pause()

    def _come_back(self) -> None:
        if self._paused_for_sheet:
            self._paused_for_sheet = False
            self.session.set_paused(False)

    def _confirm(self, title: str, text: str, verb: str, run: Run) -> None:
        self._sheets.ask(title, text, [self._back, Answer(verb, run)])

    def _menu(self) -> None:
        self._step_away()
        answers = [self._back, Answer("Settings", partial(self._sheets.settings, self._menu))]
        if self.referee.record.entries:
            answers += [Answer("Agree to stop", self._stop), Answer("Resign", self._resign)]
        self._sheets.ask("Menu", "", [*answers, Answer("Home", self._leave)])

    def _rules(self) -> None:
        self._step_away()
        self._sheets.rules(self.referee.mode.INFO.key, self._come_back)

    def _stop(self) -> None:
        title = f"Do you {self.referee.setup.everyone} agree?"
        stop = partial(self.session.act, Stop())
        self._confirm(title, "The game ends as it stands now.", "Stop here", stop)

    def _resign(self) -> None:
        def resign(seat: int) -> None:
            self.session.act(Resign(), seat)
            self._come_back()

        setup, info = self.referee.setup, self.referee.mode.INFO
        answers = [
            Answer(f"{setup.name(seat)} resigns", partial(resign, seat))
            for seat in setup.seats
            if seat not in self.session.view.resigned
        ]
        in_series = series_table(info, setup, None)
        warning = f"Resigning gives up the whole {info.series_name}." if in_series else ""
        self._sheets.ask("Who resigns?", warning, [self._back, *answers])

    def _play_on(self, as_series: bool) -> None:
        if outcome := self.session.view.outcome:
            self._deal(next_game(self.referee.mode.INFO, self.referee.setup, outcome, as_series))
