"""A puzzle that is being typed in or looked over, and choosing what to play on it."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from sudoku_table._modes import MODES, mode_for_one, typing_in
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import default_choices
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._rules.solo_actions import CarryOver
from sudoku_table._rules.view import Draft
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.session import Upkeep
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Services


class DraftScreen(TableScreen):
    """It is no game yet, and is not stored. `entries` are a player's numbers that came with it.

    It is for one `game`, or else the players are asked which.
    """

    game_chosen = Signal(object, object, object)
    """The mode, the puzzle, and the opening move if there is one."""

    def __init__(
        self,
        services: Services,
        clock: Clock,
        starters: Grid,
        entries: Grid,
        from_a_list: bool,
        game: Mode[Any] | None,
    ) -> None:
        info = typing_in.INFO
        setup = Setup(info.key, info.rules_version, default_choices(info), Deal(starters))
        super().__init__(services, Referee(typing_in, setup, clock), Upkeep(), from_a_list)
        self._entries, self._game = entries, game

    @property
    def puzzle(self) -> Grid:
        return self.referee.open_view.find(Draft).grid

    def before_leaving(self, leave: Run) -> None:
        if any(self.puzzle) and self.puzzle != self.referee.setup.deal.starters:
            self._step_away()
            lost = tr("What you have typed will be lost.")
            self._confirm(tr("Leave this puzzle?"), lost, tr("Leave"), leave)
        else:
            leave()

    def printable(self) -> Draft:
        return self.referee.open_view.find(Draft)

    def _answer(self, request: Request) -> None:
        if request is Request.PLAY:
            # Enter can follow the last number faster than its verdict does.
            self.session.finish_thinking()
            self._offer_games(self.session.view.find(Draft))
        else:
            super()._answer(request)

    def _offer_games(self, draft: Draft) -> None:
        back, ask = Answer(tr("Back to the grid")), self._dialogs.ask
        modes = sorted(MODES.values(), key=lambda mode: not mode.INFO.alone)
        games = [
            Answer(tr(mode.INFO.title), partial(self.game_chosen.emit, mode, draft.grid, None))
            for mode in modes
            if mode.INFO.takes_puzzle and (draft.unique or not mode.INFO.needs_one_solution)
        ]
        begun = ""
        if any(self._entries):
            carry_on = partial(
                self.game_chosen.emit, mode_for_one(), draft.grid, CarryOver(self._entries)
            )
            games.insert(0, Answer(tr("Carry on alone"), carry_on))
            begun = tr("It came partly solved. Carry on from there, or start afresh in any game.")
        if self._game and draft.playable and draft.unique:
            self.game_chosen.emit(self._game, draft.grid, None)
        elif self._game or not draft.playable:
            ask(tr("Not ready yet"), draft.verdict, [back])
        elif draft.unique:
            ask(tr("Play it how?"), begun, [*games, back], escape=back)
        else:
            text = tr(
                "A number may be missing. "
                "You can still solve it alone, and any valid answer is right."
            )
            ask(tr("It has several solutions"), text, [back, *games])
