import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Stop
from sudoku_table._storage.backup import back_up
from sudoku_table._storage.game_file import write_game
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.saver import TrackedGame
from sudoku_table._storage.summary import summarise
from sudoku_table._sudoku.grid import to_text
from tests.support.games import FakeClock
from tests.support.library import VERSION_1, begun, game_in

TEXT = (VERSION_1 / "vorderman.json").read_text("utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


def opened(file):
    return restore(game_in(file), FakeClock())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_windows_has_saved_again_reads_the_same(file, encoding):
    file.write_text(TEXT, encoding, newline="\r\n")
    assert game_in(file) == game_in(VERSION_1 / "vorderman.json")


def games_in(saver):
    return [saver.library.load(each.key) for each in saver.library.listings(Shelf.ALL)]


@pytest.mark.parametrize("ours", ["the same", "further", "behind", "different", "deleted"])
def test_opening_a_file_twice_changes_nothing_the_second_time(saver, file, ours):
    game = begun("vorderman", card="fresh")
    kept = saver.begin(game.referee)
    there = restore(kept.whole(), FakeClock())
    there.set_paused(False)
    if ours in ("behind", "different"):
        there.submit(0, Stop())
    write_game(file, TrackedGame(there, kept.started, kept.played, kept.key).whole())
    if ours in ("further", "different"):
        game.right()
        saver.keep(kept)
    saver.library.rename("Ann", "Annie")
    if ours == "deleted":
        saver.library.delete(kept.key)
    first = saver.resume(game_in(file), FakeClock())
    once = games_in(saver)
    assert len(once) == (2 if ours == "different" else 1)
    assert len(first.referee.entries) == (1 if ours in ("the same", "deleted") else 2)
    assert ("Annie" in str(once)) == (ours != "deleted")
    for _ in range(2):
        assert saver.resume(game_in(file), FakeClock()).key == first.key
        assert games_in(saver) == once


@pytest.mark.parametrize("mode", ["vorderman", "hidden", "solo"])
def test_neither_an_export_nor_a_backup_shows_a_secret(saver, file, mode):
    kept = saver.begin(begun(mode).referee)
    deal = kept.referee.setup.deal
    write_game(file, kept.whole())
    back_up(saver.library.path, "", backup := file.with_name("backup"))
    secrets = deal.sheets or (deal.solution, *([deal.card.easy] if deal.card else []))
    for grid in secrets:
        assert to_text(grid).encode() not in file.read_bytes() + backup.read_bytes()
    assert game_in(file).setup == kept.whole().setup


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TEXT[:700], "cut short"),
        (TEXT.replace('"first":', '"first"'), "damaged"),
        ('{"version": 1}', "not a Sudoku Table game"),
        ("[" * 100_000, "damaged"),
        (TEXT + " " * 20_000_000, "at most 20 MB"),
        (TEXT.replace('"version": 1', '"version": 99').replace("entries", "new"), "newer"),
        (TEXT.replace('"rules":1', '"rules":99'), "newer"),
        (TEXT.replace('"vorderman"', '"chess"'), "not known here"),
        (TEXT.replace('"seat":0', '"seat":1'), "Action 8 is against the rules. .*turn"),
        (TEXT.replace('"digit":4', '"digit":14'), "There is no 14"),
        (TEXT.replace('"rounds":10', '"rounds":-1'), "Rounds must be"),
        (TEXT.replace('"solution":"', '"solution":"1', 1), "81 cells"),
        (TEXT.replace('"bonus":[', '"bonus":[99,'), "do not agree"),
        (TEXT.replace('"scores":["0",', '"scores":['), "series"),
        (TEXT.replace("Zoë", "\\ud800"), "damaged"),
        (TEXT.replace('"played": ', '"played": 9999'), r"Something in it has been changed"),
        (TEXT.replace('"rules":1', '"rules":0'), r"Its players or its rules"),
        (TEXT.replace('"players"', '"people"'), r"Its players or its rules"),
        (TEXT.replace('"Begin"', '"Start"'), "Action 1 has been changed"),
    ],
    ids=lambda value: value[:30].strip(),
)
def test_a_bad_file_is_refused_by_cause(file, content, cause):
    file.write_text(content, "utf-8")
    with pytest.raises(SudokuTableError, match=cause):
        opened(file)


def places(value):
    """Every (container, key) in a JSON value."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


ODD = st.sampled_from([None, -1, 0, 1, 2, 9, 81, 10**30, 0.5, True, "", "x", "." * 81, [], [0], {}])


@settings(max_examples=250)
@given(st.sampled_from(sorted(VERSION_1.glob("*.json"))), st.randoms(use_true_random=False), ODD)
def test_an_edited_file_is_refused_or_is_a_game_that_can_be_shown(
    tmp_path_factory, source, rng, odd
):
    fields = json.loads(source.read_bytes())
    holder, key = rng.choice(list(places(fields)))
    holder[key] = odd
    file = tmp_path_factory.getbasetemp() / "edited.json"
    file.write_text(json.dumps(fields))
    try:
        referee = opened(file)
    except SudokuTableError as error:
        assert not re.search(r"`|\$|Expected", str(error))  # noqa: PT017
    else:
        referee.set_paused(False)
        assert len(referee.view().squares) == len(summarise(referee).board) == 81


def test_a_failed_export_says_why(saver, tmp_path):
    with pytest.raises(SudokuTableError, match="cannot be written"):
        write_game(tmp_path / "gone" / "game.json", saver.begin(begun("solo").referee).whole())
