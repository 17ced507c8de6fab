from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sudoku_table._storage import inbox


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(inbox, "log_path", lambda: tmp_path / "errors.log")
    return inbox.inbox_path()


def test_with_no_window_a_file_is_kept(folder):
    assert not inbox.handed_over(Path("today.sdk"))
    assert not folder.exists()


def test_after_a_crash_a_file_is_kept_and_no_note_is_left(folder, monkeypatch):
    monkeypatch.setattr(inbox, "_SECONDS_BETWEEN", 0)
    folder.mkdir()
    assert not inbox.handed_over(Path("today.sdk"))
    assert not list(folder.iterdir())


def test_a_window_is_given_the_whole_path_once(folder):
    folder.mkdir()
    with ThreadPoolExecutor() as pool:
        sent, taken = pool.submit(inbox.handed_over, Path("Rätsel 1.sdk")), []
        while not sent.done():
            taken += inbox.files_handed_over()
    assert (sent.result(), taken) == (True, [Path("Rätsel 1.sdk").absolute()])
