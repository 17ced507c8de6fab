"""Grading and rating. A puzzle is as hard as the hardest technique that it needs."""

from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS, hint_steps, steps
from sudoku_table._sudoku.techniques.step import HARDEST, Position, Step, Technique

HARDEST_AT = {
    Level.EASY: Technique.NAKED_SINGLE,
    Level.MEDIUM: Technique.HIDDEN_TRIPLE,
    Level.HARD: Technique.FINNED_SWORDFISH,
    Level.EXPERT: HARDEST,
}

# Roughly the scale that solvers know from Sudoku Explainer. A chain's length is added to these.
_EFFORT = {
    Technique.HIDDEN_SINGLE: 1.5,
    Technique.NAKED_SINGLE: 2.3,
    Technique.POINTING: 2.6,
    Technique.CLAIMING: 2.8,
    Technique.NAKED_PAIR: 3.0,
    Technique.HIDDEN_PAIR: 3.4,
    Technique.NAKED_TRIPLE: 3.6,
    Technique.HIDDEN_TRIPLE: 4.0,
    Technique.X_WING: 3.2,
    Technique.SWORDFISH: 3.8,
    Technique.SKYSCRAPER: 4.0,
    Technique.TWO_STRING_KITE: 4.1,
    Technique.TURBOT_FISH: 4.2,
    Technique.XY_WING: 4.2,
    Technique.FINNED_X_WING: 4.3,
    Technique.EMPTY_RECTANGLE: 4.3,
    Technique.XYZ_WING: 4.4,
    Technique.W_WING: 4.6,
    Technique.NAKED_QUAD: 5.0,
    Technique.JELLYFISH: 5.2,
    Technique.HIDDEN_QUAD: 5.4,
    Technique.FINNED_SWORDFISH: 5.5,
    Technique.X_CHAIN: 5.5,
    Technique.XY_CHAIN: 5.8,
    Technique.ALTERNATING_CHAIN: 6.0,
    Technique.GROUPED_CHAIN: 6.5,
}
_HIDDEN_SINGLE_IN_A_BOX = 1.2
_PER_LINK = 0.1
_BEYOND_LOGIC = 9.0
# Where logic runs out, the more candidates are left the harder it is; 300 is about the most.
_PER_CANDIDATE_LEFT = 1 / 300


def hardest_technique(grid: Grid, limit: Technique = HARDEST) -> Technique | None:
    """The hardest technique that the grid needs; None if those up to `limit` cannot finish it."""
    position = Position(grid)
    hardest = max((step.technique for step in steps(position, limit)), default=min(Technique))
    return None if 0 in position.digits else hardest


def grade(grid: Grid) -> Level | None:
    """The puzzle's level, or None if it is beyond Expert."""
    needed = hardest_technique(grid)
    return None if needed is None else _level_needing(needed)


def techniques_needed(grid: Grid) -> tuple[list[Technique], bool]:
    """The techniques that hints use, easiest first, and whether they finish the grid.

    The grid must have one solution.
    """
    position = Position(grid)
    used = {step.technique for step in hint_steps(position)}
    return [technique for technique in HINT_FINDERS if technique in used], 0 not in position.digits


def _level_needing(needed: Technique) -> Level:
    return next(level for level, hardest in HARDEST_AT.items() if needed <= hardest)


def grade_and_rating(grid: Grid) -> tuple[Level | None, float]:
    """The level and rating of a puzzle with one solution.

    Ratings run from about 1 for the easiest to over 9 for those beyond Expert.
    """
    position = Position(grid)
    taken = list(steps(position))
    if 0 in position.digits:
        return None, _BEYOND_LOGIC + _PER_CANDIDATE_LEFT * sum(map(int.bit_count, position.masks))
    needed = max((step.technique for step in taken), default=min(Technique))
    return _level_needing(needed), max(map(_effort, taken), default=1.0)


def _effort(step: Step) -> float:
    if step.technique is Technique.HIDDEN_SINGLE and step.units[0].kind == "box":
        return _HIDDEN_SINGLE_IN_A_BOX
    length = len(step.links) if step.technique >= Technique.X_CHAIN else 0
    return min(_EFFORT[step.technique] + _PER_LINK * length, _BEYOND_LOGIC)
