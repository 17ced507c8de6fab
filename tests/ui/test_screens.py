import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTextBrowser

from sudoku_table._modes import MODES
from sudoku_table._ui.screens.game import GameScreen
from tests.support.games import ANN
from tests.support.table import Key


def at_the_table(we, qtbot):
    qtbot.waitUntil(lambda: isinstance(we.screen, GameScreen))


@pytest.mark.parametrize("mode", MODES)
def test_two_clicks_start_a_game(sit_down, qtbot, mode):
    we = sit_down()
    we.push("Another Puzzle" if mode == "solo" else MODES[mode].INFO.title)
    we.push("Play")
    at_the_table(we, qtbot)
    assert (we.setup.mode, we.view.covered) == (mode, MODES[mode].INFO.contest)


@pytest.mark.parametrize("mode", MODES)
def test_the_rules_are_one_key_away_and_pause_the_game(sit_down, mode):
    we = sit_down(mode)
    we.keys(Key.Key_Space, Key.Key_F1)
    assert "Our rulings" in we.window.dialogs.current.findChild(QTextBrowser).toPlainText()
    assert we.view.covered
    we.keys(Key.Key_Escape)
    assert (we.window.dialogs.current, we.view.live) == (None, True)


def test_resigning_from_the_menu(sit_down):
    we = sit_down("vorderman", players=("Ann", "<b>Al & Jo"))
    we.keys(Key.Key_Space, Key.Key_Escape)
    we.push("This game")
    we.push("Resign")
    we.push("<b>Al && Jo resigns")
    assert we.view.outcome.winners == (ANN,)


def test_agreeing_to_stop_by_keyboard_alone(sit_down):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space, Key.Key_Escape, Key.Key_Tab, Key.Key_Tab, Key.Key_Return)
    we.keys(Key.Key_Tab, Key.Key_Return, Key.Key_Tab, Key.Key_Return)
    assert we.view.outcome.reason == "agreed"


def test_minimising_pauses(sit_down):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space)
    we.window.showMinimized()
    assert we.view.covered


def test_a_damaged_settings_file_is_explained(sit_down, tmp_path):
    (tmp_path / "settings.json").write_text("{")
    sheet = sit_down().window.dialogs.current
    assert any("damaged-settings-" in label.text() for label in sheet.findChildren(QLabel))


def test_a_dialog_closes_though_what_had_the_focus_has_gone(sit_down):
    we = sit_down()
    passing = QPushButton(we.screen)
    passing.show()
    passing.setFocus()
    we.window.dialogs.tell("News", "")
    passing.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    we.keys(Key.Key_Escape)
    assert not we.window.dialogs.busy
    assert we.screen.isEnabled()
