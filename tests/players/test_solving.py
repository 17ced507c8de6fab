"""Techniques, time and slips."""

from statistics import mean

import pytest

from sudoku_table import pack_card
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._players.minds.spotting import openings
from sudoku_table._players.simulation import play_out
from sudoku_table._sudoku.grid import from_text
from sudoku_table._sudoku.techniques.step import HARDEST, Technique
from tests.benchmarks.strengths import time_and_numbers
from tests.support.computers import computers_of, places, stuck_at
from tests.support.games import make_setup, nearly_solved


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_it_is_stuck_where_a_stronger_computer_finds_a_right_number(strength):
    grid, solution = stuck_at(strength)
    assert openings(grid, skill_at(strength).hardest) is None
    found = openings(grid, skill_at(5).hardest).singles
    assert found
    assert all(solution[cell] == digit for cell, digit in found)


def test_a_step_that_is_harder_to_spot_takes_longer():
    grids = nearly_solved(1), from_text(pack_card(17).easy), stuck_at(1)[0], stuck_at(3)[0]
    efforts = [openings(grid, HARDEST).effort for grid in grids]
    assert efforts == sorted(set(efforts))


def test_the_last_number_of_a_unit_catches_the_eye_first():
    solution = from_text(pack_card(17).solution)
    grid = tuple(0 if cell in (0, 1, 9, 10, 80) else d for cell, d in enumerate(solution))
    singles = openings(grid, Technique.NAKED_SINGLE).singles
    assert max(singles, key=singles.get).cell == 80


def easy_games(strength):
    names = computers_of(strength, strength)
    return [make_setup("vorderman", names, seed=seed, level="easy") for seed in range(5)]


@pytest.mark.parametrize(("strength", "seconds"), [(1, 40), (5, 5)])
def test_its_pace_on_easy(strength, seconds):
    paces = [sand / disks for sand, disks in map(time_and_numbers, easy_games(strength))]
    assert mean(paces) == pytest.approx(seconds, rel=0.2)


def share_of_slips(strength):
    return mean(
        setup.deal.solution[move.cell] != move.digit
        for setup in easy_games(strength)
        for move in places(play_out(setup).entries)
    )


def test_the_weakest_slips_sometimes_and_the_strongest_seldom():
    assert 0 < share_of_slips(5) < share_of_slips(1) / 2 < 0.075
