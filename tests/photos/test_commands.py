import json
import subprocess
import sys
from pathlib import Path

import pytest

from sudoku_table import pack_card
from sudoku_table._cli import play
from sudoku_table._cli.main import main
from sudoku_table._errors import SudokuTableError
from sudoku_table._pictures import pages
from sudoku_table._sudoku.grid import to_text
from tests.support.photos import PUZZLE, page, photo


def listed(capsys, path):
    capsys.readouterr()
    assert main(["puzzles", str(path), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_photo_is_listed_without_qt(tmp_path):
    photo(page()).save(file := tmp_path / "no suffix", "JPEG")
    script = (
        "import sys; from sudoku_table._cli.main import main; main(sys.argv[1:]);"
        "assert 'PySide6' not in sys.modules"
    )
    command = [sys.executable, "-c", script, "puzzles", file, "--json"]
    fields = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (fields["givens"], fields["solutions"], fields["doubtful"]) == (
        to_text(PUZZLE),
        "one",
        [],
    )


@pytest.mark.parametrize("per_page", ["1", "6"])
def test_our_own_printout_reads_back_without_its_solutions(qapp, capsys, tmp_path, per_page):
    puzzles = [pack_card(number).medium for number in range(1, int(per_page) + 2)]
    (source := tmp_path / "week.sdm").write_text("\n".join(puzzles))
    flags = ["--per-page", per_page, "--solutions", "-o", str(pdf := tmp_path / "out.pdf")]
    assert main(["print", "--puzzle", str(source), *flags]) == 0
    assert [(each["givens"], each["doubtful"]) for each in listed(capsys, pdf)] == [
        (p, []) for p in puzzles
    ]


def test_our_own_printout_keeps_its_entries_apart(qapp, capsys, tmp_path):
    card = pack_card(17)
    (source := tmp_path / "mine.sdk").write_text(f"[Puzzle]\n{card.medium}\n[State]\n{card.easy}\n")
    assert (
        main(["print", "--puzzle", str(source), "--entries", "-o", str(tmp_path / "out.pdf")]) == 0
    )
    (given,), (read,) = listed(capsys, source), listed(capsys, tmp_path / "out.pdf")
    assert set(given["entries"]) != {"."}
    assert (read["givens"], read["entries"]) == (card.medium, given["entries"])


def test_play_takes_a_picture_and_tells_of_its_doubts(tmp_path, monkeypatch, capsys):
    setups = []
    monkeypatch.setattr(play, "open_window", lambda setup: setups.append(setup) or 0)
    photo(page(), degrees=0, tilt=0).crop((0, 0, 796, 900)).save(file := tmp_path / "a.png")
    assert main(["play", "solo", "--puzzle", str(file)]) == 0
    assert setups[0].deal.starters == PUZZLE
    assert "Check these cells against the picture: r1c9" in capsys.readouterr().err


def test_without_its_library_a_heic_photo_is_not_called_damaged(monkeypatch):
    monkeypatch.setattr(pages, "READS_HEIC", False)
    with pytest.raises(SudokuTableError, match="Save it as a JPEG"):
        pages.page_count(Path(__file__).with_name("puzzle.heic").read_bytes())
