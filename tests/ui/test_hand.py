"""Mouse and keys on card 17, where cell 1 is a starter and cells 0, 2 and 3 are blank."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from sudoku_table._ui.table.scene.disk import LiftedDisk
from tests.support.games import ANN, BOB
from tests.support.table import RIGHT, Key


@pytest.fixture
def we(sit_down):
    we = sit_down("vorderman", card=17)
    we.keys(Key.Key_Space)
    we.settle()
    return we


def send_key(we, key, text, modifiers=Qt.KeyboardModifier.NoModifier, repeat=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, repeat)
    QApplication.sendEvent(we.window.focusWidget(), event)


def disks_in_the_air(we):
    return sum(isinstance(item, LiftedDisk) and item.isVisible() for item in we.stage.scene.items())


def test_the_cursor_starts_top_left_stops_at_the_edges_and_stays_between_turns(we):
    we.keys(Key.Key_Up, Key.Key_Left)
    assert we.model.cursor == 0
    we.keys(*[Key.Key_Right] * 12, Key.Key_Down, "e", Key.Key_Space)
    assert we.stage.board.cursor.area == we.stage.board.well(17)


@pytest.mark.parametrize(
    ("key", "modifier"),
    [
        (Key.Key_5, Qt.KeyboardModifier.KeypadModifier),
        (Key.Key_ParenLeft, Qt.KeyboardModifier.ShiftModifier),
    ],
)
def test_digits_come_from_the_text_so_the_keypad_and_azerty_work(we, key, modifier):
    send_key(we, key, "5", modifier)
    assert we.disk(0) == (5, ANN)


def test_a_held_key_never_repeats_a_move_and_an_unknown_key_does_nothing(we):
    send_key(we, Key.Key_5, "5", repeat=True)
    send_key(we, Key.Key_E, "e", repeat=True)
    send_key(we, 0x416, "ж")
    assert (we.disk(0), we.view.seat) == (None, ANN)


@pytest.mark.parametrize("key", [Key.Key_Delete, Key.Key_Backspace, "0"])
def test_three_keys_take_back(we, key):
    we.keys("5", key)
    assert we.disk(0) is None


def test_a_bad_drop_slides_home_with_its_reason(we):
    we.drag(we.stack(5), we.cell(1))
    assert ("starter" in we.says, disks_in_the_air(we)) == (True, 1)
    assert (we.disk(1), disks_in_the_air(we), we.stage.tray.stacks[5].shown.left) == (
        (2, None),
        0,
        9,
    )


def test_a_disk_from_this_turn_can_be_dragged_elsewhere_or_off_the_board(we):
    we.keys("5")
    we.drag(we.cell(0), we.cell(1))
    assert we.disk(0) == (5, ANN)
    we.drag(we.cell(0), we.cell(2))
    assert (we.disk(0), we.disk(2)) == (None, (5, ANN))
    we.drag(we.cell(2), we.stack(5))
    assert we.disk(2) is None


def test_an_older_disk_will_not_lift_but_another_dropped_on_it_replaces_it(we):
    we.keys("5", "e", Key.Key_Space)
    we.drag(we.cell(0), we.cell(2))
    assert ("Play another number" in we.says, we.disk(0), we.disk(2)) == (True, (5, ANN), None)
    we.drag(we.stack(6), we.cell(0))
    assert we.disk(0) == (6, BOB)


def test_cell_first_a_second_number_replaces_the_first_and_a_cell_is_only_chosen(we):
    we.click(we.cell(0))
    we.wait(7)
    we.click(we.stack(5), we.stack(6), we.cell(2))
    assert (we.disk(0), we.disk(2), we.model.cursor) == ((6, ANN), None, 2)


def test_notes_by_pencil_and_by_right_click(we):
    we.keys("n", "1", "2", "1", "n")
    we.click(we.note(0, 9), button=RIGHT)
    assert (we.stage.board.writing[0].shown.notes, we.disk(0)) == ({2, 9}, None)


def test_a_time_out_drops_a_dragged_disk(we):
    we.press(we.stack(5))
    we.move(we.cell(0))
    we.wait(65)
    we.release(we.cell(0))
    assert (we.view.seat, we.disk(0), disks_in_the_air(we)) == (BOB, None, 0)


def test_a_time_out_drops_a_chosen_number(we):
    we.window.services.settings.change(number_first=True)
    we.click(we.stack(5))
    we.wait(65)
    we.keys(Key.Key_Space)
    we.click(we.cell(0))
    assert (we.view.live, we.disk(0)) == (True, None)


def test_a_late_key_never_lands_in_the_next_players_name(we):
    we.let_time_pass(66)
    we.keys("5")
    assert (we.says, we.view.seat, we.disk(0)) == ("Too late: the time had run out.", BOB, None)


def test_the_tray_turns_over_to_the_mover(we):
    we.keys("e")
    we.settle()
    assert {stack.shown.face.seat for stack in we.stage.tray.stacks.values()} == {BOB}


def test_a_pause_takes_every_number_off_the_board(we):
    we.keys("5", "p", "6")
    assert "Paused" in we.says
    assert we.lid.isVisible()
    assert not any(we.disk(cell) for cell in range(81))
    we.click(we.button("Continue"))
    assert we.disk(0) == (5, ANN)


def test_the_pencil_outlasts_a_pause_but_not_the_turn(we):
    we.keys("n", "p", "p", "3")
    assert (we.disk(0), we.view.squares[0].notes) == (None, {3})
    we.keys("e", Key.Key_Space, "3")
    assert we.disk(0) == (3, BOB)
