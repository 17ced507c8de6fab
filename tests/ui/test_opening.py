from datetime import date
from threading import Event, current_thread, main_thread
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_table import pack_card
from sudoku_table._formats.reading import read_text
from sudoku_table._sudoku.grid import from_text, to_rows, to_text
from sudoku_table._ui.app import opening
from sudoku_table._ui.screens.collection import CollectionScreen
from sudoku_table._ui.screens.files import FilesPanel
from tests.formats.test_other_programs import NOTES, SAVES
from tests.support.games import nearly_solved
from tests.support.table import LEFT, Key

# Later Qt prefers a constructor that the oldest one allowed does not have.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
CARD = pack_card(17)


@pytest.fixture(autouse=True)
def clipboard(qapp):
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


def paste(we, text):
    QGuiApplication.clipboard().setText(text)
    we.ctrl("v")
    we.await_work()


def drop(we, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(300, 300), Qt.DropAction.CopyAction, data, LEFT, Qt.NoModifier)
        QApplication.sendEvent(we.window.windowHandle(), event)
    we.await_work()


def verdict(we):
    we.session.finish_thinking()
    return we.says


@pytest.mark.parametrize("where", [None, "solo", "green"])
def test_a_pasted_puzzle_is_previewed_with_its_level_and_played(sit_down, where):
    we = sit_down(where)
    paste(we, f"Monday’s puzzle\r\n{to_rows(from_text(CARD.medium))}")
    assert "one solution, and its level is Medium" in verdict(we)
    we.keys(Key.Key_Return)
    we.push("Colour Clock")
    we.push("Play")
    we.await_work()
    assert (we.setup.mode, to_text(we.setup.deal.starters)) == ("kling", CARD.medium)


def test_a_clash_is_named_and_can_be_corrected(sit_down):
    we = sit_down()
    paste(we, "7" + CARD.medium[1:])
    assert "two 7s in row 1" in verdict(we)
    we.keys("0")
    assert "one solution" in verdict(we)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Dear Ann", "No puzzle found"), (CARD.medium[1:], "has 80 cells"), ("", "No puzzle")],
)
def test_bad_text_names_its_cause_and_the_game_goes_on(sit_down, text, cause):
    we = sit_down("solo", card=17, level="medium")
    we.keys("8")
    paste(we, text)
    assert cause in we.dialog_says
    we.keys(Key.Key_Return)
    assert (we.view.live, we.disk(0)) == (True, (8, 0))


def test_a_dropped_files_entries_can_be_carried_on_from_and_undone(sit_down, tmp_path):
    def rows(grid):
        return "\n".join(grid[at : at + 9] for at in range(0, 81, 9))

    file = tmp_path / "mine.sdk"
    file.write_text(f"[Puzzle]\n{rows(CARD.medium)}\n[State]\n{rows('8' + CARD.medium[1:])}\n")
    we = sit_down("vorderman")
    drop(we, file)
    assert to_text(we.view.part.grid) == CARD.medium
    we.keys(Key.Key_Return)
    we.push("Continue alone")
    we.await_work()
    assert we.disk(0) == (8, 0)
    we.keys("u")
    assert we.disk(0) is None


def test_two_files_at_once_are_not_silently_cut_to_one(sit_down, tmp_path):
    we = sit_down()
    drop(we, tmp_path / "a", tmp_path / "b")
    assert "That was 2 files" in we.dialog_says


def test_a_collection_is_graded_reports_a_bad_line_and_remembers_what_is_solved(
    sit_down, qtbot, tmp_path
):
    file = tmp_path / "week.sdm"
    file.write_text("\n".join([to_text(nearly_solved(1)), CARD.medium, "12345" * 16, CARD.easy]))
    we = sit_down()
    we.push("From the Paper")
    we.choose_file(file)
    we.await_work()
    page = we.screen
    qtbot.waitUntil(lambda: page.tile_at(2).title == "3. Easy")
    assert (page.list.count, page.tile_at(1).title) == (3, "2. Medium")
    we.push("1 part not read")
    assert "Line 3 has 80 cells." in we.dialog_says
    we.keys(Key.Key_Escape)
    we.push("Choose")
    we.keys(Key.Key_Return, Key.Key_Return)
    we.await_work()
    we.keys("8")
    we.click(we.button("Back to the list"))
    assert isinstance(we.screen, CollectionScreen)
    later = sit_down()
    later.push("From the Paper")
    later.push("week.sdm")
    later.await_work()
    assert (later.screen.list.row, later.screen.tile_at(0).corner) == (1, "Solved")


def test_a_long_collection_shows_before_it_is_all_read(sit_down, qtbot):
    we = sit_down()
    paste(we, f"{CARD.medium}\n" * 20_000 + CARD.easy)
    page = we.screen
    assert page.status.text().endswith("so far…")
    qtbot.waitUntil(lambda: page.list.count == 20_001, timeout=60_000)
    QTest.keyClicks(page.number, "20001")
    qtbot.waitUntil(lambda: page.tile_at(page.list.row).title == "20,001. Easy")
    assert page.tile_at(10_000).title == "10,001. Grading…"


def test_the_position_and_the_puzzle_are_copied_in_forms_that_read_back(sit_down, clipboard):
    we = sit_down("solo", card=17, level="medium")
    we.keys("8")
    we.ctrl("c")
    assert clipboard.text() == "8" + CARD.medium[1:]
    we.menu("Print or copy", "Copy")
    we.push("The puzzle, as a grid")
    assert [to_text(found.starters) for found in read_text(clipboard.text())] == [CARD.medium]
    assert (clipboard.text().count("\n"), we.view.live) == (11, True)


def test_a_started_puzzle_of_a_collection_is_marked_and_can_be_continued(sit_down):
    we, both = sit_down(), f"{CARD.medium}\n{CARD.easy}"
    paste(we, both)
    we.keys(Key.Key_Return, Key.Key_Return, Key.Key_Return)
    we.await_work()
    we.keys("8")
    paste(we, both)
    assert [we.screen.tile_at(number).corner for number in (0, 1)] == ["Started", ""]
    we.keys(Key.Key_Return)
    we.push("Continue")
    we.keys(Key.Key_Space)
    assert we.disk(0) == (8, 0)


def test_the_line_at_fault_in_a_paste_is_quoted(sit_down):
    we, rows = sit_down(), [CARD.medium[at : at + 9] for at in range(0, 81, 9)]
    rows[5] = rows[5][:-1]
    paste(we, "\n".join(["Dear Ann,", "", *rows]))
    assert f"Line 8 has 8 cells.\nIt reads: {rows[5]}\n" in we.dialog_says


def test_another_programs_notes_are_carried_on_and_saved_as_ipuz(sit_down, tmp_path):
    we, path = sit_down(), tmp_path / "out.ipuz"
    paste(we, SAVES["GNOME Sudoku"])
    assert [tuple(sorted(square.notes)) for square in we.view.squares] == list(NOTES)
    verdict(we)
    we.keys(Key.Key_Return)
    we.push("Continue alone")
    we.await_work()
    we.menu("Print or copy", "Copy")
    we.push("Save as an ipuz file")
    we.choose_file(path)
    assert str(path) in we.dialog_says
    assert list(read_text(path.read_text())) == list(read_text(SAVES["GNOME Sudoku"]))


@pytest.mark.parametrize("slow", ["is_backup", "newest_files"])
def test_a_slow_drive_never_stops_the_window(sit_down, tmp_path, monkeypatch, slow):
    we, arrived, real = sit_down(), Event(), getattr(opening, slow)

    def after_the_download(*arguments):
        assert current_thread() is not main_thread()
        arrived.wait()
        return real(*arguments)

    monkeypatch.setattr(opening, slow, after_the_download)
    (file := tmp_path / "cloud.txt").write_text(pack_card(17).easy)
    home = we.screen
    we.navigator.opener.open_file(file) if slow == "is_backup" else we.navigator.offer_files()
    we.keys(Key.Key_Tab)
    assert we.window.dialogs.task.busy
    arrived.set()
    we.await_work()
    assert we.screen is not home or we.window.findChild(FilesPanel)


def test_a_photo_in_the_cloud_is_not_downloaded_for_its_thumbnail(qtbot, tmp_path):
    def panel_for(**flags):
        files = {tmp_path / "photo.jpg": SimpleNamespace(st_mtime=1e9, **flags)}
        return FilesPanel([], files, print, [], date(2026, 1, 1))

    assert panel_for(st_flags=0).maker.busy
    assert not panel_for(st_flags=0x40000000).maker.busy
    assert not panel_for(st_file_attributes=0x400020).maker.busy
