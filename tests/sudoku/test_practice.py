from datetime import date
from random import Random

import pytest

from sudoku_table._sudoku.generator import daily_puzzle
from sudoku_table._sudoku.grading import grade, techniques_needed
from sudoku_table._sudoku.grid import to_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.practice import banked, instances, puzzle_needing
from sudoku_table._sudoku.slips import unmatched
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques.finders import hint_steps
from sudoku_table._sudoku.techniques.step import Position, Technique


def check_sound(step, solution):
    assert not step.places or solution[step.places.cell] == step.places.digit
    assert all(solution[cell] != digit for cell, digit in step.removes)


@pytest.mark.parametrize("technique", Technique)
def test_a_practice_position_has_its_technique_next_and_every_answer_to_it_is_true(technique):
    assert len(banked(technique)) >= 3
    puzzle, position = puzzle_needing(technique, Random(1))
    count, solution = solve(puzzle)
    assert (count, unmatched(puzzle)) == ("one", {})
    assert puzzle not in banked(technique)
    found = list(instances(position, technique))
    assert next(hint_steps(position.copy())).technique is found[0].technique is technique
    for step in (*found, *hint_steps(position)):
        check_sound(step, solution)
    assert tuple(position.digits) == solution


@pytest.mark.parametrize("technique", [Technique.UNIQUE_RECTANGLE, Technique.BUG_PLUS_ONE])
def test_uniqueness_is_never_assumed_of_a_puzzle_that_may_lack_it(technique):
    for puzzle in banked(technique):
        assert technique in techniques_needed(puzzle)[0]
        assert technique not in {step.technique for step in hint_steps(Position(puzzle), False)}


def test_the_new_techniques_change_no_level():
    assert {grade(puzzle) for puzzle in banked(Technique.FORCING_CHAIN)} == {None}
    assert Level.HARD not in {grade(puzzle) for puzzle in banked(Technique.BUG_PLUS_ONE)}


@pytest.mark.parametrize(
    ("level", "start"),
    [
        (Level.EASY, "..3.....424.3.56....96....3"),
        (Level.MEDIUM, ".6.8......5...27.33..7....."),
        (Level.HARD, "..4.3.9.1.......6..691.5..."),
        (Level.EXPERT, "..6....2.9.5....1..1.5.2..."),
    ],
)
def test_a_days_puzzle_never_changes(level, start):
    puzzle = daily_puzzle(date(2027, 1, 1), level)
    assert (to_text(puzzle)[:27], grade(puzzle)) == (start, level)
    assert puzzle != daily_puzzle(date(2027, 1, 2), level)
