import doctest
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sudoku_table import pack_card
from sudoku_table._cli import play
from sudoku_table._cli.main import main
from sudoku_table._sudoku.grid import to_text
from sudoku_table._ui.system.requirements import advice_for

ROOT = Path(__file__).parents[2]


@pytest.fixture
def opened(monkeypatch):
    """The set-ups that the window was asked to open."""
    setups = []
    monkeypatch.setattr(play, "open_window", lambda setup: setups.append(setup) or 0)
    return setups


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, env=environment or None
    )


def test_cards_lists_the_pack(capsys):
    assert main(["cards", "--json"]) == 0
    cards = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (len(cards), cards[16]["medium"]) == (500, pack_card(17).medium)
    assert list(cards[0]) == ["number", "medium", "easy", "bonus", "solution"]
    main(["cards"])
    assert capsys.readouterr().out.splitlines()[17].split() == [
        "17",
        "45",
        "53",
        cards[16]["medium"],
    ]


def test_fresh_cards_follow_their_seed(capsys):
    outputs = []
    for seed in ("0", "0", "1"):
        main(["cards", "--new", "2", "--seed", seed])
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1] != outputs[2]


def test_play_sets_the_table_as_asked(opened):
    flags = [
        "--card",
        "17",
        "--level",
        "EASY",
        "--rounds",
        "3",
        "--seconds",
        "90,30",
        "--match",
        "--players",
    ]
    assert main(["play", "vorderman", *flags, "Ann, <b>Al & Jo"]) == 0
    (setup,) = opened
    assert [(p.name, p.seconds) for p in setup.players] == [("Ann", 90), ("<b>Al & Jo", 30)]
    assert to_text(setup.deal.starters) == pack_card(17).easy
    assert (setup.option("rounds"), setup.option("match"), setup.choices.first) == (3, True, 0)


def test_play_takes_a_puzzle_and_a_handicap_by_name(opened):
    puzzle = pack_card(3).medium
    main(["play", "vorderman", "--puzzle", puzzle, "--players", "Ann,Bob", "--handicap", "bob"])
    assert (to_text(opened[0].deal.starters), opened[0].option("handicap")) == (puzzle, 1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play chess", "invalid choice"),
        ("play vorderman --card 501", "1 to 500"),
        ("play vorderman --level hard", "easy or medium"),
        ("play vorderman --rounds 1000", "0 to 999"),
        ("play kling --lives 1,2,3", "one for each player"),
        ("play vorderman --seconds 0", "from 1 to"),
        ("play vorderman --seconds soon", "whole number"),
        ("play vorderman --players Ann", "for 2 players, not 1"),
        ("play vorderman --players Ann,", "needs a name"),
        ("play vorderman --players Ann,ann", "Two players are called"),
        ("play vorderman --handicap Zed", "Red or Blue"),
        ("play vorderman --puzzle 123", "has 3"),
        ("play vorderman --puzzle " + "." * 81, "more than one solution"),
        ("play vorderman --puzzle 11" + "." * 79, "no solution"),
        ("play green --players A,B,C,D,E,F,G", "for 2 to 6 players, not 7"),
        ("play kling --players A,B,C", "for 2 players, not 3"),
        ("play hidden --players Ann", "for 2 to 6 players, not 1"),
        ("play hidden --card 3", "unrecognized"),
        ("cards --new 0", "1 or more"),
        ("cards --seed 3", "add --new"),
    ],
)
def test_bad_input_gets_one_clear_line(capsys, opened, command, cause):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert (out, opened, error.count("\n")) == ("", [], 1)
    assert cause in error


def test_only_commands_that_draw_import_qt():
    code = "import sys; from sudoku_table._cli.main import main; main(['cards'])"
    assert python(f"{code}; sys.exit('PySide6' in sys.modules)").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_gets_a_plain_sentence():
    bare = {
        k: v for k, v in os.environ.items() if not ("DISPLAY" in k or k.startswith(("QT_", "XDG_")))
    }
    result = python("import sudoku_table.__main__", **bare)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr


def test_a_missing_library_is_named():
    advice = advice_for("libEGL.so.1: cannot open shared object file: No such file or directory")
    assert "needs the system library libEGL.so.1." in advice


def test_the_documented_examples_are_true():
    result = doctest.testfile(
        str(ROOT / "docs" / "reference" / "commands.md"), module_relative=False
    )
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Dear Ann", "no puzzle found"), ('{"format": "sudoku-table-game"', "cut short")],
)
def test_a_file_that_cannot_be_opened_is_one_line(tmp_path, capsys, content, cause):
    (tmp_path / "file.txt").write_text(content)
    assert main([str(tmp_path / "file.txt")]) == 2
    assert cause in capsys.readouterr().err
