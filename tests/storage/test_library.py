import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table._errors import SudokuTableError
from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Note, Stop
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.series import next_game
from sudoku_table._storage.database import Unavailable, library_error, open_for_writing, uri_of
from sudoku_table._storage.files import flush_to_disk
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.restoring import restore
from tests.support.games import FakeClock, Game, make_setup
from tests.support.library import begun, full_disk, read_only, run_sql, saver_at
from tests.support.random_play import OPTIONS, random_play


def reopened(path, key):
    library = Library(path, read_only=True)
    try:
        return restore(library.load(key), FakeClock())
    finally:
        library.close()


def scribble(game, saver, kept, notes):
    for _ in range(notes):
        game.do(Note(game.blanks[0], 1))
        saver.keep(kept)


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_any_game_comes_back_whole_paused_and_covered(tmp_path_factory, mode, seed):
    saver = saver_at(tmp_path_factory.mktemp("library") / "games.sqlite3")
    game = Game(make_setup(mode, seed=seed, **OPTIONS.get(mode, {})))
    kept = saver.begin(game.referee)
    for _ in random_play(game, Random(seed), moves=80):
        saver.keep(kept)
    back = reopened(saver.library.path, kept.key)
    saver.library.close()
    assert (back.state, back.record) == (game.referee.state, game.referee.record)
    assert back.view().covered == (game.outcome is None)
    if game.referee.under_way:
        assert back.paused
        assert 0 <= game.referee.now() - back.now() < 1000


def test_a_game_that_nobody_began_is_dropped_but_an_own_puzzle_is_kept(saver):
    unwanted = Game(make_setup("kling"))
    own = Game(make_setup("kling", puzzle=unwanted.setup.deal.starters))
    keys = []
    for game in (unwanted, own):
        kept = saver.begin(game.referee)
        saver.leave(kept)
        keys.append(kept.key)
    assert [each.key for each in saver.library.listings(Shelf.ALL)] == keys[1:]


def test_a_series_waits_between_its_games_and_keeps_its_standing(saver, path):
    first = begun("vorderman", match=True)
    first.right()
    first.do(Stop())
    kept = saver.begin(first.referee)
    assert [each.key for each in saver.library.listings(Shelf.UNFINISHED)] == [kept.key]
    mode = first.referee.mode
    second = Game(prepare(mode, next_game(mode.INFO, first.setup, first.outcome), Random(1)))
    after = saver.begin(second.referee, follows=kept.key)
    assert [each.key for each in saver.library.listings(Shelf.UNFINISHED)] == [after.key]
    assert reopened(path, after.key).setup.choices.earlier == (first.outcome,)


@pytest.mark.parametrize("removal", ["game", "file"])
def test_a_game_in_play_survives_being_deleted_under_it(saver, path, removal):
    game = begun("solo")
    kept = saver.begin(game.referee)
    if removal == "game":
        saver.library.delete(kept.key)
    else:
        saver.library.close()
        path.unlink()
    scribble(game, saver, kept, 1)
    assert reopened(path, kept.key).record == game.referee.record


@pytest.mark.parametrize(
    ("fault", "cause"), [(full_disk, "disk is full"), (read_only, "cannot be written to")]
)
def test_saving_catches_up_even_for_a_game_that_has_been_left(saver, path, fault, cause):
    first, second = begun("solo"), begun("green")
    kept = saver.begin(first.referee)
    with fault(saver.library):
        scribble(first, saver, kept, 120)
        saver.leave(kept)
        later = saver.begin(second.referee)
        assert cause in saver.trouble
        assert len(saver.library.numbers(Shelf.UNFINISHED)) == 1
    saver.catch_up()
    assert (saver.trouble, saver.unsaved) == ("", [])
    assert reopened(path, kept.key).record == first.referee.record
    assert reopened(path, later.key).record == second.referee.record


def test_a_folder_that_cannot_be_made_is_reported(saver, path):
    path.parent.write_text("a file is in the way")
    saver.begin(begun("solo").referee)
    assert "cannot be written to" in saver.trouble
    assert saver.library.numbers(Shelf.ALL) == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET summary = '{', setup = 7 WHERE id = 2",
        "UPDATE games SET setup = x'ff00', summary = cast(x'ff' AS TEXT) WHERE id = 2",
        "UPDATE entries SET entry = 'nonsense' WHERE game = 2",
        "UPDATE entries SET entry = replace(entry, 'Begin', 'Buy') WHERE game = 2",
        "DELETE FROM entries WHERE game = 2",
    ],
)
def test_one_bad_game_does_not_hide_the_others(saver, path, damage):
    good, bad, better = (saver.begin(begun("kling").referee).key for _ in range(3))
    run_sql(path, damage)
    assert [each.key for each in saver.library.listings(Shelf.ALL)] == [better, bad, good]
    assert reopened(path, good).paused
    with pytest.raises(SudokuTableError, match=r"changed or lost|against the rules"):
        reopened(path, bad)


def test_a_newer_library_is_left_alone(saver, path):
    saver.begin(begun("solo").referee)
    saver.library.close()
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    saver.begin(begun("solo").referee)
    assert "newer Sudoku Table" in saver.trouble
    assert path.read_bytes() == before


def test_the_file_alone_holds_a_game_that_has_been_left(saver, path, tmp_path):
    game = begun("kling")
    kept = saver.begin(game.referee)
    game.right()
    saver.leave(kept)
    shutil.copy(path, tmp_path / "copy")
    assert reopened(tmp_path / "copy", kept.key).record == game.referee.record


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\home\a b.sqlite3"), "file:////server/home/a%20b.sqlite3"),
        (PureWindowsPath(r"C:\100%\#1?"), "file:///C:/100%25/%231%3F"),
        (PurePosixPath("/home/é"), "file:///home/%C3%A9"),
    ],
)
def test_a_folder_never_becomes_the_uris_host(path, uri):
    assert uri_of(path) == uri


def test_an_error_that_is_not_in_the_file_is_not_damage():
    with pytest.raises(sqlite3.Error) as refusal:
        sqlite3.connect("file:games?vfs=unheard-of", uri=True)
    assert refusal.value.sqlite_errorcode == sqlite3.SQLITE_ERROR
    assert isinstance(library_error(refusal.value), Unavailable)


def test_macos_is_asked_to_empty_the_drives_cache(path, monkeypatch):
    with closing(open_for_writing(path)) as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, request: asked.append(request))
    with path.open("r+b") as file, monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", fcntl)
        patch.setattr(sys, "platform", "darwin")
        flush_to_disk(file.fileno())
    assert set(asked) == {51}
