import json
from datetime import date

import pytest

from sudoku_table._cli.main import main
from sudoku_table._pages import week
from sudoku_table._pictures.reading import read_picture

FOUR = "1..2..4..2..4..3"


def printed(capsys, *words):
    assert main(list(words)) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("size", [4, 6])
def test_cards_and_simulate_take_a_size(capsys, size):
    (card,) = printed(capsys, "cards", "--new", "1", "--size", str(size), "--json")
    assert (len(card["easy"]), len(card["bonus"])) == (size * size, size)
    (tally,) = printed(capsys, "simulate", "kling", "--size", str(size), "--games", "2", "--json")
    assert tally["games"] == 2


def test_play_takes_a_size_and_a_grid_tells_its_own(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr("sudoku_table._cli.play.open_window", lambda s: opened.append(s) or 0)
    main(["play", "together", "--size", "6", "--players", "Ann,Bob,Cat"])
    main(["play", "vorderman", "--puzzle", FOUR])
    assert [(each.geometry.side, each.option("size")) for each in opened] == [(6, "6"), (4, "4")]
    assert main(["play", "solo", "--size", "9", "--puzzle", FOUR])
    assert "That puzzle is 4×4" in capsys.readouterr().err


def test_a_printed_week_is_read_back_as_its_puzzles(qapp, tmp_path):
    file = tmp_path / "week.pdf"
    assert main(["print", "--week", "2027-01-06", "--mix", "children", "-o", str(file)]) == 0
    wanted = [each.starters for each in week.puzzles_of(date(2027, 1, 4), "children")]
    assert [each.starters for each in read_picture(file.read_bytes())][:7] == wanted


def test_six_small_boards_to_a_page_are_all_read_back(qapp, tmp_path):
    flags = ["--booklet", "6", "--size", "6", "--per-page", "6", "--seed", "1"]
    assert main(["print", *flags, "-o", str(file := tmp_path / "six.pdf")]) == 0
    assert [each.line for each in read_picture(file.read_bytes())] == [1] * 6
