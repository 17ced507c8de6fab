"""Live feedback on a puzzle while it is being typed in."""

from typing import Literal

from msgspec import Struct

from sudoku_table._sudoku.grading import grade
from sudoku_table._sudoku.grid import Grid, Slide, clashes, geometry_of
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.slips import (
    blocking_starters,
    has_enough_starters,
    missed_blank,
    mistyped,
    out_of_pattern,
)
from sudoku_table._sudoku.solver import solve

_MOST_SUSPECTS = 4
_VERDICT_BUDGET = 15_000
"""The most search nodes to use. It is small because the search runs between key presses."""


class Diagnosis(Struct, frozen=True):
    """Whether a typed-in puzzle is valid and, if not, where the mistake may be.

    `level` is set only for "one", and is None if the puzzle is beyond Expert. `suspects` are the
    clashing cells of a "clash"; otherwise they are the cells most likely mistyped or missed,
    likeliest first. `slide` is a shift that would repair a skipped or doubled blank.
    """

    verdict: Literal["too_few", "one", "many", "clash", "none", "unknown"]
    level: Level | None = None
    suspects: tuple[int, ...] = ()
    slide: Slide | None = None


def diagnose(grid: Grid) -> Diagnosis:
    if clashing := clashes(grid):
        return Diagnosis("clash", None, tuple(sorted(clashing)), missed_blank(grid))
    solutions = solve(grid, _VERDICT_BUDGET).solutions
    if solutions != "none" and not has_enough_starters(grid):
        return Diagnosis("too_few")
    if solutions == "one":
        return Diagnosis("one", grade(grid), tuple(out_of_pattern(grid)))
    # Until the typing reaches the last rows, several solutions do not suggest a typing error.
    last_rows = geometry_of(grid).side * 3 // 2
    if solutions == "unknown" or (solutions == "many" and not any(grid[-last_rows:])):
        return Diagnosis(solutions)
    odd, changed = out_of_pattern(grid), mistyped(grid)
    suspects = (
        [*odd, *changed]
        if solutions == "many"
        else [*odd[::-1], *changed, *blocking_starters(grid)]
    )
    likeliest = tuple(dict.fromkeys(suspects))[:_MOST_SUSPECTS]
    return Diagnosis(solutions, None, likeliest, missed_blank(grid))
