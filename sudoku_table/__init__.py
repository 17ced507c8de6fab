"""Sudoku Table. The names in `__all__` are the whole public API; the rest is private."""

from typing import NamedTuple

from sudoku_table._errors import SudokuTableError
from sudoku_table._sudoku import grid as _grid
from sudoku_table._sudoku import solver as _solver
from sudoku_table._sudoku.card import CardText, fresh_cards
from sudoku_table._sudoku.pack import pack_card

__all__ = ["CardText", "Solved", "SudokuTableError", "fresh_cards", "pack_card", "solve"]


class Solved(NamedTuple):
    """`solutions` is "one", "none", "many" or "unknown"; `solution` is one of them, if any."""

    solutions: str
    solution: str | None


def solve(grid: str) -> Solved:
    """Solve 81 cells in reading order, with `.` or `0` for a blank."""
    count, solution = _solver.solve(_grid.from_text(grid))
    return Solved(count, _grid.to_text(solution) if solution else None)
