from statistics import mean

from msgspec.structs import replace

from sudoku_table._players import Computers
from sudoku_table._players.minds.skills import skill_at
from sudoku_table._players.minds.spotting import openings
from sudoku_table._rules.actions import Place
from sudoku_table._sudoku.grid import CLASSIC, with_digit
from sudoku_table._sudoku.techniques.step import HARDEST
from tests.support.computers import Match, stuck_at


def test_it_hurries_when_it_is_behind_the_clock():
    hurried, at_ease = (Match("kling", 3, seconds=seconds).intention for seconds in (120, 3600))
    assert hurried.at < at_ease.at * 0.8


def test_stuck_it_guesses_shortly_before_the_flag_falls():
    grid, _ = stuck_at(1)
    entry = Match("kling", 1, puzzle=grid, seconds=600).intention
    assert 500_000 < entry.at < 600_000
    assert entry.action.digit not in {grid[peer] for peer in CLASSIC.peers[entry.action.cell]}


def test_it_guesses_if_it_has_no_time_to_find_a_number():
    entry = Match("kling", 1, seconds=3).intention
    assert (type(entry.action), entry.at) == (Place, 2000)


def effort_left_by_strength_5():
    games = [Match("kling", 5, seed=seed) for seed in range(20)]
    moves = [(game.setup.deal.starters, game.intention.action) for game in games]
    return mean(openings(with_digit(g, m.cell, m.digit), HARDEST).effort for g, m in moves)


def test_the_strongest_leaves_the_harder_position(monkeypatch):
    with_foresight = effort_left_by_strength_5()
    monkeypatch.setattr(Computers, "skill_of", lambda *_: replace(skill_at(5), foresight=1))
    assert with_foresight > effort_left_by_strength_5()
