"""4×4 and 6×6, held against a plain solver that shares nothing with the engine."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoku_table import SudokuTableError, fresh_cards, solve
from sudoku_table._rules.faces import Faces
from sudoku_table._sudoku.card_making import numbered_card
from sudoku_table._sudoku.explaining.explain import explain
from sudoku_table._sudoku.explaining.phrases import unit_name
from sudoku_table._sudoku.generator import level_dealt, make_puzzle
from sudoku_table._sudoku.grid import from_text, geometry_for, to_rows, to_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.solver import random_solution
from sudoku_table._sudoku.techniques.finders import HINT_FINDERS, hint_steps
from sudoku_table._sudoku.techniques.step import Position

SMALL = (4, 6)


def box(cell, side):
    return cell // side // 2, cell % side // (side // 2)


def plain_solutions(text):
    side = round(len(text) ** 0.5)
    if "." not in text:
        yield text
        return
    cell = text.index(".")
    seen = {
        mark
        for other, mark in enumerate(text)
        if other // side == cell // side
        or other % side == cell % side
        or box(other, side) == box(cell, side)
    }
    for digit in sorted(set("123456"[:side]) - seen):
        yield from plain_solutions(text.replace(".", digit, 1))


def test_there_are_288_finished_4x4_grids_and_the_engine_makes_only_those():
    every = set(plain_solutions("." * 16))
    made = {to_text(random_solution(Random(seed), geometry_for(4))) for seed in range(300)}
    assert len(every) == 288
    assert made <= every


@given(st.sampled_from(SMALL), st.integers(0, 10_000), st.floats(0.3, 0.75))
def test_the_public_solve_agrees_with_the_plain_solver(side, seed, share):
    rng = Random(seed)
    full = to_text(random_solution(rng, geometry_for(side)))
    text = "".join("." if rng.random() < share else mark for mark in full)
    first_two = [each for each, _ in zip(plain_solutions(text), range(2), strict=False)]
    assert solve(text).solutions == ("none", "one", "many")[len(first_two)]
    assert len(first_two) > 1 or solve(text).solution == first_two[0]


def test_a_small_grid_can_have_no_solution_or_a_digit_too_high():
    assert solve("123." + "...." + "...4" + "....").solutions == "none"
    with pytest.raises(SudokuTableError, match="1 to 4, not 5"):
        solve("5" + "." * 15)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("side", SMALL)
def test_each_level_is_dealt_with_one_solution_and_hints_finish_it(side, level):
    for seed in range(3):
        puzzle, solution = make_puzzle(Random(seed), level, geometry_for(side))
        assert list(plain_solutions(to_text(puzzle))) == [to_text(solution)]
        assert level_dealt(puzzle, level) is level
        position = Position(puzzle)
        for step in hint_steps(Position(puzzle)):
            told = explain(step, position, Faces.PICTURES.in_reasoning)
            assert any(Faces.PICTURES.name_of(d) in told.pages[-1].spoken for d in range(1, 7))
            position.apply(step)
        assert tuple(position.digits) == solution


@pytest.mark.parametrize("seed", range(6))
def test_no_technique_contradicts_the_solution_of_a_6x6(seed):
    puzzle, solution = make_puzzle(Random(seed), Level.HARD, geometry_for(6))
    position = Position(puzzle)
    for _ in hint_steps(position):
        for step in filter(None, (find(position) for find in HINT_FINDERS.values())):
            assert all(solution[cell] != digit for cell, digit in step.removes)
            assert not step.places or solution[step.places.cell] == step.places.digit


@pytest.mark.parametrize("side", SMALL)
def test_a_small_card_has_two_halves_and_a_bonus_in_each_box(side):
    for card in fresh_cards(10, seed=1, size=side):
        assert list(plain_solutions(card.medium)) == [card.solution]
        assert all(m in (".", e) for m, e in zip(card.medium, card.easy, strict=True))
        assert card.easy.count(".") < card.medium.count(".")
        assert [card.easy[cell] for cell in card.bonus] == ["."] * side
        boxes = [box(cell, side) for cell in card.bonus]
        assert boxes == sorted(set(boxes))


def test_a_numbered_small_card_never_changes():
    assert to_text(numbered_card(17, geometry_for(4)).medium) == ".2..41....13..2."
    assert (
        to_text(numbered_card(17, geometry_for(6)).medium) == ".452.6...5...1.4....4.3...1...4.632."
    )


def test_small_boxes_are_named_by_their_corners_and_ruled_as_they_lie():
    assert [unit_name(each)[4:-4] for each in geometry_for(6).boxes[1:5]] == [
        *("top-right", "middle-left", "middle-right", "bottom-left")
    ]
    assert to_rows(from_text("1..2" * 4)) == "1.|.2\n1.|.2\n--+--\n1.|.2\n1.|.2\n"
