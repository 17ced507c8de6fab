import json
import subprocess
import sys
from pathlib import Path

import pytest

from sudoku_table._cli.main import main
from sudoku_table._players.minds import MINDS
from sudoku_table._players.simulation import Played, play_out, simulate
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.setup import Choices, Player

ROOT = Path(__file__).parents[2]


def simulated(capsys, command):
    assert main(["simulate", *command.split(), "--json"]) == 0
    out, error = capsys.readouterr()
    assert not error
    return json.loads(out)


@pytest.mark.parametrize("mode", MINDS)
def test_wins_and_draws_add_up_to_the_games(capsys, mode):
    result = simulated(capsys, f"{mode} --players computer:2,computer:4 --games 3 --seed 1")
    assert sum(result["wins"]) + result["draws"] == result["games"] == 3
    assert result["starter_wins"] <= sum(result["wins"])


def test_wins_are_in_the_order_of_the_players_and_the_starter_rotates(capsys):
    result = simulated(capsys, "vorderman --players computer:5,computer:1 --games 5 --seed 1")
    assert (result["wins"], result["starter_wins"]) == ([5, 0], 3)


def test_it_takes_each_players_seconds_and_the_games_options(capsys):
    flags = "--seconds 1,600 --rounds 2 --level easy --games 2 --seed 1"
    assert simulated(capsys, f"vorderman --players computer:5,computer:1 {flags}")["wins"] == [0, 2]


def test_a_shared_win_is_a_draw():
    assert Played(None, (), Outcome(Ending.LIMIT, (9, 9, 3), (0, 1))).winner is None


def test_the_table_names_the_players_and_the_seed(capsys):
    flags = "--players computer:5,computer:5 --seconds 1,600 --games 2 --seed 7"
    main(["simulate", "kling", *flags.split()])
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()] == [
        "Colour Clock: 2 games, seed 7",
        "Owl A (5) won 0 0.0%",
        "Owl B (5) won 2 100.0%",
        "Drawn or shared 0 0.0%",
        "The starter won 1 50.0%",
    ]


def test_a_seed_plays_the_same_games_on_any_number_of_cores():
    choices = Choices((Player.computer(1), Player.computer(2)))
    one, three, other = (
        list(simulate("kling", choices, 7, seed, play_out, cores))
        for seed, cores in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three != other


def test_it_works_with_spawned_processes_and_without_qt(capsys):
    command = "kling --players computer:1,computer:2 --games 8 --seed 3"
    code = (
        "import multiprocessing, sys; multiprocessing.set_start_method('spawn');"
        "from sudoku_table._cli.main import main; main(sys.argv[1:]);"
        "sys.exit('PySide6' in sys.modules)"
    )
    arguments = [sys.executable, "-c", code, "simulate", *command.split(), "--json"]
    spawned = subprocess.run(arguments, capture_output=True, cwd=ROOT, check=True)
    assert json.loads(spawned.stdout) == simulated(capsys, command)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solo", "invalid choice"),
        ("kling --players Ann,computer:2", "Ann is not one"),
        ("kling --players computer:2", "for 2 players, not 1"),
        ("kling --players computer:2,computer:6", "from 0.5 to 5"),
        ("kling --games 0", "1 or more"),
        ("kling --games many", "invalid int"),
        ("hidden --bonus lots", "Pass bonus must be"),
        ("vorderman --match", "unrecognized"),
    ],
)
def test_bad_input_gets_one_clear_line(capsys, command, cause):
    assert main(["simulate", *command.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error
