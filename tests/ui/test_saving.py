import shutil
import sys

import pytest
from msgspec.structs import replace

from sudoku_table._formats.collection import Collection
from sudoku_table._modes import MODES
from sudoku_table._storage.copies import copies_of
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.stored import StoredSetup
from sudoku_table._ui.app.error_reports import ErrorReporter
from sudoku_table._ui.app.one_window import Errand
from sudoku_table._ui.app.window import Window
from sudoku_table._ui.screens.game import GameScreen
from tests.support.games import make_setup
from tests.support.library import RELEASE, VERSION_1, game_in, read_only, version_1_library
from tests.support.photos import doubted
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
    assert we.window.focusWidget().text().startswith(f"Continue: {MODES[mode].INFO.title}")
    we.keys(Key.Key_Return)
    assert (we.view.covered, we.disk(cell), we.says) == (
        True,
        None,
        "Paused.",
    )
    we.keys(Key.Key_Space)
    assert (we.view, we.disk(cell)) == (before.view, before.disk(cell))
    assert we.screen.referee.now() == before.screen.referee.now()


def test_closing_asks_nothing_and_the_size_is_remembered(sit_down):
    we = sit_down("solo", size=(750, 600))
    make_a_move(we)
    assert we.window.close()
    assert Window(we.window.services.settings).size().toTuple() == (750, 600)


def test_a_match_is_continued_between_its_games(sit_down, qtbot):
    before = sit_down("vorderman", card=17, rounds=1, match=True, reduced_motion=True)
    before.keys(Key.Key_Space, "8", "e", Key.Key_Space, "e", Key.Key_Space, Key.Key_Escape)
    we = sit_down()
    we.keys(Key.Key_Return)
    assert we.headline == "Ann wins, 1 to 0"
    we.click(we.button("Play game"))
    qtbot.waitUntil(lambda: we.view.covered)
    (waiting,) = we.navigator.library.listings(Shelf.UNFINISHED)
    assert waiting.summary.series == (2, 2)


@pytest.mark.parametrize("first", ["tick", "key"])
def test_nobody_loses_on_time_to_a_closed_lid(sit_down, qtbot, first):
    we, warmed = sit_down(), []
    # Until the table has warmed up, a long gap is taken for a slow start.
    we.window.services.sounds.warm_up = lambda: warmed.append(True)
    we.navigator.play(make_setup("kling", seconds=60))
    qtbot.waitUntil(lambda: bool(warmed))
    we.keys(Key.Key_Space)
    we.wait(10)
    we.clock.advance(3600)
    we.session.wake() if first == "tick" else we.keys("n", "5")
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
        assert we.window.warning.isVisible()
        assert we.window.warning.text().startswith(
            "Not being saved: its folder cannot be written to"
        )
        assert not we.window.close()
        we.push("Back")
    we.navigator.saving.retry.timeout.emit()
    assert not we.window.warning.isVisible()
    assert we.navigator.library.listings(Shelf.ALL)[0].summary.board[cell] != "."


def test_quitting_exports_every_game_that_could_not_be_saved(sit_down, tmp_path):
    we = sit_down("solo")
    (folder := tmp_path / "stick").mkdir()
    with read_only(we.navigator.library):
        make_a_move(we)
        for mode in ("vorderman", "green"):
            we.navigator.play(make_setup(mode))
            we.keys(Key.Key_Space)
        assert not we.window.close()
        we.push("Export all 3 games")
        we.choose_file(folder)
        assert "3 games are in" in we.dialog_says
        we.push("Quit")
    assert not we.window.isVisible()
    modes = [game_in(file).setup.mode for file in folder.iterdir()]
    assert sorted(modes) == ["green", "solo", "vorderman"]


def test_a_copy_is_made_after_a_game_is_left_and_finds_damage_that_no_screen_has_met(
    sit_down, library
):
    def copy():
        saving.next_copy.timeout.emit()
        saving.copying.finish(None)

    we = sit_down("solo")
    saving = we.navigator.saving
    make_a_move(we)
    assert not copies_of(library)
    we.ctrl("n")
    copy()
    assert [each.games for each in copies_of(library)] == [1]
    we.navigator.library.close()
    content = library.read_bytes()
    library.write_bytes(content[:4096] + bytes(4096) + content[8192:])
    copy()
    assert "1 game came back from the copy of" in we.dialog_says


def test_a_half_typed_puzzle_outlasts_any_number_of_photos(sit_down):
    we = sit_down()
    we.start_typing()
    we.keys(*"5301")
    for number in range(7):
        photo = doubted([number])
        photo = replace(photo, picture=photo.picture + bytes(number))
        for _ in range(2):
            we.navigator.opener.arrived(Collection([photo]))
    drafts = we.navigator.drafts.newest_first()
    assert [each.transcript.starters[:4] for each in drafts if each.worked] == [(5, 3, 0, 1)]
    assert len(drafts) == 6


@pytest.mark.parametrize("question", [[Key.Key_Escape], ["b"]])
def test_an_errand_from_another_start_waits_for_an_open_question(sit_down, qtbot, question):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space, *question)
    we.navigator.take_errand(Errand(StoredSetup.of(make_setup("kling"))))
    qtbot.wait(250)
    assert we.setup.mode == "vorderman"
    we.keys(Key.Key_Escape)
    qtbot.waitUntil(lambda: we.setup.mode == "kling")


def test_a_damaged_library_is_explained(sit_down, library):
    library.parent.mkdir()
    library.write_text("nonsense")
    assert str(library.parent / "damaged-games-") in sit_down().dialog_says


def test_damage_is_told_at_once_and_at_every_start_until_it_has_been_seen(sit_down, library):
    library.parent.mkdir()
    library.write_bytes((RELEASE / "games.sqlite3").read_bytes()[:-4096])
    first = sit_down()
    told = first.dialog_says
    assert "16 games were rescued from it. 1 game was lost." in told
    first.window.close()
    second = sit_down()
    assert second.dialog_says == told
    second.ctrl("n")
    assert second.dialog_says == told
    second.push("OK")
    third = sit_down()
    third.await_work()
    assert (second.window.dialogs.current, third.window.dialogs.current) == (None, None)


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
    for button in ("Our games", "More", "Back up or restore", "Back up"):
        we.push(button)
    we.choose_file(tmp_path / "mine")
    we.await_work()
    assert "Your settings and 7 games are in" in we.dialog_says
    we.window.close()
    shutil.rmtree(library.parent)
    (tmp_path / "settings.json").unlink()

    new = sit_down()
    if way == "drop":
        new.navigator.opener.open_file(tmp_path / "mine.sudoku-backup")
    else:
        for button in ("Our games", "More", "Back up or restore", "Restore"):
            new.push(button)
        new.choose_file(tmp_path / "mine.sudoku-backup")
    new.await_work()
    new.push("Restore")
    new.await_work()
    assert "7 games were added. The settings are restored too." in new.dialog_says
    assert (len(new.navigator.saving.games()), new.window.services.settings.settings.theme) == (
        7,
        "dark",
    )


def test_a_game_is_deleted_only_after_a_question(sit_down, library):
    version_1_library(library)
    we = sit_down()
    we.push("Our games")
    line, games = we.screen.lines[0], we.navigator.saving.games
    we.keys(Key.Key_Tab, Key.Key_Delete)
    assert line.words in we.dialog_says
    we.keys(Key.Key_Return)
    assert len(games()) == 7
    for press in (line, "Delete", "Delete"):
        we.push(press)
    assert (len(games()), line in we.screen.lines) == (6, False)


def test_a_game_is_exported_from_the_menu_and_opened_elsewhere(sit_down, tmp_path, library):
    we = sit_down("green", card=17)
    we.keys(Key.Key_Space)
    make_a_move(we)
    record = we.screen.referee.record
    we.menu("Print or copy", "Export")
    we.choose_file(tmp_path / "ours")
    assert "ours.json" in we.dialog_says
    we.window.close()
    shutil.rmtree(library.parent)
    elsewhere = sit_down()
    elsewhere.push("From the Paper")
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
    assert "half.json cannot be opened The file is damaged or cut short" in we.dialog_says
    assert (we.screen, page.referee.state) == (page, state)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told_with_the_game_safe(
    sit_down, tmp_path, monkeypatch
):
    we, log = sit_down("solo"), tmp_path / "log" / "errors.log"
    monkeypatch.setattr(sys, "excepthook", ErrorReporter(we.window, we.navigator.saver, log).report)
    monkeypatch.setattr("sudoku_table._ui.table.scene.tabletop.animate", lambda *_: 1 / 0)
    cell = make_a_move(we)
    assert "Your games are saved" in we.dialog_says
    assert str(log) in we.dialog_says
    assert "ZeroDivisionError" in log.read_text()
    assert isinstance(we.screen, GameScreen)
    assert we.navigator.library.listings(Shelf.ALL)[0].summary.board[cell] != "."
