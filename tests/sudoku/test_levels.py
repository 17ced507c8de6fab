from random import Random

import pytest

from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grading import grade, grade_and_rating
from sudoku_table._sudoku.grid import BLANK_GRID
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution, solve


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", Level)
def test_a_puzzle_is_made_at_each_level(level, seed):
    puzzle, solution = make_puzzle(Random(seed), level)
    assert solve(puzzle) == ("one", solution)
    assert grade(puzzle) is level
    assert puzzle.count(0) in (range(45, 47) if level is Level.EASY else range(50, 57))
    assert [not digit for digit in puzzle] == [not digit for digit in reversed(puzzle)]


def test_the_rating_rises_from_a_finished_grid_to_one_beyond_logic():
    puzzles = [make_puzzle(Random(0), level)[0] for level in Level]
    ratings = [
        grade_and_rating(grid)[1] for grid in (random_solution(Random(0)), *puzzles, BLANK_GRID)
    ]
    assert ratings == sorted(set(ratings))
