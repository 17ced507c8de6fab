"""A puzzle is as hard as the hardest technique that it needs."""

from enum import StrEnum

from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.techniques import steps
from sudoku_table._sudoku.techniques.step import HARDEST, Position, Technique


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


HARDEST_AT = {
    Level.EASY: Technique.NAKED_SINGLE,
    Level.MEDIUM: Technique.HIDDEN_TRIPLE,
    Level.HARD: Technique.XY_WING,
}


def hardest_technique(grid: Grid, limit: Technique = HARDEST) -> Technique | None:
    """None if the techniques up to `limit` do not finish the grid."""
    position = Position(grid)
    hardest = max((step.technique for step in steps(position, limit)), default=min(Technique))
    return None if 0 in position.digits else hardest


def grade(grid: Grid) -> Level | None:
    """None if the puzzle is beyond every technique that we have."""
    needed = hardest_technique(grid)
    if needed is None:
        return None
    return next(level for level, hardest in HARDEST_AT.items() if needed <= hardest)
