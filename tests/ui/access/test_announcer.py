"""What a screen reader is sent. `tests/orca` checks what the real one makes of it."""

import ctypes
import sys

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from sudoku_table._ui.speech import announcer
from sudoku_table._ui.speech.screen_reader import (
    OrcaCheck,
    has_a_screen_reader,
    hears_announcements,
)
from sudoku_table._ui.system import windows
from sudoku_table._ui.table.scene.timer import FlipTimer
from tests.support.table import Key


@pytest.mark.parametrize(("announced", "ways"), [(False, (0, 1)), (True, (1, 0))])
def test_an_announcement_goes_one_way_only(sit_down, monkeypatch, qtbot, announced, ways):
    sent = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(OrcaCheck, "start", lambda check: check.answered.emit(announced))
    monkeypatch.setattr(announcer, "_ANNOUNCE_DELAY_MS", 0)
    monkeypatch.setattr(announcer, "_DESCRIBE_DELAY_MS", 0)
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


@pytest.mark.parametrize(
    ("printed", "heard"),
    [
        ("43.1", False),
        ("45.1", False),
        ("45.2", True),
        ("Orca version 51.1, AT-SPI2 2.6", True),
        ("46.alpha", True),
    ],
)
def test_only_an_old_orca_is_given_descriptions(printed, heard):
    assert hears_announcements(printed) == heard


def test_with_no_orca_installed_announcements_are_used(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    monkeypatch.setenv("PATH", str(tmp_path))
    check = OrcaCheck()
    with qtbot.waitSignal(check.answered) as answer:
        check.start()
    assert answer.args == [True]


@pytest.mark.parametrize("running", [False, True])
def test_on_windows_a_touch_screen_is_no_screen_reader(monkeypatch, running):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(windows, "screen_reader_is_running", lambda: running)
    monkeypatch.setattr(sys, "platform", "win32")
    assert has_a_screen_reader() == running


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows itself")
def test_windows_knows_narrator_by_its_mutex():
    kernel = ctypes.windll.kernel32
    assert not windows.screen_reader_is_running()
    mutex = kernel.CreateMutexW(None, False, "NarratorRunning")
    assert windows.screen_reader_is_running()
    kernel.CloseHandle(mutex)


def test_a_cell_has_a_role_that_windows_and_macos_speak(sit_down):
    """qcocoaaccessibility.mm ignores Client, and qwindowsuiautils.cpp makes it a group."""
    we = sit_down("solo")
    cell = QAccessible.queryAccessibleInterface(we.window.focusWidget())
    assert cell.role() == QAccessible.Role.StaticText
    assert cell.text(QAccessible.Text.Name).startswith("row 1, column 1: ")


def test_for_orca_a_cell_is_no_label(sit_down, monkeypatch):
    """Orca 43's generator.py drops a label's description, and with it the news of a move."""
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    cell = QAccessible.queryAccessibleInterface(sit_down("solo").window.focusWidget())
    assert cell.role() == QAccessible.Role.Client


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
