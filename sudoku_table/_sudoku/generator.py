"""Making rotationally symmetric puzzles of a given level."""

from datetime import date
from functools import cache
from itertools import combinations
from random import Random

from sudoku_table._sudoku.cover import Move, digits_by_cell, move_of, packing_for
from sudoku_table._sudoku.grading import HARDEST_AT, grade, hardest_technique
from sudoku_table._sudoku.grid import CLASSIC, MOST_DIGITS, Geometry, Grid, blanks, geometry_of
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution, search
from sudoku_table._sudoku.techniques.singles import cells_with_hidden_singles
from sudoku_table._sudoku.techniques.step import Position

BLANKS_FOR_SINGLES = {
    4: {Level.GENTLE: 6, Level.EASY: 8, Level.MEDIUM: 10, Level.HARD: 12, Level.EXPERT: 12},
    6: {Level.GENTLE: 12, Level.EASY: 18, Level.MEDIUM: 22},
    9: {Level.GENTLE: 30, Level.EASY: 45},
}
"""The number of blanks, by board side, for each level that needs only singles."""
BLANKS = {6: range(22, 29), 9: range(50, 57)}
"""The allowed numbers of blanks, by board side, for levels that are set by technique."""
_DIGS_PER_SOLUTION = 20
_FIRST_BATCH_ORBITS = {6: 5, 9: 16}
_FEWEST_HIDDEN_SINGLES = 3

Orbit = tuple[int, ...]
"""A cell and the one opposite it, or the centre cell alone."""


@cache
def orbits_of(geometry: Geometry) -> tuple[Orbit, ...]:
    last = geometry.cells[-1]
    return tuple(tuple(sorted({cell, last - cell})) for cell in range(last // 2 + 1))


def needs_only_singles(grid: Grid) -> bool:
    packing = packing_for(geometry_of(grid))
    return packing.play_singles(packing.cover_of(grid), []) == 0


def make_puzzle(rng: Random, level: Level, geometry: Geometry = CLASSIC) -> tuple[Grid, Grid]:
    """A puzzle of `level`, and its solution."""
    if wanted := BLANKS_FOR_SINGLES[geometry.side].get(level):
        while True:
            puzzle, solution = _singles_puzzle(rng, geometry, wanted)
            if level is not Level.GENTLE or _is_gentle(puzzle, solution):
                return puzzle, solution
    while True:
        solution = random_solution(rng, geometry)
        for _ in range(_DIGS_PER_SOLUTION):
            puzzle = _dig(solution, rng, level)
            enough = puzzle.count(0) in BLANKS[geometry.side]
            if enough and not needs_only_singles(puzzle) and grade(puzzle) is level:
                return puzzle, solution


def level_dealt(grid: Grid, asked: Level) -> Level | None:
    """The level to report: `asked` if the generator makes such grids for it, else the grade."""
    graded, wanted = grade(grid), BLANKS_FOR_SINGLES[geometry_of(grid).side].get(asked)
    return asked if graded is Level.EASY and wanted and 0 <= grid.count(0) - wanted < 2 else graded


def _singles_puzzle(rng: Random, geometry: Geometry, wanted: int) -> tuple[Grid, Grid]:
    orbits = orbits_of(geometry)
    while True:
        puzzle = solution = random_solution(rng, geometry)
        for orbit in rng.sample(orbits, len(orbits)):
            dug = tuple(0 if cell in orbit else digit for cell, digit in enumerate(puzzle))
            if needs_only_singles(dug):
                puzzle = dug
            if puzzle.count(0) >= wanted:
                return puzzle, solution


def _is_gentle(puzzle: Grid, solution: Grid) -> bool:
    """True if several cells are always hidden singles, in whatever order the grid is filled.

    It checks that hidden singles fill the rest, whichever smaller set of cells the player
    overlooks.
    """

    @cache
    def hidden_singles(empty: frozenset[int]) -> set[int]:
        grid = tuple(0 if cell in empty else digit for cell, digit in enumerate(solution))
        return cells_with_hidden_singles(Position(grid))

    for overlooked in combinations(blanks(puzzle), _FEWEST_HIDDEN_SINGLES - 1):
        empty = frozenset(blanks(puzzle))
        while found := hidden_singles(empty).difference(overlooked):
            empty -= found
        if len(empty) > len(overlooked):
            return False
    return True


def _dig(solution: Grid, rng: Random, level: Level) -> Grid:
    """Remove every orbit that can go without making the puzzle harder than `level`.

    If the first batch of orbits cannot go, it gives up and returns the solution unchanged.
    """
    geometry, cells = geometry_of(solution), len(solution)
    batch, most_blanks = _FIRST_BATCH_ORBITS[geometry.side], BLANKS[geometry.side][-1]
    starters = {cell: move_of(cell, digit) for cell, digit in enumerate(solution)}
    orbits = rng.sample(orbits_of(geometry), len(orbits_of(geometry)))
    # The first orbits can nearly always go, so they are tried together.
    for orbit in (sum(orbits[:batch], ()), *orbits[batch:]):
        if cells - len(starters) + len(orbit) > most_blanks:
            continue
        removed = {cell: starters.pop(cell) for cell in orbit}
        if not _is_within(level, geometry, starters, removed):
            if len(starters) + len(removed) == cells:
                return solution
            starters.update(removed)
    return _grid_of(geometry, starters)


def _is_within(
    level: Level, geometry: Geometry, starters: dict[int, Move], removed: dict[int, Move]
) -> bool:
    packing = packing_for(geometry)
    forced: list[Move] = []
    cover = packing.play_singles(packing.cover_after(starters.values()), forced)
    known = starters | {move // MOST_DIGITS: move for move in forced}
    in_doubt = [move for cell, move in removed.items() if cell not in known]
    if not in_doubt:
        return True  # Singles put the orbit back, so the puzzle is as hard as it was.
    # A second solution would differ in a cell just removed. Ruling that out first is far
    # cheaper than watching the techniques fail.
    if any(search(packing, packing.forbid(cover, move), 1) != [] for move in in_doubt):
        return False
    if level is Level.EXPERT:
        return True  # Few puzzles are beyond chains, so it is enough to grade the finished dig.
    return hardest_technique(_grid_of(geometry, known), HARDEST_AT[level]) is not None


def _grid_of(geometry: Geometry, moves: dict[int, Move]) -> Grid:
    digits = digits_by_cell(moves.values())
    return tuple([digits.get(cell, 0) for cell in geometry.cells])


def daily_puzzle(day: date, level: Level, geometry: Geometry = CLASSIC) -> Grid:
    """The daily puzzle for a date."""
    return make_puzzle(Random(f"{day.isoformat()} {level.value}"), level, geometry)[0]
