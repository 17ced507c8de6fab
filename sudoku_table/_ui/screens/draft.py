"""The screen for typing in or checking a puzzle, and then choosing what to play on it."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any

from PySide6.QtCore import QTimer, Signal

from sudoku_table._modes import MODES, mode_for_one, typing_in
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.drafts import TakeIn, Transcript
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import default_choices
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.setup import Deal, Setup
from sudoku_table._rules.solo_actions import CarryOver
from sudoku_table._rules.view import Draft
from sudoku_table._storage.drafts import StoredDraft
from sudoku_table._sudoku.grid import SIDES, Grid, geometry_for
from sudoku_table._text import sentences, tr
from sudoku_table._ui.requests import Request
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.session import Upkeep
from sudoku_table._ui.widgets.dialogs import Answer, Run
from sudoku_table._ui.widgets.screen import Services


class DraftScreen(TableScreen):
    """The table with a draft puzzle on it.

    The puzzle is for the mode `game`. If that is None, the players are asked which. `keep` saves
    the draft and the cursor, and returns whether it succeeded.
    """

    game_chosen = Signal(object, object, object)
    """The mode, the puzzle, and the opening move if there is one."""
    size_chosen = Signal(object)

    def __init__(
        self,
        services: Services,
        clock: Clock,
        draft: StoredDraft,
        keep: Callable[[Transcript, int], bool],
        from_a_list: bool,
        game: Mode[Any] | None,
    ) -> None:
        info, transcript = typing_in.INFO, draft.transcript
        setup = Setup(
            info.key, default_choices(info), Deal(transcript.starters, transcript.geometry.blank)
        )
        referee = Referee(typing_in, setup, clock)
        referee.submit(0, TakeIn(transcript))
        super().__init__(services, referee, Upkeep(), from_a_list)
        self._keep, self._game = keep, game
        self._last_stored, self._is_saved = transcript, True
        if not transcript.doubtful:
            self.model.focus.move_to(draft.cursor)
        # Save a photo's draft now, as the photo may be lost. Text or a list is easily reopened.
        if transcript.picture and not from_a_list:
            self._store()

    @property
    def puzzle(self) -> Grid:
        return self._draft.grid

    def before_leaving(self, leave: Run) -> None:
        if not (self._is_saved or self._store()):
            self._pause_for_dialog()
            lost = tr("It could not be saved, so what you have typed will be lost.")
            self._confirm(tr("Leave this puzzle?"), lost, tr("Leave"), leave)
        else:
            leave()

    def leave(self) -> None:
        super().leave()
        self._store_any_change()

    def printable(self) -> Draft:
        return self._draft

    @property
    def _draft(self) -> Draft:
        return self.referee.open_view.find(Draft)

    def _game_changed(self) -> None:
        # Deferred, because the cursor moves only after the number has been entered.
        QTimer.singleShot(0, self, self._store_any_change)

    def _store_any_change(self) -> None:
        if self._draft.transcript != self._last_stored:
            self._store()

    def _store(self) -> bool:
        self._last_stored = self._draft.transcript
        self._is_saved = self._keep(self._last_stored, self.model.cursor)
        return self._is_saved

    def _answer(self, request: Request) -> None:
        if request in (Request.PLAY, Request.PLAY_AT_ONCE):
            self._offer_games(self._draft, request is Request.PLAY_AT_ONCE)
        elif request is Request.OTHER_SIZE:
            sizes = [
                Answer(str(g), partial(self.size_chosen.emit, g)) for g in map(geometry_for, SIDES)
            ]
            self._dialogs.ask(tr("Which board is it?"), "", [*sizes, self._back], self._back)
        else:
            super()._answer(request)

    def _game_entries(self) -> list[Answer]:
        commands = (Command.SLIDE, Command.GAMES, Command.LIST)
        return [*chain(*map(self._entry, commands)), *super()._game_entries()]

    def _offer_games(self, draft: Draft, at_once: bool) -> None:
        if self._game and not draft.unique:
            self.model.say(sentences(tr("It is not ready yet."), draft.verdict))
            return
        back, ask = self._back, self._dialogs.ask
        modes = sorted(MODES.values(), key=lambda mode: not mode.INFO.alone)
        games = [
            Answer(tr(mode.INFO.title), partial(self.game_chosen.emit, mode, draft.grid, None))
            for mode in modes
            if mode.INFO.takes_puzzle and (draft.unique or not mode.INFO.needs_one_solution)
        ]
        entries, notes, begun = draft.transcript.entries, draft.transcript.notes, ""
        opening_move = CarryOver(entries, notes) if notes or any(entries) else None
        alone = partial(self.game_chosen.emit, mode_for_one(), draft.grid, opening_move)
        if opening_move:
            games.insert(0, Answer(tr("Continue alone"), alone))
            begun = tr("It came partly solved. Continue from there, or start afresh in any game.")
        if not draft.unique:
            text = sentences(
                draft.verdict, tr("You can still solve it alone, and any valid answer is right.")
            )
            ask(tr("It has several solutions"), text, [back, *games])
        elif self._game and (at_once or not draft.transcript.picture):
            self.game_chosen.emit(self._game, draft.grid, None)
        elif at_once:
            alone()
        else:
            ask(tr("Play it how?"), begun, [*games, back], escape=back)
