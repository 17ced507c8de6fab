"""Keys as other layouts send them."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from sudoku_table._rules.actions import Stop
from sudoku_table._ui.system.keys import CODES
from tests.support.table import Key

LETTERS = "QWERTYUIOPASDFGHJKLZXCVBNM"
LAYOUTS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
}


def send(we, kind, place, text, modifiers=Qt.NoModifier):
    code = CODES.get(place, 999)
    event = QKeyEvent(kind, ord(text.upper()), modifiers, code, code, 0, text)
    QApplication.sendEvent(we.window.windowHandle(), event)


def strike(we, place, text, modifiers=Qt.NoModifier):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        send(we, kind, place, text, modifiers)


@pytest.fixture(params=LAYOUTS)
def on(request):
    return dict(zip(LETTERS, LAYOUTS[request.param], strict=True))


def test_the_pencil_and_pause(sit_down, on):
    we = sit_down("solo", card=17, level="medium")
    strike(we, "N", on["N"])
    we.keys("4")
    assert (we.view.squares[0].digit, we.view.squares[0].notes) == (0, {4})
    strike(we, "P", on["P"])
    assert we.view.covered


def test_the_buzzers_and_a_held_peek(sit_down, on):
    we = sit_down("green", card=17)
    we.keys(Key.Key_Space)
    we.keys("e", Key.Key_Space, "e")
    strike(we, "Q", on["Q"])
    assert we.view.seat == 0
    we = sit_down("hidden")
    we.keys(Key.Key_Space)
    send(we, QEvent.Type.KeyPress, "C", on["C"])
    assert we.model.peek.open
    send(we, QEvent.Type.KeyRelease, "C", on["C"])
    assert not we.model.peek.open


def test_shortcuts_work_and_names_are_still_typed(sit_down, on):
    we = sit_down("kling", card=17, reduced_motion=True)
    we.session.act(Stop())
    strike(we, "V", on["V"])
    strike(we, "Z", on["Z"])
    assert we.screen.board.focus.across == 7
    strike(we, "N", on["N"], Qt.ControlModifier)
    we.push("Colour Clock")
    we.push(we.screen.seats[0])
    name = we.panel.name
    for letter in "ANA":
        strike(we, letter, on[letter])
    assert name.text() == on["A"] + on["N"] + on["A"]


@pytest.mark.parametrize(("place", "text"), [("E", "."), ("R", "p"), ("N", "b")])
def test_a_latin_layout_means_what_is_printed_on_it(sit_down, place, text):
    """These are Dvorak's."""
    we = sit_down("vorderman", card=17)
    we.keys(Key.Key_Space)
    strike(we, place, text)
    assert (we.view.seat, we.model.pencil, we.view.covered) == (0, False, text == "p")


@pytest.mark.parametrize(("place", "text", "digit"), [("1", "&", 1), ("9", "ç", 9), ("", "'", 0)])
def test_the_top_row_of_azerty_needs_no_shift(sit_down, place, text, digit):
    we = sit_down("solo", card=17, level="medium")
    strike(we, place, text)
    assert (we.view.squares[0].digit, we.model.focus.across) == (digit, 9)


def test_a_zoom_sign_on_the_top_row_zooms_and_its_digit_takes_shift(sit_down):
    we = sit_down("solo", card=17, level="medium")
    strike(we, "1", "+")  # Czech.
    assert we.model.focus.across == 7
    strike(we, "6", "-")  # French.
    assert (we.view.squares[0].digit, we.model.focus.across) == (0, 9)
    strike(we, "6", "-")
    assert "The whole board is in view already" in we.says
    strike(we, "6", "6", Qt.ShiftModifier)
    assert we.view.squares[0].digit == 6
