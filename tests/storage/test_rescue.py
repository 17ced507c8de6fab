"""A damaged library: the copies that are kept against it, and the rescue."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_table._storage import rescue
from sudoku_table._storage.copies import copies_of, make_copy
from sudoku_table._storage.database import Damaged
from sudoku_table._storage.library import Library, Shelf
from sudoku_table._storage.rescue import unseen_damage
from sudoku_table._storage.restoring import restore
from tests.support.games import FakeClock
from tests.support.library import begun, board_game_won_by, run_sql, saver_at

MONDAY = datetime(2026, 12, 28, 14, 5)
DAMAGE = {
    "second page zeroed": lambda good: good[:4096] + bytes(4096) + good[8192:],
    "signature zeroed": lambda good: bytes(16) + good[16:],
    "second half cut off": lambda good: good[: len(good) // 2],
    "emptied": lambda good: b"",
    "written over": lambda good: b"not a library " * 500,
    "deleted": lambda good: None,
}


def add_games(path, count, since=0):
    saver = saver_at(path, since)
    game = board_game_won_by("Ann")
    keys = [saver.begin(game.referee).key for _ in range(count)]
    saver.library.close()
    return keys


def copy_at(path, when):
    """Files' times are too coarse for a test's pace."""
    for copy in copies_of(path):
        os.utime(copy.path, (1, 1))
    make_copy(path, when)


def spoil(path, damage):
    content = DAMAGE[damage](path.read_bytes())
    path.unlink() if content is None else path.write_bytes(content)
    return content


def keys_after_a_start(path):
    with closing(Library(path)) as library:
        keys = [each.key for each in library.listings(Shelf.ALL)]
        assert all(restore(library.load(key), FakeClock()) for key in keys)
    return keys[::-1]


@pytest.fixture(scope="module")
def many_games(tmp_path_factory):
    """The bytes of a library of 203 games."""
    add_games(path := tmp_path_factory.mktemp("many") / "games.sqlite3", 203)
    return path.read_bytes()


@pytest.mark.parametrize("damage", DAMAGE)
def test_every_game_comes_back_and_the_damaged_file_is_kept_as_it_was(path, damage):
    keys = add_games(path, 12)
    copy_at(path, MONDAY)
    content = spoil(path, damage)
    assert keys_after_a_start(path) == keys
    report = unseen_damage(path)
    assert report.rescue.read + report.rescue.from_the_copy == 12
    kept = report.folder / path.name
    assert (kept.read_bytes() if kept.exists() else None) == content
    if damage != "signature zeroed":
        assert "came back from the copy of 2026-12-28, at 14:05" in report.words
    report.mark_seen()
    assert (keys_after_a_start(path), unseen_damage(path)) == (keys, None)


def test_the_copy_is_merged_with_newer_games_that_can_still_be_read(path):
    keys = add_games(path, 30)
    copy_at(path, MONDAY)
    keys += add_games(path, 10, since=100)
    content = path.read_bytes()
    page = content.index(keys[10].encode() + b"\x01") // 4096 * 4096
    path.write_bytes(content[:page] + bytes(4096) + content[page + 4096 :])
    assert keys_after_a_start(path) == keys
    done = unseen_damage(path).rescue
    assert (done.read > 30, done.from_the_copy > 0, done.lost) == (True, True, 0)


def test_a_lost_signature_costs_nothing_even_with_no_copy(path):
    keys = add_games(path, 3)
    spoil(path, "signature zeroed")
    assert keys_after_a_start(path) == keys
    assert "3 games were rescued from it. None was lost." in unseen_damage(path).words


def test_an_empty_file_is_never_taken_for_a_new_library(path):
    add_games(path, 1)
    spoil(path, "emptied")
    with pytest.raises(Damaged):
        Library(path, read_only=True).listings(Shelf.ALL)
    assert keys_after_a_start(path) == []
    assert "no telling how many were lost" in unseen_damage(path).words


def test_a_damaged_copy_is_passed_over_for_an_older_one(path):
    keys = add_games(path, 5)
    copy_at(path, MONDAY)
    add_games(path, 1, since=100)
    copy_at(path, MONDAY + timedelta(1))
    spoil(copies_of(path)[0].path, "second page zeroed")
    spoil(path, "emptied")
    assert keys_after_a_start(path) == keys
    assert unseen_damage(path).rescue.copied == MONDAY


def test_a_few_copies_are_kept_and_only_of_a_library_that_has_changed(path):
    for day in range(6):
        for hour in range(2):
            add_games(path, 1, since=100 * day + 10 * hour)
            copy_at(path, MONDAY + timedelta(day, hours=hour))
    assert [copy.games for copy in copies_of(path)] == [12, 10, 8]
    make_copy(path, MONDAY + timedelta(9))
    assert sorted(path.with_name("copies").iterdir()) == [c.path for c in copies_of(path)][::-1]
    assert copies_of(path)[0].made.day == 2


def test_no_copy_of_a_damaged_or_emptied_library_pushes_out_the_last_good_one(path):
    add_games(path, 12)
    copy_at(path, MONDAY)
    good, content = copies_of(path), path.read_bytes()
    spoil(path, "second page zeroed")
    with pytest.raises(Damaged):
        copy_at(path, MONDAY + timedelta(hours=1))
    path.write_bytes(content)
    run_sql(path, "DELETE FROM games")
    copy_at(path, MONDAY + timedelta(hours=2))
    assert copies_of(path) == good
    for day in range(8):
        add_games(path, 1, since=100 * day)
        copy_at(path, MONDAY + timedelta(day, hours=3))
    assert [copy.games for copy in copies_of(path)] == [8, 7, 6, 12]


@pytest.mark.parametrize(
    "fault",
    [sqlite3.OperationalError("disk is full"), OSError(28, "No space"), KeyboardInterrupt()],
)
@pytest.mark.parametrize("where", ["copy_games", "write_atomically"])
def test_a_rescue_that_fails_or_is_killed_goes_on_at_the_next_start(path, fault, where):
    keys = add_games(path, 12)
    copy_at(path, MONDAY)
    spoil(path, "second half cut off")
    with patch.object(rescue, where, side_effect=fault):
        if isinstance(fault, KeyboardInterrupt):
            with pytest.raises(KeyboardInterrupt):
                keys_after_a_start(path)
        else:
            keys += add_games(path, 1, since=100)
            assert "goes on the next time that you start" in unseen_damage(path).words
    assert keys_after_a_start(path) == keys
    assert "came back" in unseen_damage(path).words


def test_a_rescue_that_the_last_release_gave_up_is_finished(path):
    keys = add_games(path, 3)
    (folder := path.with_name("damaged-games-x")).mkdir()
    spoil(path, "signature zeroed")
    path.rename(folder / path.name)
    assert keys_after_a_start(path) == keys
    assert "3 games were rescued" in unseen_damage(path).words


def test_a_game_in_play_outlives_the_damage(saver, path):
    game = begun("solo")
    kept = saver.begin(game.referee)
    copy_at(path, MONDAY)
    game.right()
    saver.keep(kept)
    saver.library.close()
    spoil(path, "written over")
    game.right()
    saver.keep(kept)
    (listing,) = saver.library.listings(Shelf.ALL)
    assert restore(saver.library.load(listing.key), FakeClock()).record == game.referee.record


@pytest.mark.parametrize("cut", [4096, 5000, 20_000])
def test_a_library_that_has_lost_its_end_gives_up_the_rest(path, many_games, cut):
    path.parent.mkdir()
    path.write_bytes(many_games[:-cut])
    left = len(keys_after_a_start(path))
    assert 203 - cut // 500 <= left < 203
    assert f"{left} games were rescued from it. {203 - left} game" in unseen_damage(path).words


@settings(max_examples=25)
@given(place=st.floats(0.01, 0.99), filling=st.sampled_from([b"\0", b"x", b"\xff"]))
def test_any_bad_page_is_counted_truly(tmp_path_factory, many_games, place, filling):
    path, start = tmp_path_factory.mktemp("bad") / "games.sqlite3", int(len(many_games) * place)
    start = max(4096, start - start % 4096)
    path.write_bytes(many_games[:start] + filling * 4096 + many_games[start + 4096 :])
    with closing(Library(path)) as library:
        for each in library.listings(Shelf.ALL):
            library.load(each.key)
        left = library.listings(Shelf.ALL)
    report = unseen_damage(path)
    assert (report.rescue.lost if report else 0) == 203 - len(left)
