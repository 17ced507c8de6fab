from random import Random

import pytest

from sudoku_table._sudoku.generator import level_dealt, make_puzzle
from sudoku_table._sudoku.grading import grade, grade_and_rating
from sudoku_table._sudoku.grid import CLASSIC, blanks, with_digit
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution, solve

GRADES = [level for level in Level if level is not Level.GENTLE]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", GRADES)
def test_a_puzzle_is_made_at_each_level(level, seed):
    puzzle, solution = make_puzzle(Random(seed), level)
    assert solve(puzzle) == ("one", solution)
    assert grade(puzzle) is level
    assert puzzle.count(0) in (range(45, 47) if level is Level.EASY else range(50, 57))
    assert [not digit for digit in puzzle] == [not digit for digit in reversed(puzzle)]


def test_the_rating_rises_from_a_finished_grid_to_one_beyond_logic():
    puzzles = [make_puzzle(Random(0), level)[0] for level in GRADES]
    ratings = [
        grade_and_rating(grid)[1] for grid in (random_solution(Random(0)), *puzzles, CLASSIC.blank)
    ]
    assert ratings == sorted(set(ratings))


def at_a_glance(grid):
    """The cells that are the only place for some number in a row, column or box."""
    found = set()
    for unit in CLASSIC.units:
        for digit in set(CLASSIC.digits) - {grid[cell] for cell in unit.cells}:
            places = [
                cell
                for cell in unit.cells
                if not grid[cell] and all(grid[peer] != digit for peer in CLASSIC.peers[cell])
            ]
            found.update(places if len(places) == 1 else ())
    return found


@pytest.mark.parametrize("seed", range(3))
def test_a_gentle_puzzle_always_has_three_plain_cells_and_is_still_graded_easy(seed):
    rng = Random(seed)
    puzzle, solution = make_puzzle(rng, Level.GENTLE)
    assert puzzle.count(0) in (30, 31)
    assert (grade(puzzle), level_dealt(puzzle, Level.GENTLE)) == (Level.EASY, Level.GENTLE)
    for _ in range(5):
        grid = puzzle
        while empty := blanks(grid):
            plain = at_a_glance(grid)
            assert len(plain) >= min(3, len(empty))
            cell = rng.choice(sorted(plain))
            grid = with_digit(grid, cell, solution[cell])
