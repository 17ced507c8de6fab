"""Restoring a stored game. All of it is checked before anything uses it."""

from typing import Any

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.preparing import checked
from sudoku_table._rules.record import Record
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import series_table
from sudoku_table._rules.setup import Setup
from sudoku_table._storage.stored import StoredGame, StoredSetup
from sudoku_table._text import later, sentences, tr

NEWER = later("It comes from a newer Sudoku Table. Update this one to open it.")


def restore(game: StoredGame, clock: Clock) -> Referee[Any]:
    mode, setup = checked_setup(game.setup)
    record = Record(setup, tuple(entry.restored() for entry in game.entries))
    return Referee.resuming(mode, record, game.time, clock)


def checked_setup(stored: StoredSetup) -> tuple[Mode[Any], Setup]:
    mode = MODES.get(stored.mode)
    if mode is None:
        raise SudokuTableError(sentences(tr("It is of a kind that is not known here."), tr(NEWER)))
    setup = stored.restored()
    setup = replace(setup, choices=checked(mode.INFO, setup.choices))
    if setup.geometry is not setup.choices.geometry or not mode.INFO.deal_rules.has_unique_solution(
        setup
    ):
        raise SudokuTableError(
            tr("Its grids do not make a Sudoku, or do not agree with each other.")
        )
    fitting = all(outcome.fits(len(setup.players)) for outcome in stored.earlier)
    if not fitting or (
        (table := series_table(mode.INFO, setup, None)) and table.played >= table.length
    ):
        raise SudokuTableError(tr("The earlier games of its series do not fit this one."))
    return mode, setup
