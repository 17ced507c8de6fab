import json

import pytest

from sudoku_table._cli.main import main
from tests.support.library import run_sql, version_1_library


@pytest.fixture
def library(tmp_path, monkeypatch):
    path = tmp_path / "games.sqlite3"
    monkeypatch.setattr("sudoku_table._cli.games.library_path", lambda: path)
    return path


def test_no_library_is_an_empty_list_and_makes_no_file(library, capsys):
    assert (main(["games", "--json"]), capsys.readouterr().out, library.exists()) == (0, "", False)


def test_games_are_listed_newest_first_with_each_game_of_a_series_on_its_own(library, capsys):
    version_1_library(library)
    assert main(["games", "--json"]) == 0
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [
        (game["mode"], game["finished"], game["scores"], game["winners"]) for game in games
    ] == [
        ("solo", False, None, []),
        ("hidden", False, None, []),
        ("hidden", True, [0, 4 / 3, 0], ["Bob"]),
        ("kling", False, None, []),
        ("green", False, None, []),
        ("vorderman", False, None, []),
        ("vorderman", True, [0, 0], []),
    ]
    assert (games[-1]["players"], games[-1]["board"][:9]) == (["Zoë", "<b>Al & Jo"], "821....7.")
    assert main(["games"]) == 0
    assert "Ann 0, Bob 1 1/3, Cat 0 (won by Bob)" in capsys.readouterr().out


def test_one_damaged_game_is_reported_and_the_rest_are_listed(library, capsys):
    version_1_library(library)
    run_sql(library, "UPDATE games SET summary = 'x' WHERE id = 3")
    assert main(["games", "--json"]) == 0
    out, error = capsys.readouterr()
    assert (len(out.splitlines()), error) == (6, "sudoku-table: 1 damaged game left out.\n")


def test_a_damaged_library_is_one_line_and_is_left_where_it_is(library, capsys):
    library.write_text("nonsense")
    assert main(["games"]) == 2
    assert "the library is damaged" in capsys.readouterr().err
    assert library.read_text() == "nonsense"
