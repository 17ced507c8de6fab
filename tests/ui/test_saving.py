import sys

import pytest

from sudoku_table._modes import MODES
from sudoku_table._storage.library import Shelf
from sudoku_table._ui.app.error_reports import ErrorReporter
from sudoku_table._ui.screens.game import GameScreen
from tests.support.games import make_setup
from tests.support.library import RELEASE, VERSION_1, read_only, version_1_library
from tests.support.table import Key


@pytest.fixture
def library(tmp_path):
    return tmp_path / "data" / "games.sqlite3"


def make_a_move(we):
    cell = next(cell for cell, square in enumerate(we.view.squares) if not square.digit)
    we.settle()
    we.place(cell, we.setup.deal.solution[cell] or 5)
    return cell


@pytest.mark.parametrize("mode", MODES)
def test_a_window_that_was_never_closed_is_continued_by_the_next(sit_down, mode):
    before = sit_down(mode)
    before.keys(Key.Key_Space)
    cell = make_a_move(before)
    before.wait(7)
    we = sit_down()
    assert (
        we.window.focusWidget().accessibleName().startswith(f"Continue: {MODES[mode].INFO.title}")
    )
    we.keys(Key.Key_Return)
    assert (we.view.covered, we.disk(cell), we.says) == (
        True,
        None,
        "Paused. Press Space to carry on.",
    )
    we.keys(Key.Key_Space)
    assert (we.view, we.disk(cell)) == (before.view, before.disk(cell))
    assert we.screen.referee.now() == before.screen.referee.now()


def test_closing_asks_nothing_and_the_size_is_remembered(sit_down):
    we = sit_down("solo", size=(750, 600))
    make_a_move(we)
    assert we.window.close()
    again = sit_down()
    again.window.show_as_before(again.contents.services.settings.path)
    assert again.window.size().toTuple() == (750, 600)


def test_a_match_is_continued_between_its_games(sit_down, qtbot):
    before = sit_down("vorderman", card=17, rounds=1, match=True, reduced_motion=True)
    before.keys(Key.Key_Space, "8", "e", Key.Key_Space, "e", Key.Key_Space, Key.Key_Escape)
    we = sit_down()
    we.keys(Key.Key_Return)
    assert we.table.side.headline.spoken() == "Ann wins, 1 to 0"
    we.click(we.button("Next game"))
    qtbot.waitUntil(lambda: we.view.covered)
    (waiting,) = we.navigator.library.listings(Shelf.UNFINISHED)
    assert waiting.summary.series == (2, 2)


@pytest.mark.parametrize("first", ["tick", "key"])
def test_nobody_loses_on_time_to_a_closed_lid(sit_down, qtbot, first):
    we, warmed = sit_down(), []
    # Until the table has warmed up, a long gap is taken for a slow start.
    we.contents.services.sounds.warm_up = lambda: warmed.append(True)
    we.navigator.play(make_setup("kling", seconds=60))
    qtbot.waitUntil(lambda: bool(warmed))
    we.keys(Key.Key_Space)
    we.wait(10)
    we.clock.advance(3600)
    we.table.session.wake() if first == "tick" else we.keys("n", "5")
    assert (we.view.covered, we.view.outcome) == (True, None)
    we.clock.advance(3600)
    we.keys(Key.Key_Space)
    we.wait(1)
    assert we.screen.referee.until_deadline() == 49_000


def test_play_goes_on_under_a_warning_until_saving_catches_up(sit_down):
    we = sit_down("solo")
    with read_only(we.navigator.library):
        cell = make_a_move(we)
        assert we.disk(cell)
        assert we.contents.warning.isVisible()
        assert we.contents.warning.text().startswith("Not being saved: its folder is read-only")
        assert not we.window.close()
        we.push("Stay")
    we.navigator.saving.retry.timeout.emit()
    assert not we.contents.warning.isVisible()
    assert we.navigator.library.listings(Shelf.ALL)[0].summary.board[cell] != "."


def test_a_damaged_library_is_explained(sit_down, library):
    library.parent.mkdir()
    library.write_text("nonsense")
    assert str(library.parent / "damaged-games-") in sit_down().dialog_says


def test_damage_is_told_at_once_and_at_every_start_until_it_has_been_seen(sit_down, library):
    library.parent.mkdir()
    library.write_bytes((RELEASE / "games.sqlite3").read_bytes()[:-4096])
    first = sit_down()
    told = first.dialog_says
    assert "16 games were rescued. 1 game was lost." in told
    first.window.close()
    second = sit_down()
    assert second.dialog_says == told
    second.ctrl("n")
    assert second.dialog_says == told
    second.push("OK")
    third = sit_down()
    third.await_work()
    assert (second.contents.dialogs.current, third.contents.dialogs.current) == (None, None)


def test_damage_that_is_found_late_is_told_at_once_too(sit_down, library):
    we = sit_down("solo")
    we.navigator.library.close()
    library.write_text("nonsense")
    make_a_move(we)
    assert "no telling how many were lost" in we.dialog_says


@pytest.mark.parametrize("way", ["button", "drop"])
def test_a_backup_moves_everything_to_another_computer(sit_down, library, tmp_path, way):
    version_1_library(library)
    we = sit_down(settings={"theme": "dark"})
    for button in ("Saved games", "Back up or restore", "Back up"):
        we.push(button)
    we.choose_file(tmp_path / "mine")
    we.await_work()
    assert "Your settings and 7 games are in" in we.dialog_says
    we.window.close()
    library.unlink()
    (tmp_path / "settings.json").unlink()

    new = sit_down()
    if way == "drop":
        new.navigator.opener.open_file(tmp_path / "mine.sudoku-backup")
    else:
        for button in ("Saved games", "Back up or restore", "Restore"):
            new.push(button)
        new.choose_file(tmp_path / "mine.sudoku-backup")
    new.push("Restore")
    new.await_work()
    assert "7 games were added. The settings are restored too." in new.dialog_says
    assert (new.screen.list.count, new.contents.services.settings.settings.theme) == (5, "dark")


def test_a_game_is_deleted_only_after_a_question(sit_down, library):
    version_1_library(library)
    we = sit_down()
    we.push("Saved games")
    we.keys(Key.Key_Down, Key.Key_Delete)
    assert "Hidden Grids, game 2 of 3" in we.dialog_says
    we.keys(Key.Key_Return)
    assert we.screen.list.count == 5
    we.push("Delete")
    we.push("Delete it")
    assert we.screen.list.count == 4
    we.keys(Key.Key_Return)
    assert we.setup.mode == "kling"


def test_a_game_is_exported_from_the_menu_and_opened_elsewhere(sit_down, tmp_path, library):
    we = sit_down("green", card=17)
    we.keys(Key.Key_Space)
    make_a_move(we)
    record = we.screen.referee.record
    we.keys(Key.Key_Escape)
    we.push("Export")
    we.choose_file(tmp_path / "ours")
    assert "ours.json" in we.dialog_says
    we.window.close()
    library.unlink()
    elsewhere = sit_down()
    elsewhere.push("Open")
    elsewhere.push("Choose a file")
    elsewhere.choose_file(tmp_path / "ours.json")
    elsewhere.await_work()
    assert elsewhere.screen.referee.record == record


def test_a_refused_file_leaves_the_game_on_the_table_untouched(sit_down, tmp_path):
    we = sit_down("solo")
    make_a_move(we)
    page, state = we.screen, we.screen.referee.state
    (tmp_path / "half.json").write_bytes((VERSION_1 / "solo.json").read_bytes()[:900])
    we.navigator.opener.open_file(tmp_path / "half.json")
    we.await_work()
    assert "half.json cannot be opened The file is cut short" in we.dialog_says
    assert (we.screen, page.referee.state) == (page, state)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told_with_the_game_safe(
    sit_down, tmp_path, monkeypatch
):
    we, log = sit_down("solo"), tmp_path / "log" / "errors.log"
    monkeypatch.setattr(
        sys, "excepthook", ErrorReporter(we.contents, we.navigator.saver, log).report
    )
    monkeypatch.setattr("sudoku_table._ui.table.table.animate", lambda *_: 1 / 0)
    cell = make_a_move(we)
    assert "Your games are saved" in we.dialog_says
    assert str(log) in we.dialog_says
    assert "ZeroDivisionError" in log.read_text()
    assert isinstance(we.screen, GameScreen)
    assert we.navigator.library.listings(Shelf.ALL)[0].summary.board[cell] != "."
