"""Correcting misread digits: the likeliest valid puzzle, and the cells that stay in doubt."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from sudoku_table._pictures.arrays import Array
from sudoku_table._sudoku.grid import Grid, with_digit
from sudoku_table._sudoku.slips import has_unique_solution

# A cost is the logarithm of how many times less likely a reading is than the likeliest.
_CLOSE, _PLAUSIBLE, _CONCEIVABLE = 1.4, 4.6, 6.0
_TRIED = {1: 60, 2: 18, 3: 9}
"""For each number of simultaneous changes, how many of the cheapest changes to combine."""


class Change(NamedTuple):
    """Another reading of one cell, and its cost."""

    cost: float
    cell: int
    digit: int


class Mended(NamedTuple):
    """The corrected starters. `sound` is False if no likely reading has a unique solution."""

    starters: Grid
    doubtful: set[int]
    sound: bool


def mended(chances: Array) -> Mended:
    """Find the likeliest starters that have a unique solution.

    `chances` holds, for each cell, the log-probability of no starter and of each digit.
    """
    first: Grid = tuple(chances.argmax(axis=1).tolist())
    costs = chances.max(axis=1, keepdims=True) - chances
    changes = sorted(
        Change(float(costs[cell, digit]), cell, digit)
        for cell, digit in np.argwhere(costs < _CONCEIVABLE).tolist()
        if digit != first[cell]
    )
    # Almost any grid can be changed into a valid puzzle, so clearly read cells are left alone.
    trials = [
        trial
        for count, among in _TRIED.items()
        for trial in combinations(changes[:among], count)
        if len({change.cell for change in trial}) == count and _cost(trial) < _CONCEIVABLE
    ]
    trials.sort(key=_cost)
    best = next(
        filter(has_unique_solution, (_changed(first, trial) for trial in [(), *trials])), None
    )
    if best is None:
        return Mended(first, {c.cell for c in changes if c.cost < _PLAUSIBLE}, False)
    doubtful = {cell for cell in range(len(first)) if best[cell] != first[cell]}
    # A cell stays doubtful if another reading is close, or is plausible and also valid.
    for cost, cell, digit in changes:
        if cost < _CLOSE or (
            cost < _PLAUSIBLE and has_unique_solution(with_digit(best, cell, digit))
        ):
            doubtful.add(cell)
    return Mended(best, doubtful, True)


def _cost(changes: tuple[Change, ...]) -> float:
    return sum(change.cost for change in changes)


def _changed(grid: Grid, changes: tuple[Change, ...]) -> Grid:
    for change in changes:
        grid = with_digit(grid, change.cell, change.digit)
    return grid
