from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressBar

from sudoku_table import pack_card
from sudoku_table._modes import solo, typing_in
from sudoku_table._rules.drafts import Transcript
from sudoku_table._sudoku.grid import from_text, to_text
from sudoku_table._ui.screens.game import GameScreen
from tests.support.games import nearly_solved
from tests.support.table import Key

CARD = pack_card(17)


@pytest.fixture
def we(sit_down):
    return sit_down("solo", card=17, level="medium")


def typed_in(sit_down, qtbot, text):
    we = sit_down()
    we.start_typing()
    we.keys(*(Key.Key_Space if mark == "." else mark for mark in text))
    qtbot.waitUntil(lambda: not we.thinking)
    return we


def playing(we, qtbot, mode):
    qtbot.waitUntil(lambda: isinstance(we.screen, GameScreen) and we.setup.mode == mode)


def test_a_typed_puzzle_is_solved_with_hints_by_keyboard_alone(sit_down, qtbot):
    we = typed_in(sit_down, qtbot, CARD.medium)
    assert "one solution, and its level is Medium" in we.says
    we.keys(Key.Key_Return, Key.Key_Return)
    playing(we, qtbot, "solo")
    while not we.view.outcome:
        we.keys("h")
        qtbot.waitUntil(lambda: not we.thinking)
        we.keys("h", "h")
    assert to_text(tuple(square.digit for square in we.view.squares)) == CARD.solution
    we.settle()
    assert we.headline == "Solved. Well done!"


def test_typing_by_mouse_with_a_correction(sit_down, qtbot):
    we = typed_in(sit_down, qtbot, "")
    we.click(we.stack(5), we.button("Empty cell"), we.stack(5))
    qtbot.waitUntil(lambda: "clash" in we.says)
    assert [cell for cell, m in enumerate(we.stage.board.markings) if m.shown.wrong] == [0, 2]
    we.click(we.button("Undo"), we.stack(6))
    qtbot.waitUntil(lambda: "Too few" in we.says)
    assert we.view.part.grid[:4] == (5, 0, 6, 0)
    we.click(we.button("Play"))
    assert we.says.startswith("It is not ready yet. Too few")


def test_a_mistyped_starter_is_pointed_at(sit_down, qtbot):
    we = typed_in(sit_down, qtbot, ".9" + CARD.easy[2:])
    assert (we.says.startswith("No solution"), we.view.squares[1].wrong) == (True, True)


def test_several_solutions_may_be_solved_alone_after_a_warning(sit_down, qtbot):
    we = typed_in(sit_down, qtbot, CARD.medium[:63])
    we.keys(Key.Key_Return)
    assert "several solutions" in we.dialog_says
    we.push("Solve Alone")
    playing(we, qtbot, "solo")
    assert not we.setup.deal.unique


@pytest.mark.parametrize(
    ("title", "mode"),
    [("The Board", "vorderman"), ("Sudoku Challenge", "green"), ("Colour Clock", "kling")],
)
def test_a_typed_puzzle_can_be_a_contest(sit_down, qtbot, title, mode):
    we = typed_in(sit_down, qtbot, CARD.medium)
    we.keys(Key.Key_Return)
    we.push(title)
    we.push("Play")
    playing(we, qtbot, mode)
    assert we.setup.deal.starters == from_text(CARD.medium)


def test_too_few_blanks_for_the_board_game_is_said_and_the_typing_is_kept(sit_down, qtbot):
    we = typed_in(sit_down, qtbot, to_text(nearly_solved(3)))
    we.keys(Key.Key_Return)
    we.push("The Board")
    we.push("Play")
    qtbot.waitUntil(
        lambda: we.window.dialogs.current is not None and "too few blanks" in we.dialog_says
    )
    we.push("OK")
    we.push("Back")
    assert we.view.part.grid == nearly_solved(3)


def test_notes_go_into_several_cells_by_mouse_and_by_shift_and_arrows(we):
    we.menu("Notes", "Note in several cells")
    we.click(we.cell(40), we.stack(4), we.button("Finish"))
    assert [we.view.squares[cell].notes for cell in (0, 40)] == [{4}, {4}]
    QTest.keyClick(we.window.windowHandle(), Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    we.keys("8", Key.Key_Escape, "8")
    assert (we.view.squares[40].notes, we.disk(41)) == ({4}, (8, 0))


def test_the_platforms_undo_and_redo_keys(we):
    we.keys("8")
    for keys, disk in (
        (QKeySequence.StandardKey.Undo, None),
        (QKeySequence.StandardKey.Redo, (8, 0)),
    ):
        QTest.keySequence(we.window.windowHandle(), QKeySequence(keys))
        assert we.disk(0) == disk


def test_aids_follow_their_settings(sit_down):
    names = (
        "tidy_notes",
        "highlight_same",
        "highlight_lines",
        "show_remaining",
        "mark_clashes",
        "show_timer",
    )
    for on in (True, False):
        we = sit_down("solo", card=17, level="medium", settings=dict.fromkeys(names, on))
        we.keys("n", Key.Key_Right, Key.Key_Right, "2", "n", Key.Key_Left, Key.Key_Left, "2")
        board = we.stage.board
        seen = (
            not we.view.squares[2].notes,
            board.writing[1].shown.twin,
            board.writing[8].shown.washed,
            we.stage.tray.stacks[2].shown.left is not None,
            board.markings[0].shown.clash,
            bool(we.side.magnifier.shown.time),
        )
        assert seen == (on,) * 6


def test_enter_after_check_rubs_out_the_mistake_and_keeps_the_right_numbers_that_followed(we):
    we.keys("4")
    right = [cell for cell, square in enumerate(we.view.squares) if not square.digit][:7]
    for cell in right:
        we.type_in(cell, we.setup.deal.solution[cell])
    we.keys("k", Key.Key_Return)
    assert [bool(we.disk(cell)) for cell in (0, *right)] == [False] + [True] * 7


def test_restart_asks_first(we):
    we.keys("8")
    we.menu("This puzzle", "Start again")
    we.click(we.button("Leave it"))
    assert we.disk(0) == (8, 0)
    we.menu("This puzzle", "Start again")
    we.click(we.button("Start again"))
    assert (we.disk(0), we.view.live) == (None, True)


def test_the_timer_stops_while_paused(we):
    we.wait(61)
    we.keys("p")
    we.wait(100)
    we.keys(Key.Key_Space)
    assert we.side.magnifier.status == "Medium. 1 minute 1 second so far."


def test_a_slow_hint_leaves_the_window_alive_and_can_be_cancelled(we, qtbot, monkeypatch):
    go_on, think = Event(), solo.think
    monkeypatch.setattr(solo, "think", lambda state: go_on.wait(10) and think(state))
    we.keys("h")
    assert we.says.startswith("Looking for")
    we.click(we.button("Leave it"))
    go_on.set()
    we.keys("8")
    assert (we.disk(0), we.model.aids.drawing) == ((8, 0), None)


def test_a_slow_puzzle_shows_progress_and_can_be_cancelled(sit_down, qtbot, monkeypatch):
    monkeypatch.setattr("sudoku_table._ui.widgets.dialogs._PROGRESS_DELAY_MS", 0)
    go_on, deal = Event(), solo.deal
    monkeypatch.setattr(solo, "deal", lambda *given: go_on.wait(10) and deal(*given))
    we = sit_down()
    we.push("Another Puzzle")
    we.push("Play")
    qtbot.waitUntil(lambda: we.window.findChild(QProgressBar) is not None)
    we.push("Cancel")
    go_on.set()
    we.await_work()
    assert not isinstance(we.screen, GameScreen)


def test_enter_straight_after_the_last_number_waits_for_the_verdict(sit_down, qtbot, monkeypatch):
    we = typed_in(sit_down, qtbot, CARD.medium)
    go_on, think = Event(), typing_in.think
    monkeypatch.setattr(typing_in, "think", lambda state: go_on.wait(10) and think(state))
    we.keys(CARD.solution[-1])
    assert we.thinking
    go_on.set()
    we.keys(Key.Key_Return)
    assert we.dialog_says == "Play it how?"


def test_typing_over_a_number_can_be_undone(sit_down, qtbot):
    we = typed_in(sit_down, qtbot, "12")
    we.type_in(0, 7)
    we.keys("u")
    assert we.view.part.grid[:2] == (1, 2)


def test_several_starts_with_the_cell_just_chosen(we):
    we.click(we.cell(2))
    we.menu("Notes", "Note in several cells")
    we.click(we.cell(40), we.stack(4))
    assert [we.view.squares[cell].notes for cell in (2, 40)] == [{4}, {4}]


def test_a_second_number_from_the_pad_corrects_the_first(we):
    we.click(we.cell(0), we.stack(6), we.stack(9), we.cell(40))
    assert (we.disk(0), we.disk(40)) == ((9, 0), None)
    we.click(we.button("Undo"))
    assert (we.disk(0), we.disk(40)) == ((6, 0), None)


def test_carrying_on_brings_back_the_zoom_and_the_place(we):
    we.type_in(40, 5)
    we.keys("z", "z")
    we.navigator.go_home()
    we.keys(Key.Key_Return, Key.Key_Return)
    assert (we.view.live, we.model.cursor, we.model.focus.across) == (True, 40, 5)


def test_solving_in_the_preview_is_pointed_out(sit_down):
    we = sit_down()
    we.navigator.type_in(Transcript(from_text(CARD.easy)))
    we.session.finish_thinking()
    we.keys("8")
    assert we.says.startswith("That adds a starter to the puzzle itself.")
    we.keys("u", Key.Key_Right)
    we.session.finish_thinking()
    assert we.says.startswith("It has one solution")
