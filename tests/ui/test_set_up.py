"""From Home to the table: people, ways to play, evening up, and the guided games."""

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from sudoku_table._modes import MODES
from sudoku_table._modes.lessons import LESSONS
from sudoku_table._rules.actions import Resign, Stop
from sudoku_table._storage.settings import Person
from sudoku_table._ui.screens.setup.screen import SetupScreen
from tests.support.games import BOB, make_setup
from tests.support.library import board_game_won_by
from tests.support.screens import widgets_on_top
from tests.support.table import Key

PAIR = {"people": (Person("Ann"), Person("Bob"))}


def press(we, *buttons):
    for each in buttons:
        we.push(each)
        we.await_work()


@pytest.mark.parametrize("mode", MODES)
def test_a_set_up_has_at_most_twelve_controls(sit_down, mode):
    we = sit_down(settings=PAIR)
    we.navigator.set_up(MODES[mode])
    own = {"solo": {"technique": "x-wing"}, "green": {"cap": 2}, "kling": {"lives": 2}}
    own["hidden"] = {"rounds": 7}
    we.screen.seating.change_rules(own.get(mode, {"size": 4}) if MODES[mode].INFO.ways else {})
    we.screen.arrive()
    QApplication.processEvents()
    assert 4 < sum(isinstance(each, QPushButton | QLineEdit) for each in widgets_on_top(we)) <= 12


def test_a_new_couple_set_up_once_and_their_game_is_then_two_presses_away(sit_down):
    we = sit_down()
    press(we, "The Board Game")
    we.seat(0, "Ann")
    we.seat(1, "<b>Al & Jo")
    press(we, "<b>Al &&", "Time and aids")
    fields = we.panel.fields
    press(we, fields["seconds"].more, fields["handicap"].buttons[True], "Done", "Change the rules")
    press(we, we.panel.fields["rounds"].less, we.panel.fields["card"].more, "Done", "Play")
    chosen = we.setup.choices
    assert [(p.name, p.seconds) for p in chosen.players] == [("Ann", 60), ("<b>Al & Jo", 90)]
    assert chosen.options.items() >= {"card": "fresh", "rounds": 9, "handicap": BOB}.items()
    again = sit_down()
    again.keys(Key.Key_Return, Key.Key_Return)
    again.await_work()
    assert again.setup.choices == chosen


def test_somebody_known_is_one_press_and_a_mistyped_name_is_forgotten(sit_down):
    we = sit_down()
    we.navigator.saver.begin(board_game_won_by("Dev", ("Dev", "Eve")).referee)
    press(we, "Colour Clock", "Player 2", "Eve")
    we.seat(0, "Anm")
    we.seat(0, "Ann")
    assert [each.name for each in we.screen.seating.players] == ["Ann", "Eve"]
    assert [each.name for each in we.window.services.settings.settings.people] == ["Ann", "Eve"]


def test_a_player_joins_and_leaves(sit_down):
    we = sit_down(settings=PAIR)
    press(we, "Hidden Grids", "Add a player", "Owl", "Ann", "Leave the table", "Play")
    assert [we.setup.name(seat) for seat in we.setup.seats] == ["Bob", "Owl"]


def test_the_order_of_clicks_is_each_persons_own(sit_down):
    we = sit_down(reduced_motion=True, settings=PAIR)
    press(we, "The Board Game", "Bob", "Time and aids", "A number", "Done", "Unhurried", "Play")
    we.keys(Key.Key_Space)
    assert we.says == "Ann, put down up to 3 disks. Pick a cell, then a number."
    we.keys("e", Key.Key_Space)
    assert we.says.endswith("Pick a number, then a cell.")
    we.menu("Settings")
    press(we, "Playing", "A number", "A cell")
    assert not we.model.settings.clicks_number_first("Bob")


def test_a_persons_aids_follow_them_to_solving_alone(sit_down):
    we = sit_down("solo", settings={"people": (Person("Ann", large_print=False, zoom=5),)})
    assert (we.stage.theme.flat, we.model.focus.across) == (False, 5)


def test_at_the_limit_a_disk_can_still_be_moved(sit_down):
    we = sit_down("vorderman", card=17, disks=1, reduced_motion=True)
    we.keys(Key.Key_Space)
    we.place(0, 8)
    we.drag(we.cell(0), we.cell(1))
    assert (we.disk(0), we.disk(1)) == ((8, 0), (2, None))
    we.drag(we.cell(0), we.cell(2))
    assert (we.disk(0), we.disk(2)) == (None, (8, 0))


def test_a_bad_card_number_gets_one_clear_line_and_back_changes_nothing(sit_down):
    we = sit_down()
    press(we, "The Board Game", "Change the rules", "Easy")
    we.panel.fields["card"].text.setText("501")
    press(we, "Done")
    assert "Card must be a number from 1 to 500" in we.dialog_says
    press(we, "Back")
    assert we.screen.remark.text() == "Level: Medium."


def test_no_clock_brings_a_limit_on_disks_with_it(sit_down):
    we = sit_down()
    press(we, "The Board Game", "Change the rules")
    we.panel.time.choose(0)
    press(we, "Done")
    assert we.screen.ways[-1].shown.words == "No clock. Disks a turn: 3."


def test_the_set_up_does_not_offer_a_card_that_has_been_played(sit_down):
    we = sit_down(reduced_motion=True)
    press(we, "The Board Game", "Change the rules")
    we.panel.fields["card"].choose(1)
    press(we, "Done", "Play")
    we.session.act(Stop())
    we.keys("r")
    we.await_work()
    assert we.setup.deal.card.number == 2
    we.navigator.go_home()
    press(we, "The Board Game")
    assert we.screen.remark.text() == "Level: Medium. Card: 3."


@pytest.mark.parametrize(("answer", "handicap"), [("Even it up", BOB), ("Play as before", None)])
def test_the_rematch_offers_once_to_even_things_up(sit_down, answer, handicap):
    def bob_loses_again():
        we.keys(Key.Key_Space)
        we.session.act(Resign(), BOB)
        we.settle()
        we.click(we.button("Rematch"))

    we = sit_down(reduced_motion=True, settings=PAIR)
    for _ in range(2):
        we.navigator.saver.begin(board_game_won_by("Ann").referee)
        we.clock.advance(1)
    we.navigator.play(make_setup("vorderman"))
    bob_loses_again()
    assert we.says == "Bob has lost three in a row. Let Bob peek at some extra numbers on the card?"
    we.click(we.button(answer))
    we.await_work()
    assert we.setup.option("handicap") == handicap
    bob_loses_again()
    we.await_work()
    assert (we.view.outcome, we.setup.option("handicap")) == (None, handicap)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("mode", LESSONS)
def test_each_guided_game_is_played_to_its_end_and_leaves_no_record(sit_down, mode, text_size):
    we, said = sit_down(reduced_motion=True, settings={"text_size": text_size}), []
    press(we, MODES[mode].INFO.title, "Teach me")
    referee = we.screen.referee
    for _ in range(80):
        if we.view.outcome:
            break
        if step := referee.mode._step(referee.state):
            assert step.words in we.says
            said.append(step.words)
            we.take_a_moment()
            assert we.session.act(step.moves[0], 0)
        elif referee.open_view.part.bought:
            we.keys(Key.Key_Return)
        else:
            we.session.computers.planner.finish(None)
            we.wait(2)
        we.settle()
    assert (we.view.outcome.winners, 4 <= len(said) <= 16) == ((0,), True)
    we.click(we.button("Play a real game"))
    assert (type(we.screen), we.navigator.saving.any_games()) == (SetupScreen, False)
