"""Making rotationally symmetric puzzles of a given level."""

from random import Random

from sudoku_table._sudoku.cover import Move, cover_after, cover_of, forbid, move_of, play_singles
from sudoku_table._sudoku.grading import HARDEST_AT, grade, hardest_technique
from sudoku_table._sudoku.grid import CELLS, Grid
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution, search

BLANKS = range(50, 57)
_EASY_BLANKS = 45
_DIGS_PER_SOLUTION = 20
_FIRST_SCOOP = 16

Orbit = tuple[int, ...]
"""A cell and the one opposite it; the centre stands alone."""

ORBITS: tuple[Orbit, ...] = (*((cell, 80 - cell) for cell in range(40)), (40,))


def needs_only_singles(grid: Grid) -> bool:
    return play_singles(cover_of(grid), []) == 0


def make_puzzle(rng: Random, level: Level) -> tuple[Grid, Grid]:
    """A puzzle that is exactly of `level`, and its solution."""
    if level is Level.EASY:
        return _easy_puzzle(rng)
    while True:
        solution = random_solution(rng)
        for _ in range(_DIGS_PER_SOLUTION):
            puzzle = _dig(solution, rng, level)
            worth_grading = puzzle.count(0) in BLANKS and not needs_only_singles(puzzle)
            if worth_grading and grade(puzzle) is level:
                return puzzle, solution


def _easy_puzzle(rng: Random) -> tuple[Grid, Grid]:
    while True:
        puzzle = solution = random_solution(rng)
        for orbit in rng.sample(ORBITS, len(ORBITS)):
            dug = tuple(0 if cell in orbit else puzzle[cell] for cell in CELLS)
            if needs_only_singles(dug):
                puzzle = dug
            if puzzle.count(0) >= _EASY_BLANKS:
                return puzzle, solution


def _dig(solution: Grid, rng: Random, level: Level) -> Grid:
    """Take out every orbit that can go without making the puzzle harder than `level`.

    A dig whose first scoop fails is given up, and returns the solution untouched.
    """
    starters = {cell: move_of(cell, solution[cell]) for cell in CELLS}
    orbits = rng.sample(ORBITS, len(ORBITS))
    # The first orbits can nearly always go, so they are tried together.
    for orbit in (sum(orbits[:_FIRST_SCOOP], ()), *orbits[_FIRST_SCOOP:]):
        if len(CELLS) - len(starters) + len(orbit) > BLANKS[-1]:
            continue
        removed = {cell: starters.pop(cell) for cell in orbit}
        if not _is_within(level, starters, removed):
            if len(starters) + len(removed) == len(CELLS):
                return solution
            starters.update(removed)
    return _grid_of(starters)


def _is_within(level: Level, starters: dict[int, Move], removed: dict[int, Move]) -> bool:
    forced: list[Move] = []
    cover = play_singles(cover_after(starters.values()), forced)
    known = starters | {move // 9: move for move in forced}
    in_doubt = [move for cell, move in removed.items() if cell not in known]
    if not in_doubt:
        return True  # Singles put the orbit back, so the puzzle is as hard as it was.
    # A second solution would differ in a cell just removed. Ruling that out first is far
    # cheaper than watching the techniques fail.
    if any(search(forbid(cover, move), 1) != [] for move in in_doubt):
        return False
    if level is Level.EXPERT:
        return True  # Few puzzles are beyond chains, so it is enough to grade the finished dig.
    return hardest_technique(_grid_of(known), HARDEST_AT[level]) is not None


def _grid_of(moves: dict[int, Move]) -> Grid:
    return tuple(moves[cell] % 9 + 1 if cell in moves else 0 for cell in CELLS)
