"""The live verdict on a puzzle that somebody is typing in."""

from typing import Literal

from msgspec import Struct

from sudoku_table._sudoku.grading import grade
from sudoku_table._sudoku.grid import Grid, Slide, clashes, geometry_of
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.slips import (
    has_enough_starters,
    in_the_way,
    missed_blank,
    mistyped,
    out_of_pattern,
)
from sudoku_table._sudoku.solver import solve

_MOST_SUSPECTS = 4
_VERDICT_BUDGET = 15_000
"""In search nodes. It runs between key presses."""


class Diagnosis(Struct, frozen=True):
    """`level` goes with "one", and is None if the puzzle is beyond our logic.

    `suspects` are the clashing cells of a "clash", and otherwise the cells most likely mistyped or
    missed, best first. A `slide` would mend it, as if a blank had been missed or doubled.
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
    # Until the typing reaches the last rows, several solutions are no sign of a slip.
    last_rows = geometry_of(grid).side * 3 // 2
    if solutions == "unknown" or (solutions == "many" and not any(grid[-last_rows:])):
        return Diagnosis(solutions)
    odd, changed = out_of_pattern(grid), mistyped(grid)
    suspects = (
        [*odd, *changed] if solutions == "many" else [*odd[::-1], *changed, *in_the_way(grid)]
    )
    likeliest = tuple(dict.fromkeys(suspects))[:_MOST_SUSPECTS]
    return Diagnosis(solutions, None, likeliest, missed_blank(grid))
