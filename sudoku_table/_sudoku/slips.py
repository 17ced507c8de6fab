"""Finding the likeliest mistake in a puzzle that was copied or typed in."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from sudoku_table._sudoku.cover import packing_for
from sudoku_table._sudoku.grading import HARDEST_AT, hardest_technique
from sudoku_table._sudoku.grid import CLASSIC, Grid, Slide, clashes, geometry_of, with_digit
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import search, solve

FEWEST_STARTERS = {4: 4, 6: 8, 9: 17}
"""The fewest starters that a puzzle with one solution can have, by board side."""
# In search nodes. They are small because these searches run many times between key presses.
_SOUND_BUDGET, _REPAIR_BUDGET, _PAIR_BUDGET = 3_000, 300, 40
_LOOK_ALIKE = [{6, 9}, {1, 7}, {3, 8}, {5, 6}, {6, 8}, {8, 9}, {3, 5}, {2, 7}, {4, 9}]


def has_enough_starters(grid: Grid) -> bool:
    return len(grid) - grid.count(0) >= FEWEST_STARTERS[geometry_of(grid).side]


def has_unique_solution(grid: Grid, budget: int = _SOUND_BUDGET) -> bool:
    """True if a short search shows that the grid has exactly one solution."""
    return has_enough_starters(grid) and solve(grid, budget).solutions == "one"


def unmatched(grid: Grid) -> dict[int, int]:
    """Each starter that spoils the pattern's symmetry, with the empty cell opposite it."""
    starters = _starters(grid)
    ways = (
        {cell: opposite[cell] for cell in starters if not grid[opposite[cell]]}
        for opposite in _symmetries(geometry_of(grid).side)
    )
    return min(ways, key=len)


@cache
def _symmetries(side: int) -> list[list[int]]:
    """For each kind of symmetry, a list that maps every cell to its opposite."""
    last = side - 1
    opposites = (
        ((last - r, last - c), (r, last - c), (last - r, c), (c, r), (last - c, last - r))
        for r, c in product(range(side), repeat=2)
    )
    return [[r * side + c for r, c in each] for each in zip(*opposites, strict=True)]


def _starters(grid: Grid) -> list[int]:
    return [cell for cell, digit in enumerate(grid) if digit]


def out_of_pattern(grid: Grid) -> list[int]:
    """The cells that break the symmetry of a nearly symmetric puzzle."""
    odd = unmatched(grid)
    # A small board has so few starters that it is often nearly symmetric by chance.
    return [*odd.values(), *odd] if len(odd) <= 2 and geometry_of(grid) is CLASSIC else []


def missed_blank(grid: Grid) -> Slide | None:
    """The shift that repairs a skipped or doubled blank, if there is one.

    It runs to the end of the grid or of the row, where people tend to get back in step. Shifting a
    few numbers can give a valid puzzle by chance, so it must also restore symmetry or end a clash.
    """
    found, side = [], geometry_of(grid).side
    for cell, on in product(_starters(grid), (True, False)):
        for slide in {Slide(cell, end - 1, on) for end in ((cell // side + 1) * side, len(grid))}:
            if (moved := slide.applied(grid)) and has_unique_solution(moved, _REPAIR_BUDGET):
                count = sum(map(bool, grid[cell : slide.last + 1]))
                if unmatched(grid) and (not unmatched(moved) or (count > 2 and clashes(grid))):
                    found.append((len(unmatched(moved)), -count, slide))
    return min(found)[2] if found else None


def mistyped(grid: Grid) -> list[int]:
    """The starters that can be changed to give a valid puzzle, likeliest first."""
    odd, likelihoods = unmatched(grid), Counter[int]()
    for cell, digit in product(_starters(grid), geometry_of(grid).digits):
        if digit != grid[cell] and has_unique_solution(
            repair := with_digit(grid, cell, digit), _REPAIR_BUDGET
        ):
            # A printed puzzle is seldom above MEDIUM. Look-alike digits and near keys get mixed up.
            easy_enough = hardest_technique(repair, HARDEST_AT[Level.MEDIUM]) is not None
            near = {digit, grid[cell]} in _LOOK_ALIKE or abs(digit - grid[cell]) in (1, 3)
            likelihoods[cell] += (1 + 2 * easy_enough) * (1 + 2 * near) * (1 + (cell in odd))
    return [cell for cell, _ in likelihoods.most_common()]


def blocking_starters(grid: Grid) -> list[int]:
    """The starters whose removal makes the grid solvable.

    If no single one does, it tries pairs, and returns their members with the commonest first.
    """
    starters = _starters(grid)
    if alone := [cell for cell in starters if _is_solvable(grid, (cell,), _REPAIR_BUDGET)]:
        return alone
    pairs = (pair for pair in combinations(starters, 2) if _is_solvable(grid, pair, _PAIR_BUDGET))
    return [cell for cell, _ in Counter(cell for pair in pairs for cell in pair).most_common()]


def _is_solvable(grid: Grid, without: tuple[int, ...], budget: int) -> bool:
    rest = tuple(0 if cell in without else digit for cell, digit in enumerate(grid))
    packing = packing_for(geometry_of(grid))
    return bool(search(packing, packing.cover_of(rest), 1, budget))
