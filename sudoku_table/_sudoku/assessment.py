"""Checking and grading an imported puzzle."""

from msgspec import Struct

from sudoku_table._sudoku.grading import grade_and_rating, techniques_needed
from sudoku_table._sudoku.grid import Grid, first_clash
from sudoku_table._sudoku.levels import Level, level_in_words
from sudoku_table._sudoku.solver import Count, solve
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._text import later, tr

_PROBLEMS = {
    "none": later("no solution"),
    "many": later("more than one solution"),
    "unknown": later("could not be checked in a reasonable time"),
}


class Assessment(Struct, frozen=True):
    """How many solutions a puzzle has, and how hard it is.

    A puzzle with one solution has a `level` and a `rating`; any other has a `problem`. `logical` is
    True if hints can finish it, and `techniques` names the ones they use. A puzzle that is
    `beyond_expert` still has the level Expert.
    """

    solutions: Count
    level: Level | None = None
    rating: float | None = None
    logical: bool = False
    problem: str = ""
    techniques: tuple[str, ...] = ()
    beyond_expert: bool = False

    @property
    def grade(self) -> str:
        """Its level in words, or empty if it has none."""
        return level_in_words(None if self.beyond_expert else self.level) if self.level else ""


def assess(grid: Grid) -> Assessment:
    solutions = solve(grid).solutions
    if solutions != "one":
        return Assessment(solutions, problem=first_clash(grid) or tr(_PROBLEMS[solutions]))
    level, rating = grade_and_rating(grid)
    needed, logical = techniques_needed(grid)
    names = tuple(NAMES[technique] for technique in needed)
    return Assessment(
        solutions, level or Level.EXPERT, round(rating, 2), logical, "", names, level is None
    )
