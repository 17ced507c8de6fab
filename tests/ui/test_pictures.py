from threading import Event

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QProgressBar

from sudoku_table._formats.collection import Collection
from sudoku_table._pictures import reading
from sudoku_table._sudoku.grid import with_digit
from sudoku_table._ui.access.cells import cell_in_words
from sudoku_table._ui.screens.camera import CameraPanel
from sudoku_table._ui.system import camera
from sudoku_table._ui.table.scene.photo import Photo
from tests.support.camera import MadeUpCamera
from tests.support.photos import (
    OTHER_PUZZLE,
    PUZZLE,
    SOLUTION,
    doubted,
    page,
    photo,
    saved,
    side_by_side,
    some_answers,
    written_on,
)
from tests.support.table import Key

FULL = [cell for cell in range(81) if PUZZLE[cell]]
EMPTY = [cell for cell in range(81) if not PUZZLE[cell]]


def open_picture(we, tmp_path, picture):
    picture.save(file := tmp_path / "IMG_1.JPG")
    we.navigator.opener.open_file(file)
    we.await_work()


def check(we, found):
    we.navigator.opener.arrived(Collection([found]))
    we.session.finish_thinking()


def test_a_sure_reading_needs_one_press(sit_down, tmp_path):
    we = sit_down()
    open_picture(we, tmp_path, photo(page()))
    assert we.piece(Photo).clipping.shown is None
    we.keys(Key.Key_Return)
    we.await_work()
    assert (we.setup.mode, we.setup.deal.starters) == ("solo", PUZZLE)
    assert we.navigator.drafts.newest_first() == []


@pytest.mark.parametrize("text", ["", "https://example.org/today.png"])
def test_a_pasted_screenshot_leads_to_a_contest(sit_down, text):
    we, data = sit_down(), QMimeData()
    data.setImageData(QImage.fromData(saved(page())))
    data.setText(text)
    QGuiApplication.clipboard().setMimeData(data)
    we.ctrl("v")
    we.await_work()
    QGuiApplication.clipboard().clear()
    we.session.finish_thinking()
    we.click(we.button("Choose a game"))
    we.push("Colour Clock")
    we.push("Play")
    we.await_work()
    assert (we.setup.mode, we.setup.deal.starters) == ("kling", PUZZLE)


def test_a_started_puzzle_is_carried_on(sit_down, tmp_path):
    we, entries = sit_down(), some_answers(9)
    open_picture(we, tmp_path, photo(written_on(page(), entries)))
    we.session.finish_thinking()
    assert "9 written-in numbers are kept as yours" in we.says
    we.keys(*[Key.Key_Return] * (1 + len(we.view.part.transcript.doubtful)))
    we.await_work()
    assert [s.digit if s.seat == 0 else 0 for s in we.view.squares] == list(entries)


def test_the_doubts_are_visited_in_turn_beside_their_pictures(sit_down):
    we, (first, wrong, last) = sit_down(), sorted(FULL[3:6])
    check(we, doubted((first, wrong, last), with_digit(PUZZLE, wrong, PUZZLE[wrong] % 9 + 1)))
    enlarged = we.piece(Photo).clipping
    for cell, answer in (
        (first, Key.Key_Return),
        (wrong, str(PUZZLE[wrong])),
        (last, Key.Key_Return),
    ):
        assert (we.model.cursor, enlarged.shown, enlarged.isVisible()) == (cell, cell, True)
        assert not enlarged.area.intersects(we.stage.board.place)
        assert cell_in_words(we.model, cell).endswith("to be checked")
        assert f"Is row {cell // 9 + 1}, column {cell % 9 + 1} a printed" in we.says
        we.keys(answer)
    we.session.finish_thinking()
    assert (we.view.part.grid, enlarged.shown) == (PUZZLE, None)
    assert "one solution" in we.says


def test_by_mouse_a_number_is_made_the_players_and_that_is_undone(sit_down):
    we, cell = sit_down(), EMPTY[4]
    check(we, doubted((cell,), with_digit(PUZZLE, cell, SOLUTION[cell])))
    we.click(we.button("No"))
    we.click(we.button("Mark as mine"))
    assert (we.view.part.grid, we.disk(cell)) == (PUZZLE, (SOLUTION[cell], 0))
    we.click(we.button("Undo"))
    assert we.view.part.transcript.doubtful == (cell,)
    we.click(we.button("Rub out"))
    assert (we.view.part.grid, we.disk(cell)) == (PUZZLE, None)


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_one_doubt_about_many_numbers_is_one_question(sit_down, answer):
    we, added = sit_down(), some_answers(12)
    cells, shown = [cell for cell in EMPTY if added[cell]], tuple(map(max, PUZZLE, added))
    check(we, doubted((FULL[0], *cells), shown, cells))
    assert "1 cell to check" in we.says
    we.keys(Key.Key_Return)
    assert we.says == "Are all 12 marked numbers part of the printed puzzle?"
    we.click(we.button(answer))
    now = we.view.part.transcript
    assert (now.starters, now.doubtful) == (shown if answer == "Yes" else PUZZLE, ())
    assert tuple(map(max, now.starters, now.entries)) == shown


def test_where_nothing_tells_the_numbers_apart_a_no_asks_for_the_players_own(sit_down):
    we = sit_down()
    check(we, doubted(FULL, PUZZLE, FULL))
    we.keys("n")
    assert (we.view.part.grid, we.view.part.transcript.doubtful) == (PUZZLE, ())
    assert we.says.startswith("Choose each of your own numbers")


def test_a_pdfs_list_opens_before_its_last_page_and_can_be_stopped(sit_down, qtbot, tmp_path):
    page().save(file := tmp_path / "book.pdf", save_all=True, append_images=[page()] * 7)
    we = sit_down()
    we.navigator.opener.open_file(file)
    we.await_work()
    qtbot.waitUntil(lambda: " of 8" in we.screen.status.text(), timeout=30_000)
    we.push("Stop reading")
    assert "so far" in we.screen.status.text()
    we.push("Read on")
    qtbot.waitUntil(lambda: we.screen.status.text() == "8 puzzles", timeout=60_000)


def test_doubts_are_not_skipped_without_a_warning(sit_down):
    we = sit_down()
    check(we, doubted(FULL[:2]))
    we.keys("p")
    assert we.says == "2 cells are not checked yet."


def test_an_unfinished_check_survives_quitting(sit_down):
    we = sit_down()
    check(we, doubted(FULL[:3]))
    we.keys(Key.Key_Return)
    assert we.window.close()
    later = sit_down()
    assert later.screen.initial_focus.text() == "Continue: Checking a picture"
    later.keys(Key.Key_Return)
    assert later.view.part.transcript == we.view.part.transcript
    assert later.model.cursor == FULL[1]


def test_several_grids_are_listed_and_each_is_checked(sit_down, tmp_path):
    we = sit_down()
    open_picture(we, tmp_path, side_by_side(page(), page(OTHER_PUZZLE)))
    we.keys(Key.Key_Down, Key.Key_Return)
    assert (we.view.part.grid, we.piece(Photo).clipping.isVisible()) == (OTHER_PUZZLE, True)


def test_a_refusal_leaves_the_game_where_it_was(sit_down, tmp_path):
    we = sit_down("solo")
    open_picture(we, tmp_path, page().crop((0, 0, 520, 656)))
    assert "The right edge is cut off" in we.dialog_says
    we.keys(Key.Key_Return)
    assert (we.setup.mode, we.view.live) == ("solo", True)


def test_a_long_pdf_shows_progress_and_stops_when_cancelled(sit_down, qtbot, tmp_path, monkeypatch):
    read, go_on, usual = [], Event(), reading._sightings

    def slowly(picture, number):
        read.append(number)
        go_on.wait(30 * (number == 2))
        return usual(picture[:9, :9], number)

    monkeypatch.setattr(reading, "_sightings", slowly)
    page().save(file := tmp_path / "book.pdf", save_all=True, append_images=[page()] * 5)
    we = sit_down()
    we.navigator.opener.open_file(file)
    work = we.window.dialogs.task._future
    qtbot.waitUntil(
        lambda: (
            (bar := we.window.findChild(QProgressBar)) is not None
            and (bar.value(), bar.maximum()) == (1, 6)
        ),
        timeout=30_000,
    )
    we.push("Cancel")
    go_on.set()
    qtbot.waitUntil(work.done)
    assert read == [1, 2]


@pytest.fixture
def with_a_camera(sit_down, monkeypatch):
    made_up = MadeUpCamera()
    monkeypatch.setattr(camera, "is_there", lambda: True)
    monkeypatch.setattr(camera, "Camera", lambda: made_up)
    we = sit_down()
    we.start_typing()
    we.click(we.button("Use a photo"))
    we.await_work()
    we.push("Camera")
    return we, made_up, we.window.findChild(CameraPanel)


def test_the_camera_says_how_to_aim_and_takes_the_picture_itself(with_a_camera):
    we, made_up, panel = with_a_camera
    speaker = we.window.services.voice._speaker
    for sight, advice in (
        (Image.new("RGB", (640, 480), "grey"), "No grid found"),
        (page().crop((0, 0, 520, 656)), "The right edge is cut off"),
        (photo(page(), blur=12), "Too blurred"),
        (photo(page(OTHER_PUZZLE)), "Nearly there"),
        (photo(page(), seed=1), "Nearly there"),
    ):
        made_up.show(sight)
        panel.reader.finish(None)
        panel.pace.timeout.emit()
        assert advice in we.dialog_says
        assert advice in speaker.said[-1].words
    made_up.show(photo(page(), seed=2))
    panel.reader.finish(None)
    assert (we.view.part.grid, made_up.running) == (PUZZLE, False)
    assert [each.words[:12] for each in speaker.said].count("Nearly there") == 1


def test_the_camera_tells_of_a_failure_and_is_off_once_closed(with_a_camera):
    we, made_up, _ = with_a_camera
    made_up.failed.emit()
    assert (made_up.running, "Another program" in we.dialog_says) == (True, True)
    we.keys(Key.Key_Escape)
    assert not made_up.running


def test_a_camera_that_sends_no_frame_is_told_of_and_a_photo_is_offered(with_a_camera, tmp_path):
    we, made_up, panel = with_a_camera
    assert (panel.time_limit.isActive(), panel.time_limit.interval()) == (True, 4000)
    panel.time_limit.timeout.emit()
    assert "The camera shows nothing" in we.dialog_says
    we.push("Use a photo")
    page().save(file := tmp_path / "today.png")
    we.choose_file(file)
    we.await_work()
    assert (we.view.part.grid, made_up.running) == (PUZZLE, False)


def test_no_camera_is_offered_where_there_is_none(sit_down, monkeypatch):
    monkeypatch.setattr(camera, "is_there", lambda: False)
    we = sit_down()
    we.push("From the Paper")
    with pytest.raises(StopIteration):
        we.push("Camera")
