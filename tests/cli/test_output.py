"""Output through pipes, as Windows has them."""

import errno
import io
import json
import sys

import pytest

from sudoku_table._cli.main import main
from tests.support.library import RELEASE


@pytest.fixture
def piped(monkeypatch, tmp_path):
    library = tmp_path / "games.sqlite3"
    library.write_bytes((RELEASE / "games.sqlite3").read_bytes())
    monkeypatch.setattr("sudoku_table._cli.games.library_path", lambda: library)

    def run(*words):
        pipe = io.BytesIO()
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, "cp1252"))
        assert main(words) == 0
        return pipe.getvalue()

    return run


def test_json_is_utf_8_and_a_table_survives_any_name(piped):
    games = map(json.loads, piped("games", "--json").decode("utf-8").splitlines())
    assert ["Łucja", "שרה"] in [game["players"] for game in games]
    assert "?ucja, ???" in piped("games").decode("cp1252")


@pytest.mark.parametrize(
    ("code", "status", "said"),
    [(errno.EPIPE, 0, ""), (errno.EINVAL, 0, ""), (errno.ENOSPC, 2, "sudoku-table: No room.\n")],
)
def test_output_that_cannot_be_written(capsys, monkeypatch, tmp_path, code, status, said):
    def refuse(_):
        raise OSError(code, "No room")

    with (tmp_path / "out").open("w") as stream, monkeypatch.context() as patch:
        patch.setattr(stream, "write", refuse)
        patch.setattr(sys, "stdout", stream)
        assert main(["cards"]) == status
    assert capsys.readouterr().err == said
