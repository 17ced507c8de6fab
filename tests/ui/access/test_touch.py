"""Playing with a finger alone. Qt makes the mouse events, as it does on every system."""

import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from sudoku_table._sudoku.solver import solve
from sudoku_table._ui.app.desktop import platform_arguments
from tests.support.games import nearly_solved

pytestmark = pytest.mark.qt_log_ignore("could not find the target for gesture", extend=True)


class Finger:
    def __init__(self, we):
        self.we, self._device = we, QTest.createTouchDevice()

    def _send(self, what, pixel):
        handle = self.we.window.windowHandle()
        getattr(QTest.touchEvent(handle, self._device), what)(0, pixel, handle).commit()
        self._at = pixel

    def down(self, point):
        self.we.take_a_moment()
        # A touch carries the real time, and nobody waits here for a double tap's to pass.
        self.we.window._clicks._last = None
        self._send("press", self.we.pixel(point))

    def move(self, pixel):
        self._send("move", pixel)

    def up(self):
        self._send("release", self._at)
        QApplication.processEvents()

    def tap(self, *targets):
        """Each a point or a button's name. The finger slips a little, as an unsteady one does."""
        for target in targets:
            self.we.settle()
            self.down(self.we.button(target) if isinstance(target, str) else target)
            self.move(self._at + QPoint(5, -4))
            self.up()

    def play(self, cell, digit):
        self.tap(self.we.cell(cell), self.we.stack(digit))
        if self.we.model.prompt.question:
            self.tap("Play it")

    def fill_in(self):
        grid = tuple(square.digit for square in self.we.view.squares)
        for cell, digit in enumerate(solve(grid).solution):
            if not grid[cell]:
                self.play(cell, digit)


def board_game(finger):
    finger.tap("Start")
    finger.play(0, 8)
    finger.tap("End turn", "Take the turn", "End turn", "Turn the card")


def against_the_clock(finger):
    finger.tap("Start")
    finger.fill_in()


def hidden_grids(finger):
    finger.tap("Start")
    finger.play(0, 8)
    finger.tap("Pass", "Turn the sheets")


@pytest.mark.parametrize(
    ("mode", "choices", "play"),
    [
        ("vorderman", {"card": 17, "rounds": 1}, board_game),
        ("green", {"puzzle": nearly_solved(3)}, against_the_clock),
        ("kling", {"puzzle": nearly_solved(3)}, against_the_clock),
        ("hidden", {"rounds": 1}, hidden_grids),
        ("together", {"puzzle": nearly_solved(3)}, Finger.fill_in),
        ("solo", {"puzzle": nearly_solved(3)}, Finger.fill_in),
    ],
)
def test_each_game_is_played_to_its_end(sit_down, mode, choices, play):
    we = sit_down(mode, reduced_motion=True, **choices)
    play(Finger(we))
    assert we.view.outcome
    assert we.view.squares[0].digit == 8


def test_a_disk_is_dragged_and_a_long_touch_plays_no_note(sit_down):
    finger = Finger(we := sit_down("vorderman", card=17))
    finger.tap("Start")
    finger.down(we.stack(9))
    for cell in (40, 2):
        finger.move(we.pixel(we.cell(cell)))
    finger.up()
    for point in (we.cell(0), we.stack(8)):
        finger.down(point)
        we.wait(3)
        finger.up()
    assert (we.disk(0), we.disk(2)) == ((8, 0), (9, 0))


@pytest.mark.parametrize(
    ("seconds", "toggles", "stays"), [(1, False, True), (3, False, False), (3, True, True)]
)
@pytest.mark.parametrize(
    ("mode", "choices", "piece"),
    [
        ("hidden", {}, "The sheet of Ann"),
        ("vorderman", {"handicap": 0, "card": 17, "level": "medium"}, "The card"),
    ],
)
def test_a_held_peek_ends_with_the_touch_and_a_tapped_one_stays(
    sit_down, mode, choices, piece, seconds, toggles, stays
):
    finger = Finger(we := sit_down(mode, settings={"peek_toggles": toggles}, **choices))
    finger.tap("Start")
    we.settle()
    finger.down(we.button(piece))
    we.look_away()
    we.wait(seconds)
    assert we.model.aids.secret
    finger.up()
    assert bool(we.model.aids.secret) == stays


def test_windows_is_told_to_make_no_clicks_of_its_own(monkeypatch):
    """qwindowspointerhandler.cpp passes them on otherwise, a long touch as a right click."""
    monkeypatch.setattr(sys, "platform", "win32")
    assert platform_arguments() == []
    monkeypatch.delenv("QT_QPA_PLATFORM")
    assert platform_arguments() == ["-platform", "windows:nomousefromtouch"]


@pytest.mark.parametrize(("reach", "presses"), [(0, 1), (4, 1), (120, 0)])
def test_a_swipe_presses_nothing_and_a_shaky_tap_is_a_tap(sit_down, qtbot, reach, presses):
    we, screen, pressed = sit_down(settings={"text_size": 200}), QTest.createTouchDevice(), []
    we.navigator.show_settings()
    qtbot.wait(20)
    areas = (each for each in we.window.findChildren(QScrollArea) if each.isVisible())
    area = [each for each in areas if each.verticalScrollBar().maximum()][-1]
    seen = [
        b
        for b in area.findChildren(QAbstractButton)
        if b.visibleRegion().contains(b.rect().center())
    ]
    seen[-1].clicked.connect(lambda: pressed.append(True))
    handle, start = we.window.windowHandle(), seen[-1].mapTo(we.window, seen[-1].rect().center())
    QTest.touchEvent(handle, screen).press(0, start, handle).commit()
    for step in range(1, 21):
        qtbot.wait(10)
        at = start - QPoint(0, reach * step // 20)
        QTest.touchEvent(handle, screen).move(0, at, handle).commit()
    scrolled = area.verticalScrollBar().value() > 0
    QTest.touchEvent(handle, screen).release(0, at, handle).commit()
    assert (len(pressed), scrolled) == (presses, not presses)
