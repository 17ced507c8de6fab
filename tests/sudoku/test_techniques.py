from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table import pack_card
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grading import grade
from sudoku_table._sudoku.grid import from_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution, solve
from sudoku_table._sudoku.techniques.finders import FINDERS, steps
from sudoku_table._sudoku.techniques.step import Position, Technique, bit
from tests.sudoku.examples import BOX_1, EXAMPLES, ROW_1, pairs, position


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


@pytest.mark.parametrize("technique", FINDERS)
def test_nothing_follows_from_an_empty_board(technique):
    assert FINDERS[technique](position()) is None


@pytest.mark.parametrize("technique", FINDERS)
def test_each_technique_finds_its_example(technique):
    board, conclusions = EXAMPLES[technique]
    step = FINDERS[technique](board)
    assert step.technique is technique
    assert ({step.places} if step.places else set(step.removes)) == conclusions


def test_a_chain_is_drawn_from_end_to_end():
    step = FINDERS[Technique.XY_CHAIN](EXAMPLES[Technique.XY_CHAIN].board)
    path = [(0, 1), (0, 2), (4, 2), (4, 3), (40, 3), (40, 4), (44, 4), (44, 1)]
    assert [link[:2] for link in step.links] == list(pairwise(path))
    assert [link.strong for link in step.links] == [True, False] * 3 + [True]


def test_the_shortest_chain_comes_first():
    long = {0: [1, 2], 4: [2, 3], 40: [3, 4], 44: [4, 1]}
    short = {55: [7, 8], 59: [8, 9], 73: [7, 9]}
    assert len(FINDERS[Technique.ALTERNATING_CHAIN](position(only=long | short)).links) == 5


def check_sound(step, solution):
    def is_right(candidate):
        return solution[candidate.cell] == candidate.digit

    assert step.places or step.removes
    assert step.places is None or is_right(step.places)
    assert not any(map(is_right, step.removes))
    for start, end, strong in step.links:
        if strong:
            # A group's link is drawn to only one of its candidates.
            assert is_right(start) or is_right(end) or step.technique is Technique.GROUPED_CHAIN
        else:
            assert not (is_right(start) and is_right(end))


def check_every_finder(puzzle, solution):
    """Try them all wherever singles run out, not only the one that `steps` would choose."""
    board = Position(puzzle)
    for _ in range(4):
        list(steps(board, Technique.NAKED_SINGLE))
        for step in [step for find in FINDERS.values() if (step := find(board))]:
            check_sound(step, solution)
            board.apply(step)


@settings(max_examples=20)
@given(st.integers(0, 10_000))
def test_no_technique_contradicts_any_of_several_solutions(seed):
    rng = Random(seed)
    solution = random_solution(rng)
    puzzle = tuple(digit if rng.random() < 0.37 else 0 for digit in solution)
    check_every_finder(puzzle, solution)
    check_every_finder(puzzle, solve(puzzle).solution)


@settings(max_examples=10)
@given(st.integers(0, 10_000))
def test_no_technique_contradicts_the_solution_of_an_expert_puzzle(seed):
    check_every_finder(*make_puzzle(Random(seed), Level.EXPERT))


def test_the_level_is_that_of_the_hardest_technique():
    card = pack_card(17)
    grades = [grade(from_text(grid)) for grid in (card.easy, card.medium, "." * 81)]
    assert grades == [Level.EASY, Level.MEDIUM, None]
