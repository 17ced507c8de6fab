import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTextBrowser

from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Stop
from sudoku_table._ui.screens.game import GameScreen
from tests.support.games import ANN, BOB
from tests.support.table import Key


def at_the_table(we, qtbot):
    qtbot.waitUntil(lambda: isinstance(we.screen, GameScreen))


@pytest.mark.parametrize("mode", MODES)
def test_two_clicks_start_a_game(sit_down, qtbot, mode):
    we = sit_down()
    we.push(MODES[mode].INFO.title)
    we.push("Play")
    at_the_table(we, qtbot)
    assert (we.setup.mode, we.view.covered) == (mode, mode != "solo")


def test_the_set_up_is_played_and_remembered(sit_down, qtbot):
    we = sit_down()
    we.keys(Key.Key_Return)
    page = we.screen
    QTest.keyClicks(page.players.seats[BOB].name, "<b>Al & Jo")
    we.push("Easy")
    we.push("<b>Al &&")
    we.push(page.fields["rounds"].less)
    we.push(page.fields["card"].more)
    we.push(page.players.shared_time.more)
    we.keys(Key.Key_Return)
    at_the_table(we, qtbot)
    chosen = we.setup.choices
    assert [(p.name, p.seconds) for p in chosen.players] == [("Red", 90), ("<b>Al & Jo", 90)]
    wanted = {"level": "medium", "card": "fresh", "rounds": 9, "handicap": BOB}
    assert chosen.options.items() >= wanted.items()
    assert we.setup.deal.card.number is None

    again = sit_down()
    again.keys(Key.Key_Return, Key.Key_Return)
    at_the_table(again, qtbot)
    assert again.setup.choices == chosen


def test_a_bad_card_number_gets_one_clear_line(sit_down):
    we = sit_down()
    we.keys(Key.Key_Return)
    we.screen.fields["card"].text.setText("501")
    we.push("Play")
    assert we.screen.advice.text().startswith("Card must be a number from 1 to 500")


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


def test_names_go_from_game_to_game_even_past_a_computer_and_a_card_is_not_repeated(sit_down):
    we = sit_down()
    we.push("Colour Clock")
    page = we.screen
    page.players.fill_in(("Margaret", "Tom"))
    we.push(page.players.seats[1].computer)
    page.fields["card"].text.setText("7")
    we.push("Play")
    we.await_work()
    later = sit_down()
    later.push("Hidden Grids")
    assert [player.name for player in later.screen.players.players] == ["Margaret", "Tom"]
    later.push("Back")
    later.push("Colour Clock")
    assert later.screen.fields["card"].value == 8


def test_a_handicap_does_not_pass_to_a_computer_and_names_outlast_going_back(sit_down):
    we = sit_down()
    we.push("The Board Game")
    page = we.screen
    page.players.seats[0].name.setText("Margaret")
    page.fields["handicap"].choose(1)
    we.push(page.players.seats[1].computer)
    assert page.fields["handicap"].value is None
    we.push("Back")
    we.push("Colour Clock")
    assert we.screen.players.names[0] == "Margaret"


def test_the_set_up_does_not_offer_the_card_that_a_rematch_took(sit_down):
    we = sit_down(reduced_motion=True)
    we.push("The Board Game")
    we.screen.fields["card"].choose(1)
    we.push("Play")
    we.await_work()
    we.session.act(Stop())
    we.keys("r")
    we.await_work()
    assert we.setup.deal.card.number == 2
    we.navigator.go_home()
    we.push("The Board Game")
    assert we.screen.fields["card"].value == 3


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
