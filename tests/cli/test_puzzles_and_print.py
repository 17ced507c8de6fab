import io
import json
import os
import sys

import pytest

from sudoku_table._cli import play, progress
from sudoku_table._cli.main import main
from sudoku_table._sudoku.assessment import assess
from sudoku_table._sudoku.grading import grade, grade_and_rating
from sudoku_table._sudoku.grid import from_text, to_text
from tests.cli.test_commands import python
from tests.formats.layouts import PUZZLE, PUZZLES, grid, solo_id
from tests.formats.test_saved_games import SAVES
from tests.support.pdf import Pdf

CLASHING = "." * 27 + "7...7" + "." * 49
BEYOND_LOGIC = "5...4.8.3..9..1...4......6.3...28..5.9.....2.8..51...6.4......7...6..2..9.6.5...4"


@pytest.fixture
def bank(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [PUZZLES[0], PUZZLES[1][:80], CLASHING, f"{PUZZLES[2]} # Friday", "1" + "." * 80]
    (tmp_path / "bank").write_text("\n".join(lines))
    (tmp_path / "save").write_text(SAVES["SadMan"])
    return "bank"


def test_puzzles_gives_each_verdict_and_reports_the_bad_line(bank, capsys):
    assert main(["puzzles", bank, "--json"]) == 0
    out, error = capsys.readouterr()
    listed = [json.loads(line) for line in out.splitlines()]
    assert [
        (p["line"], p["solutions"], p["level"], p["logical"], p["problem"]) for p in listed
    ] == [
        (1, "one", "medium", True, ""),
        (3, "none", None, False, "two 7s in row 4"),
        (4, "one", "medium", True, ""),
        (5, "many", None, False, "more than one solution"),
    ]
    assert (listed[0]["givens"], error) == (PUZZLE, "sudoku-table: line 2 has 80 cells\n")


def test_puzzles_lists_standard_input_as_a_table(monkeypatch, capsys):
    piped = io.BytesIO(f"Friday\n{grid(PUZZLE)}".encode("utf-16"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert main(["puzzles", "-"]) == 0
    row = capsys.readouterr().out.splitlines()[1].split()
    assert (row[:3], row[4:]) == (["2", "one", "medium"], [PUZZLE, "Friday"])


def test_a_terminal_gets_a_progress_bar(bank, monkeypatch, capsys):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["puzzles", bank])
    assert "0/5" in capsys.readouterr().err


def test_an_assessment_agrees_with_the_engine():
    puzzle = from_text(PUZZLE)
    assert assess(puzzle).level == grade(puzzle)
    assert assess(puzzle).rating == grade_and_rating(puzzle)[1]


def test_a_puzzle_beyond_the_techniques_is_expert():
    verdict = assess(from_text(BEYOND_LOGIC))
    assert (verdict.level, verdict.beyond_expert, verdict.rating > 9) == ("expert", True, True)
    assert (verdict.logical, verdict.techniques[-1]) == (True, "Forcing chain")


def test_puzzles_imports_no_qt(tmp_path):
    (tmp_path / "one").write_text(PUZZLE)
    code = f"from sudoku_table._cli.main import main; main(['puzzles', {str(tmp_path / 'one')!r}])"
    result = python(f"import sys; {code}; sys.exit('PySide6' in sys.modules)")
    assert (result.returncode, PUZZLE in result.stdout) == (0, True)


@pytest.mark.parametrize(
    "argument", ["bank", "save", solo_id(PUZZLE), " ".join(PUZZLE) + " " * 200]
)
def test_play_takes_a_file_a_link_or_cells(bank, monkeypatch, capsys, argument):
    setups = []
    monkeypatch.setattr(play, "open_window", lambda setup: setups.append(setup) or 0)
    assert main(["play", "solo", "--puzzle", argument]) == 0
    assert to_text(setups[0].deal.starters) == PUZZLE
    assert ("Taking the first" in capsys.readouterr().err) == (argument == "bank")


@pytest.mark.parametrize(
    ("flags", "pages", "words"),
    [
        ("", 1, "Medium"),
        ("--card 17", 1, "Card 17"),
        (f"--puzzle {PUZZLE} --as-card", 1, "Bonus 3"),
        ("--puzzle save --entries", 1, "underlined"),
        ("--puzzle save --solutions", 2, "Solution"),
        ("--puzzle bank --per-page 2", 2, "Page 2 of 2"),
        ("--booklet 5 --level easy --per-page 4 --paper Letter", 3, "Solution 5 · Easy"),
    ],
)
def test_print_writes_each_kind(qapp, bank, flags, pages, words):
    assert main(["print", *flags.split(), "-o", "out.pdf"]) == 0
    pdf = Pdf("out.pdf")
    assert (len(pdf.pages), words in pdf.text(pages - 1)) == (pages, True)


def test_a_booklet_follows_its_seed(qapp, bank):
    texts = []
    for seed in "001":
        main(["print", "--booklet", "1", "--seed", seed, "-o", "out.pdf"])
        texts.append(Pdf("out.pdf").text(0))
    assert texts[0] == texts[1] != texts[2]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("puzzles gone.txt", "cannot read gone.txt: No such file or directory"),
        ("puzzles .", "cannot read ."),
        ("play solo --puzzle gone.txt", "cannot read gone.txt"),
        ("print --card 1", "-o/--output"),
        ("print --card 501 -o out.pdf", "1 to 500"),
        ("print --card 1 --puzzle bank -o out.pdf", "not allowed with"),
        ("print --card 1 --per-page 2 -o out.pdf", "A card takes no"),
        ("print --entries -o out.pdf", "add --puzzle"),
        ("print --puzzle save --level easy -o out.pdf", "for fresh puzzles"),
        ("print --booklet 0 -o out.pdf", "1 to 1000"),
        (f"print --puzzle {CLASHING} -o out.pdf", "two 7s in row 4"),
        (f"print --puzzle {'.' * 81} --as-card -o out.pdf", "more than one solution"),
        ("print --puzzle save -o save", "would replace the puzzle file"),
        ("print --card 1 -o gone/out.pdf", "out.pdf cannot be written"),
        ("print --card 1 -o .", "cannot be written"),
    ],
)
def test_bad_input_gets_one_clear_line_and_no_file(qapp, bank, tmp_path, capsys, command, cause):
    assert main(command.split()) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), cause in error) == ("", 1, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bank", "save"]


def test_print_needs_no_display(tmp_path):
    bare = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    code = f"main(['print', '--card', '1', '-o', {str(tmp_path / 'card.pdf')!r}])"
    result = python(
        f"from sudoku_table._cli.main import main; raise SystemExit({code})",
        **bare | {"QT_QPA_PLATFORM": "xcb"},
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
