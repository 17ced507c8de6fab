import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from sudoku_table._pages.jobs import jobs_at_the_table
from sudoku_table._rules.actions import Place, Resign, Stop
from sudoku_table._storage.library import Shelf
from sudoku_table._ui.paint.lettering import unslash_zeros
from sudoku_table._ui.screens.game import GameScreen
from sudoku_table._ui.screens.review.screen import ReviewScreen
from sudoku_table._ui.widgets.game_tile import state_of
from tests.support.games import nearly_solved
from tests.support.library import board_game_won_by, saver_at
from tests.support.table import LEFT, Key

AWKWARD = "<b>Al & Jo"


@pytest.fixture
def history(tmp_path):
    saver = saver_at(tmp_path / "data" / "games.sqlite3")
    for _ in range(3):
        saver.begin(board_game_won_by("Ann", ("Ann", AWKWARD)).referee)
    saver.library.close()


def test_review_opens_only_at_the_end_and_goes_back_to_the_result(sit_down, qtbot):
    we = sit_down("vorderman", card=17, rounds=1, reduced_motion=True)
    we.keys(Key.Key_Space, "8", "v")
    assert isinstance(we.screen, GameScreen)
    we.wait(12)
    we.type_in(20, 4)
    we.keys("e", Key.Key_Space, "e", Key.Key_Space, "v")
    page = we.screen
    assert not page.board.board.disks[0].isVisible()
    we.keys(Key.Key_Right)
    assert (page.heading.text(), page.board.board.markings[0].shown.answer) == ("1 of 3: right", 8)
    we.keys("s")
    assert page.words.text() == "Ann put 4 in row 3, column 3, after 12 seconds."
    qtbot.waitUntil(lambda: "The cell needed a 7. Hidden single." in page.lesson.text())
    we.keys(Key.Key_End)
    assert page.heading.text() == "3 of 3: nothing placed"
    QTest.mouseClick(page.chart, LEFT, pos=QPoint(2, page.chart.height() // 2))
    assert page.slider.value() == 0
    we.keys(Key.Key_Escape)
    assert we.headline == "A draw, 0 all"
    assert len(we.navigator.library.numbers(Shelf.ALL)) == 1


@pytest.mark.usefixtures("history")
def test_a_finished_game_is_reviewed_from_the_list(sit_down):
    we = sit_down()
    we.push("Our games")
    we.keys(Key.Key_Tab, Key.Key_Tab)
    second = we.window.focusWidget()
    we.keys(Key.Key_Return)
    assert isinstance(we.screen, ReviewScreen)
    we.push("Back")
    assert we.window.focusWidget() is second


@pytest.mark.usefixtures("history")
def test_the_records_show_names_as_typed(sit_down):
    we = sit_down()
    for press in ("Our games", "Ann", "More"):
        we.push(press)
    QApplication.processEvents()
    cells = [label.text() for label in we.panel.figures.findChildren(QLabel)]
    assert cells[5:10] == ["The Board Game", "3", "3", "75%", unslash_zeros("10 s")]
    assert cells[-4:-2] == [f"Ann against {AWKWARD}", "3"]


def test_a_solver_can_give_a_name_for_the_records(sit_down, qtbot):
    we = sit_down()
    we.push("Another Puzzle")
    we.seat(0, "Gran")
    we.push("Play")
    qtbot.waitUntil(lambda: isinstance(we.screen, GameScreen))
    assert we.setup.players[0].name == "Gran"


def test_solo_times_are_in_the_records(sit_down):
    we = sit_down("solo", puzzle=nearly_solved(1))
    we.wait(83)
    we.keys("8")
    we.settle()
    we.click(we.button("Home"))
    we.push("Our games")
    we.push("More")
    QApplication.processEvents()
    cells = [label.text() for label in we.panel.figures.findChildren(QLabel)]
    assert cells[-8:] == [
        "Alone, without help",
        "Solved",
        "Best",
        "Typical",
        "Easy",
        "1",
        "1:23",
        "1:23",
    ]


def test_a_review_of_colours_names_them_and_is_a_table_for_screen_readers(sit_down):
    we = sit_down("kling", card=17, reduced_motion=True)
    we.keys(Key.Key_Space, "8", Key.Key_Return)
    we.session.act(Stop())
    we.keys("v", Key.Key_Right)
    page = we.screen
    assert page.words.text().startswith("Ann put white (8) in row 1, column 1")
    name = page.accessible.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert name == "row 1, column 1: white 8, played by Ann, right"
    assert page.board.geometry().contains(page.accessible.geometry())
    assert page.accessible.width() > 0.9 * page.board.width()


def test_a_review_zooms_prints_its_own_puzzle_and_keeps_its_buttons_still(sit_down, qtbot):
    we = sit_down("solo", card=17, level="medium")
    we.type_in(80, 1)
    we.session.act(Stop())
    we.keys("v")
    page = we.screen
    QApplication.processEvents()
    before = [each.geometry() for each in page.findChildren(QPushButton)]
    we.keys("s", "z")
    qtbot.waitUntil(lambda: "More" in page.lesson.text())
    assert [each.geometry() for each in page.findChildren(QPushButton)] == before
    board = page.board.board
    assert [board.place.contains(board.centre(cell)) for cell in (0, 80)] == [False, True]
    assert [job.title for job in jobs_at_the_table(*page.printable())] == ["This puzzle"]


@pytest.mark.parametrize(
    ("ending", "detail"),
    [(Place(0, 1), "Bob won when the other went wrong"), (Resign(), "Bob won by resignation")],
)
def test_a_win_that_was_not_on_points_is_listed_with_its_reason(sit_down, ending, detail):
    we = sit_down("kling", card=17)
    we.keys(Key.Key_Space)
    we.session.act(ending)
    (listing,) = we.navigator.library.listings(Shelf.FINISHED)
    assert state_of(listing.summary) == detail
