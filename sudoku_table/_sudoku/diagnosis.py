"""The live verdict on a puzzle that somebody is typing in."""

from collections import Counter
from itertools import combinations
from typing import Literal

from msgspec import Struct

from sudoku_table._sudoku.cover import cover_of
from sudoku_table._sudoku.grading import HARDEST_AT, Level, grade, hardest_technique
from sudoku_table._sudoku.grid import CELLS, DIGITS, Grid, clashes, with_digit
from sudoku_table._sudoku.solver import search, solve

FEWEST_STARTERS = 17
_MOST_SUSPECTS = 4
# In search nodes. These run between key presses, and the last two run many times over.
_VERDICT_BUDGET = 15_000
_REPAIR_BUDGET = 300
_PAIR_BUDGET = 40


class Diagnosis(Struct, frozen=True):
    """`level` goes with "one", and is None if the puzzle is beyond our logic.

    `suspects` are the clashing cells of a "clash", and for "none" the starters most likely
    mistyped, best first. There are none if no change to one or two starters would help.
    """

    verdict: Literal["too_few", "one", "many", "clash", "none", "unknown"]
    level: Level | None = None
    suspects: tuple[int, ...] = ()


def diagnose(grid: Grid) -> Diagnosis:
    if clashing := clashes(grid):
        return Diagnosis("clash", suspects=tuple(sorted(clashing)))
    solutions = solve(grid, _VERDICT_BUDGET).solutions
    starters = [cell for cell in CELLS if grid[cell]]
    if solutions == "none":
        suspects = _lone_slips(grid, starters) or _paired_slips(grid, starters)
        return Diagnosis("none", suspects=tuple(suspects[:_MOST_SUSPECTS]))
    if len(starters) < FEWEST_STARTERS:
        return Diagnosis("too_few")
    return Diagnosis(solutions, grade(grid) if solutions == "one" else None)


def _lone_slips(grid: Grid, starters: list[int]) -> list[int]:
    """The starters without which there is a solution, likeliest first."""
    culprits = [cell for cell in starters if _is_solvable(grid, (cell,), _REPAIR_BUDGET)]
    return sorted(culprits, key=lambda cell: _suspicion(grid, cell), reverse=True)


def _suspicion(grid: Grid, cell: int) -> tuple[bool, bool, int, int]:
    """A printed puzzle has one solution, is often symmetric, and is seldom above MEDIUM."""
    changed = (with_digit(grid, cell, digit) for digit in DIGITS if digit != grid[cell])
    repairs = [repair for repair in changed if solve(repair, _REPAIR_BUDGET).solutions == "one"]
    gentle = sum(hardest_technique(r, HARDEST_AT[Level.MEDIUM]) is not None for r in repairs)
    return bool(repairs), not grid[80 - cell], gentle, len(repairs)


def _paired_slips(grid: Grid, starters: list[int]) -> list[int]:
    """The starters that are most often one of two without which there is a solution."""
    pairs = (pair for pair in combinations(starters, 2) if _is_solvable(grid, pair, _PAIR_BUDGET))
    return [cell for cell, _ in Counter(cell for pair in pairs for cell in pair).most_common()]


def _is_solvable(grid: Grid, without: tuple[int, ...], budget: int) -> bool:
    rest = tuple(0 if cell in without else grid[cell] for cell in CELLS)
    return bool(search(cover_of(rest), 1, budget))
