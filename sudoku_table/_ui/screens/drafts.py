"""Choosing what to play on a puzzle that has been typed in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sudoku_table._modes import MODES
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.view import Draft
from sudoku_table._text import tr
from sudoku_table._ui.screens.sheets import Answer, Run, Sheets


def offer_games(
    sheets: Sheets, draft: Draft, play: Callable[[Mode[Any]], None], carry_on: Run | None
) -> None:
    """`carry_on` is for a puzzle that came with a player's own numbers."""
    back = Answer(tr("Back to the grid"))
    if not draft.playable:
        text = tr(
            "The puzzle needs a solution, and at least 17 numbers. The line beside it says more."
        )
        sheets.ask(tr("Not ready yet"), text, [back])
        return
    games = [
        Answer(tr(mode.INFO.title), partial(play, mode))
        for mode in sorted(MODES.values(), key=lambda mode: not mode.INFO.alone)
        if mode.INFO.takes_puzzle and (draft.unique or not mode.INFO.needs_one_solution)
    ]
    games[:0] = [Answer(tr("Carry on alone"), carry_on)] if carry_on else []
    if draft.unique:
        begun = tr("It came partly solved. Carry on from there, or start afresh in any game.")
        sheets.ask(tr("Play it how?"), begun if carry_on else "", [*games, back], escape=back)
    else:
        text = tr(
            "A number may be missing. You can still solve it alone, and any valid answer is right."
        )
        sheets.ask(tr("It has several solutions"), text, [back, *games])
