"""What a screen reader is sent. `tests/orca` checks what the real one makes of it."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from sudoku_table._ui.speech import announcer
from sudoku_table._ui.table.scene.timer import FlipTimer
from tests.support.table import Key


@pytest.mark.parametrize(("platform", "ways"), [("xcb", (0, 1)), ("windows", (1, 0))])
def test_an_announcement_goes_one_way_only(sit_down, monkeypatch, qtbot, platform, ways):
    sent = []
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    monkeypatch.setattr(announcer, "_AFTER_THE_FOCUS_MOVES", 0)
    monkeypatch.setattr(QAccessible, "updateAccessibility", sent.append)
    we = sit_down()
    box = we.window.focusWidget()
    blurb = box.accessibleDescription()
    we.window.services.voice.announce("Hello.")
    qtbot.wait(20)
    events = [each for each in sent if isinstance(each, QAccessibleAnnouncementEvent)]
    assert (len(events), box.accessibleDescription() == "Hello.") == ways
    we.keys(Key.Key_Tab)
    qtbot.wait(20)
    assert box.accessibleDescription() == blurb


def test_a_clock_is_read_on_arrival_and_is_not_renamed_as_it_runs(sit_down):
    we = sit_down("vorderman", reduced_motion=True)
    we.keys(Key.Key_Space)
    clock = we.screen.accessible.stand_ins[we.piece(FlipTimer).figures]
    we.wait(10)
    clock.setFocus()
    we.wait(5)
    we.keys("n")
    QApplication.processEvents()
    assert clock.accessibleName().startswith("50 seconds left")
