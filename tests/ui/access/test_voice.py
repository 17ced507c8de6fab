from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from sudoku_table._sudoku.techniques.step import Technique
from tests.support.games import nearly_solved
from tests.support.speech import StandInSpeaker
from tests.support.table import Key


@pytest.fixture
def hear(monkeypatch, sit_down):
    """What has been spoken since the last call."""
    engine = []
    monkeypatch.setattr(StandInSpeaker, "say", lambda _, utterance: engine.append(utterance.words))

    def spoken():
        for _ in range(3):
            QApplication.processEvents()
        words = " ".join(engine)
        engine.clear()
        return words

    return spoken


@pytest.fixture
def speaking(sit_down, hear):
    def start(mode=None, **choices):
        we = sit_down(
            mode, settings={"speech": True, "peek_toggles": True}, reduced_motion=True, **choices
        )
        we.opening = hear()
        if mode:
            we.keys(Key.Key_Space)
            hear()
        return we

    return start


def name_of(we, cell):
    board = we.screen.accessible.board
    return board.model().index(*divmod(cell, 9)).data(Qt.ItemDataRole.AccessibleTextRole)


def test_nothing_is_spoken_unless_speech_is_on(sit_down, hear):
    sit_down("solo", card=17).keys("8", "a", Key.Key_Down)
    assert hear() == ""


def test_moves_refusals_turns_warnings_purchases_and_results_are_told(speaking, hear):
    we = speaking("vorderman", card=17, rounds=1)
    assert "Ann goes first" in we.opening
    we.keys("8")
    assert hear().startswith("Row 1, column 1: 8, played by Ann.")
    we.keys(Key.Key_Right)
    assert hear() == "row 1, column 2: 2, starter"
    for _ in range(2):
        we.keys("5")
        assert "They never change." in hear()
    we.wait(50)
    assert hear() == "10 seconds left."
    we.wait(1)
    assert hear() == ""
    we.wait(9)
    assert "Ann placed 1 disk. Bob is next. Take the turn: Space." in hear()
    we.keys(Key.Key_Space, "b", Key.Key_Return)
    assert hear().count(" in row ") >= 3
    we.keys(Key.Key_Return)
    assert hear().count("played by Bob, bonus, locked") == 3
    we.keys(Key.Key_Space)
    told = hear()
    assert told.startswith("Bob wins, 3 to 1.")
    assert "Ann, score 1" in told


def test_keys_read_the_row_column_box_time_and_state(speaking, hear):
    we = speaking("kling", card=17, level="medium")
    we.wait(65)
    answers = {
        "a": "row 1: empty, orange 2, empty",
        "d": "column 1: empty, red 1, yellow 3",
        "o": "box 1: empty, orange 2, empty, red 1",
        "g": "row 1, column 1: empty",
        "w": "Ann has 3 minutes 55 seconds left. Bob has 5 minutes left.",
        "i": "Ann, Your turn. Bob, Waiting.",
    }
    for key, words in answers.items():
        we.keys(key)
        assert words in hear()


def test_a_wrong_number_that_is_taken_off_again_is_still_told(speaking, hear):
    we = speaking("green", card=17)
    we.keys("1")
    assert hear().startswith("Play 1 in row 1, column 1?")
    we.keys(Key.Key_Return)
    told = hear()
    assert "Wrong: 1 in row 1, column 1. Ann is out." in told
    we.keys("y")
    assert hear() == told


def test_a_secret_is_exposed_only_during_a_peek_and_spoken_only_when_asked(speaking, hear):
    we = speaking("hidden")
    own = we.setup.deal.sheets[0]
    twins = we.screen.accessible.stand_ins
    assert name_of(we, 1) == "row 1, column 2: empty"
    we.keys("c")
    we.look_away()
    we.keys(Key.Key_Right)
    assert name_of(we, 1) == f"row 1, column 2: empty, secret {own[1]}"
    assert "secret" not in hear()
    we.keys("g")
    assert hear().endswith(f"secret {own[1]}")
    we.keys("c", "g", "a", "i")
    assert "secret" not in hear() + name_of(we, 1)
    assert "The sheet of Ann, face down." in [twin.accessibleName() for twin in twins.values()]


def test_a_hint_and_a_check_can_be_followed_cell_by_cell(speaking, hear):
    we = speaking("solo", puzzle=nearly_solved(1))
    we.keys("5", "k")
    assert "One mistake. The 5 in row 1, column 1 is wrong." in hear()
    we.keys("u", "h")
    we.session.finish_thinking()
    assert "Only one cell of the top-left box" in hear()
    assert name_of(we, 10).endswith("outlined")
    we.keys("h")
    assert "Put 8 in row 1, column 1:" in hear()
    assert we.says.startswith("Put 8 in A:")


def test_menus_and_sheets_speak_as_the_focus_moves(speaking, hear):
    we = speaking()
    we.keys(Key.Key_Tab)
    assert hear() == "Sudoku Challenge"
    we.push("Settings")
    assert hear().endswith("Show: Seeing, chosen")
    we.keys(*[Key.Key_Tab] * 3)
    assert hear().endswith("Large print, solving alone: On, chosen")
    we.keys(Key.Key_Left)
    assert hear().endswith("Large print, solving alone: Off, chosen")


@pytest.mark.parametrize("zooms", [0, 3])
def test_a_cells_rectangle_is_where_the_cell_is_drawn(sit_down, zooms):
    we = sit_down("solo")
    we.go_to(70)
    we.keys(*"z" * zooms)
    page = we.screen
    board, index = page.accessible.board, page.accessible.board.model().index(7, 7)
    QApplication.processEvents()
    focus = we.window.focusWidget()
    assert focus.accessibleName().startswith("row 8, column 8: ")
    rectangle = board.visualRect(index).translated(board.viewport().mapTo(page, QPoint()))
    drawn = page.canvas.mapFromScene(we.stage.board.well(70)).boundingRect()
    assert (focus.mapTo(page, focus.rect().center()) - drawn.center()).manhattanLength() <= 3
    assert (rectangle.topLeft() - drawn.topLeft()).manhattanLength() <= 3
    assert (rectangle.bottomRight() - drawn.bottomRight()).manhattanLength() <= 4


def test_tab_reaches_the_tables_buttons_and_shows_where_it_is(sit_down):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space)
    we.settle()
    we.keys(Key.Key_Tab, Key.Key_Tab)
    assert we.window.focusWidget() is we.control("End turn")
    we.keys(Key.Key_Space)
    assert we.view.seat == 1
    we.keys(*[Key.Key_Tab] * 5)
    ring = we.screen.accessible.ring
    assert (ring.isVisible(), ring.area) == (True, we.plaques[0].area)
    we.keys(Key.Key_Down)
    assert (ring.isVisible(), we.model.cursor) == (False, 9)


def test_the_settings_say_why_there_is_no_speech_or_sound(sit_down):
    we = sit_down(settings={"speech": True})
    we.push("Settings")
    speaker = we.window.findChild(StandInSpeaker)
    speaker.trouble = "No speech service was found."
    speaker.changed.emit()
    assert "No speech service" in we.dialog_says
    assert "No sound device" in we.dialog_says


def test_speech_beside_a_screen_reader_says_so_once_and_cuts_nothing_off(sit_down, monkeypatch):
    monkeypatch.setattr("sudoku_table._ui.speech.voice.has_a_screen_reader", lambda: True)
    we = sit_down(settings={"speech": True})
    we.push("Settings")
    assert "A screen reader seems to be running too" in we.dialog_says
    said = we.window.findChild(StandInSpeaker).said
    assert [each for each in said if "screen reader" in each.words] == said[:1] != said
    assert all(each.politely for each in said)


def test_tab_visits_everything_even_where_the_system_keeps_it_to_text_boxes(sit_down):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    we = sit_down("vorderman")
    stops = set()
    for _ in range(40):
        we.keys(Key.Key_Tab)
        stops.add(we.window.focusWidget())
    assert len(stops) > 12


@pytest.mark.parametrize(
    ("worked", "words"), [(True, "a single empty cell"), (False, "Find the step")]
)
def test_a_lesson_tells_its_first_words_though_it_has_moved_the_cursor(
    speaking, hear, monkeypatch, worked, words
):
    monkeypatch.setattr("sudoku_table._ui.app.navigator.Random", lambda: Random(1))
    we = speaking()
    we.navigator.practise(Technique.LAST_NUMBER, worked)
    we.await_work()
    assert we.model.cursor != 0
    assert words in hear()
