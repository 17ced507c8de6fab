"""A puzzle that is being typed in or looked over, and choosing what to play on it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from sudoku_table._modes import MODES
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.view import Draft
from sudoku_table._sudoku.grid import Grid
from sudoku_table._text import tr
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.input.controls import Exits
from sudoku_table._ui.widgets.dialogs import Answer, Dialogs, Run

if TYPE_CHECKING:
    from sudoku_table._ui.app.window import Window


class DraftScreen(TableScreen):
    """It is no game yet, and is not stored. `safe` is the grid that can be left with no loss."""

    def __init__(
        self,
        window: "Window",
        referee: Referee[Any],
        play: Callable[[Draft], None],
        safe: Grid,
        to_the_list: Run | None,
    ) -> None:
        self._play, self._safe, self._to_the_list = play, safe, to_the_list
        super().__init__(window, referee, keep=lambda: None)

    @property
    def puzzle(self) -> Grid:
        return tuple(square.digit for square in self.referee.open_view.squares)

    def before_leaving(self, leave: Run) -> None:
        if any(self.puzzle) and self.puzzle != self._safe:
            self.step_away()
            lost = tr("What you have typed will be lost.")
            self._confirm(tr("Leave this puzzle?"), lost, tr("Leave"), leave)
        else:
            leave()

    def _exits(self) -> Exits:
        back = partial(self.before_leaving, self._to_the_list) if self._to_the_list else None
        return super()._exits()._replace(play_draft=self._play, to_the_list=back)


def offer_games(
    dialogs: Dialogs, draft: Draft, play: Callable[[Mode[Any]], None], carry_on: Run | None
) -> None:
    """`carry_on` is for a puzzle that came with a player's own numbers."""
    back = Answer(tr("Back to the grid"))
    if not draft.playable:
        dialogs.ask(tr("Not ready yet"), draft.verdict, [back])
        return
    games = [
        Answer(tr(mode.INFO.title), partial(play, mode))
        for mode in sorted(MODES.values(), key=lambda mode: not mode.INFO.alone)
        if mode.INFO.takes_puzzle and (draft.unique or not mode.INFO.needs_one_solution)
    ]
    games[:0] = [Answer(tr("Carry on alone"), carry_on)] if carry_on else []
    if draft.unique:
        begun = tr("It came partly solved. Carry on from there, or start afresh in any game.")
        dialogs.ask(tr("Play it how?"), begun if carry_on else "", [*games, back], escape=back)
    else:
        text = tr(
            "A number may be missing. You can still solve it alone, and any valid answer is right."
        )
        dialogs.ask(tr("It has several solutions"), text, [back, *games])
