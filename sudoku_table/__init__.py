"""Sudoku Table. The names in `__all__` are the whole public API; the rest is private."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from sudoku_table._errors import SudokuTableError

if TYPE_CHECKING:
    from sudoku_table._sudoku.card import CardText
    from sudoku_table._sudoku.card_making import fresh_cards
    from sudoku_table._sudoku.pack import pack_card

__all__ = ["CardText", "Solved", "SudokuTableError", "fresh_cards", "pack_card", "solve"]

# Every start of the program imports this file first, so the engine is loaded only when it is used.
_MODULES = {"CardText": "card", "fresh_cards": "card_making", "pack_card": "pack"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}._sudoku.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *_MODULES]


class Solved(NamedTuple):
    """`solutions` is "one", "none", "many" or "unknown"; `solution` is one of them, if any."""

    solutions: str
    solution: str | None


def solve(grid: str) -> Solved:
    """Solve 16, 36 or 81 cells in reading order, with `.` or `0` for a blank."""
    from sudoku_table._sudoku import solver
    from sudoku_table._sudoku.grid import from_text, to_text

    count, solution = solver.solve(from_text(grid))
    return Solved(count, to_text(solution) if solution else None)
