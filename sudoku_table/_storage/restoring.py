"""Bringing a stored game back. It is checked whole before anything uses it."""

from typing import Any

from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.preparing import checked
from sudoku_table._rules.record import Record
from sudoku_table._rules.referee import Referee
from sudoku_table._rules.series import series_table
from sudoku_table._rules.setup import Setup
from sudoku_table._storage.stored import StoredGame
from sudoku_table._sudoku.card import Card
from sudoku_table._sudoku.grid import BLANK_GRID, BOXES, Grid, clashes
from sudoku_table._text import later, sentences, tr

NEWER = later("It comes from a newer Sudoku Table. Update this one to open it.")


def restore(game: StoredGame, clock: Clock) -> Referee[Any]:
    mode = MODES.get(game.setup.mode)
    if mode is None:
        raise SudokuTableError(sentences(tr("It is of a kind that is not known here."), tr(NEWER)))
    if game.setup.rules > mode.INFO.rules_version:
        raise SudokuTableError(tr(NEWER))
    setup = game.setup.restored()
    setup = replace(setup, choices=checked(mode.INFO, setup.choices))
    if not _grids_agree(mode.INFO, setup):
        raise SudokuTableError(
            tr("Its grids do not make a Sudoku, or do not agree with each other.")
        )
    fitting = all(outcome.fits(len(setup.players)) for outcome in game.setup.earlier)
    if not fitting or (
        (table := series_table(mode.INFO, setup, None)) and table.played >= table.length
    ):
        raise SudokuTableError(tr("The earlier games of its series do not fit this one."))
    record = Record(setup, tuple(entry.restored() for entry in game.entries))
    return Referee.resuming(mode, record, game.time, clock)


def _grids_agree(info: ModeInfo, setup: Setup) -> bool:
    deal = setup.deal
    if not info.takes_puzzle:
        one_each = len(deal.sheets) == len(setup.players)
        return one_each and deal.starters == BLANK_GRID and all(map(_is_solved, deal.sheets))
    return (
        _is_solved(deal.solution)
        and 0 in deal.starters
        and _is_part_of(deal.starters, deal.solution)
        and not deal.sheets
        and (deal.card is None or _card_agrees(deal.card, deal.starters, deal.solution))
    )


def _card_agrees(card: Card, starters: Grid, solution: Grid) -> bool:
    return (
        card.solution == solution
        and starters in (card.easy, card.medium)
        and _is_part_of(card.medium, card.easy)
        and _is_part_of(card.easy, solution)
        and len(card.bonus) == len(BOXES)
        and all(
            c in box.cells and not card.easy[c] for c, box in zip(card.bonus, BOXES, strict=True)
        )
    )


def _is_solved(grid: Grid) -> bool:
    return all(grid) and not clashes(grid)


def _is_part_of(part: Grid, whole: Grid) -> bool:
    return all(digit in (0, other) for digit, other in zip(part, whole, strict=True))
