from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_table import pack_card
from sudoku_table._sudoku.grading import Level, grade
from sudoku_table._sudoku.grid import BLANK_GRID, from_text
from sudoku_table._sudoku.solver import random_solution
from sudoku_table._sudoku.techniques import FINDERS, steps
from sudoku_table._sudoku.techniques.step import Position, Technique, bit

ROW_1 = range(9)
BOX_1 = (0, 1, 2, 9, 10, 11, 18, 19, 20)


def position(only=None, confined=None):
    """An empty board where some cells have `only` some digits, and digits are `confined`."""
    board = Position(BLANK_GRID)
    for cell, digits in (only or {}).items():
        board.masks[cell] = sum(map(bit, digits))
    for digit, (unit, cells) in (confined or {}).items():
        for cell in set(unit) - set(cells):
            board.masks[cell] &= ~bit(digit)
    return board


def pairs(cells, digits):
    return {(cell, digit) for cell in cells for digit in digits}


def test_a_hidden_single_is_the_last_place_in_a_unit():
    step = FINDERS[Technique.HIDDEN_SINGLE](position(confined={7: (ROW_1, [4])}))
    assert (step.places, str(step.units[0])) == ((4, 7), "row 1")


def test_a_naked_single_is_the_last_digit_of_a_cell():
    assert FINDERS[Technique.NAKED_SINGLE](position(only={40: [3]})).places == (40, 3)


@pytest.mark.parametrize(
    ("technique", "board", "evidence", "removes"),
    [
        (
            Technique.POINTING,
            position(confined={5: (BOX_1, [0, 1])}),
            pairs([0, 1], [5]),
            pairs(range(3, 9), [5]),
        ),
        (
            Technique.CLAIMING,
            position(confined={5: (ROW_1, [0, 1])}),
            pairs([0, 1], [5]),
            pairs(BOX_1[3:], [5]),
        ),
        (
            Technique.NAKED_PAIR,
            position(only={0: [1, 2], 8: [1, 2]}),
            pairs([0, 8], [1, 2]),
            pairs(range(1, 8), [1, 2]),
        ),
        (
            Technique.HIDDEN_PAIR,
            position(confined=dict.fromkeys([1, 2], (ROW_1, [0, 8]))),
            pairs([0, 8], [1, 2]),
            pairs([0, 8], range(3, 10)),
        ),
        (
            Technique.NAKED_TRIPLE,
            position(only={0: [1, 2], 4: [2, 3], 8: [1, 3]}),
            {(0, 1), (0, 2), (4, 2), (4, 3), (8, 1), (8, 3)},
            pairs([1, 2, 3, 5, 6, 7], [1, 2, 3]),
        ),
        (
            Technique.HIDDEN_TRIPLE,
            position(confined=dict.fromkeys([1, 2, 3], (ROW_1, [0, 4, 8]))),
            pairs([0, 4, 8], [1, 2, 3]),
            pairs([0, 4, 8], range(4, 10)),
        ),
    ],
)
def test_a_step_says_what_shows_it_and_what_goes(technique, board, evidence, removes):
    step = FINDERS[technique](board)
    assert (step.technique, set(step.evidence), set(step.removes)) == (technique, evidence, removes)


@pytest.mark.parametrize(
    ("technique", "lines"), [(Technique.X_WING, (0, 4)), (Technique.SWORDFISH, (0, 4, 8))]
)
def test_a_fish_clears_its_columns(technique, lines):
    board = position()
    for cell in range(81):
        if cell // 9 in lines and cell % 9 not in lines:
            board.masks[cell] &= ~bit(5)
    others = [cell for cell in range(81) if cell % 9 in lines and cell // 9 not in lines]
    assert set(FINDERS[technique](board).removes) == pairs(others, [5])


def test_an_xy_wing_clears_the_cell_that_sees_both_pincers():
    board = position(only={0: [1, 2], 4: [1, 3], 36: [2, 3]})
    assert FINDERS[Technique.XY_WING](board).removes == ((40, 3),)


@pytest.mark.parametrize("technique", Technique)
def test_nothing_follows_from_an_empty_board(technique):
    assert FINDERS[technique](position()) is None


@given(st.integers(0, 10_000))
def test_no_technique_contradicts_a_solution(seed):
    rng = Random(seed)
    solution = random_solution(rng)
    board = Position(tuple(digit if rng.random() < 0.37 else 0 for digit in solution))
    for _ in steps(board):
        for step in filter(None, (find(board) for find in FINDERS.values())):
            assert step.places is None or solution[step.places.cell] == step.places.digit
            assert all(solution[cell] != digit for cell, digit in step.removes)


def test_the_level_is_that_of_the_hardest_technique():
    card = pack_card(17)
    grades = [grade(from_text(grid)) for grid in (card.easy, card.medium, "." * 81)]
    assert grades == [Level.EASY, Level.MEDIUM, None]
