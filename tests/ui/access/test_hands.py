import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from sudoku_table._rules.mode import NO_CLOCK
from tests.support.table import Key


def test_a_finger_can_tap_and_drag(sit_down):
    we, screen = sit_down("vorderman", card=17), QTest.createTouchDevice()

    def touch(*points):
        handle, pixels = we.window.windowHandle(), [we.pixel(point) for point in points]
        QTest.touchEvent(handle, screen).press(0, pixels[0], handle).commit()
        for pixel in pixels[1:]:
            QTest.touchEvent(handle, screen).move(0, pixel, handle).commit()
        QTest.touchEvent(handle, screen).release(0, pixels[-1], handle).commit()

    touch(we.button("Start"))
    touch(we.cell(0))
    touch(we.stack(8))
    touch(we.stack(9), we.cell(40), we.cell(2))
    assert (we.disk(0), we.disk(2)) == ((8, 0), (9, 0))


@pytest.mark.qt_log_ignore("could not find the target for gesture", extend=True)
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


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_peek_can_be_a_toggle_and_still_ends_with_the_turn(sit_down, qtbot, by_mouse):
    we = sit_down("hidden", settings={"peek_toggles": True})
    we.keys(Key.Key_Space)
    we.click(we.button("The sheet of Ann")) if by_mouse else we.keys("c")
    we.look_away()
    assert we.view.part.secret is not None
    we.place(0, 5)
    assert (we.disk(0), we.view.part.secret, we.model.peek.open) == ((5, 0), None, False)


@pytest.mark.parametrize("mode", ["vorderman", "green", "hidden"])
def test_a_turn_can_have_no_clock(sit_down, mode):
    we = sit_down(mode, seconds=NO_CLOCK, **({} if mode == "hidden" else {"card": 17}))
    we.keys(Key.Key_Space)
    we.wait(4000)
    we.place(0, 8)
    assert (we.disk(0), we.screen.referee.until_deadline()) == ((8, 0), None)
