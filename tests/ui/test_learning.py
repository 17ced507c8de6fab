from datetime import date
from itertools import product

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Place
from sudoku_table._storage.seating import Seating
from sudoku_table._sudoku.generator import daily_puzzle
from sudoku_table._sudoku.grid import blanks, to_text
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.practice import banked
from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._ui.access.cells import cell_in_words
from sudoku_table._ui.screens.learn import LearnScreen
from tests.support.table import LEFT, Key

Modifier = Qt.KeyboardModifier


@pytest.fixture
def we(sit_down):
    return sit_down("solo", card=17, level="medium")


@pytest.mark.parametrize("modifier", [Modifier.ControlModifier, Modifier.AltModifier])
def test_a_note_takes_one_stroke(we, modifier):
    QTest.keyClick(we.window.windowHandle(), Key.Key_4, modifier)
    assert (we.view.squares[0].notes, we.disk(0), we.model.pencil) == ({4}, None, False)


def test_a_drag_selects_cells_until_the_next_plain_click(we):
    we.drag(we.cell(2), we.cell(4))
    we.keys("4")
    assert [we.view.squares[cell].notes for cell in (2, 3, 4)] == [{4}] * 3
    we.click(we.cell(0))
    we.keys("8")
    assert we.disk(0) == (8, 0)


def test_a_shaky_click_over_a_line_selects_nothing(we):
    edge = (we.cell(2) + we.cell(3)) / 2
    we.drag(edge - QPointF(12, 0), edge + QPointF(18, 0))
    assert (we.model.cursor, we.model.selected) == (2, frozenset())


def test_ctrl_and_a_click_keeps_the_cell_already_chosen(we):
    we.click(we.cell(2))
    QTest.mouseClick(
        we.window.windowHandle(), LEFT, Modifier.ControlModifier, we.pixel(we.cell(40)), 1000
    )
    assert we.model.selected == {2, 40}


def test_highlighters_come_from_the_menu_and_are_told_in_words(we):
    we.keys("n", "4", "n")
    we.menu("Notes", "Highlighters")
    we.click(we.button("Highlight"))
    we.click(we.button("Use dots"), we.stack(4))
    assert cell_in_words(we.model, 0).endswith("notes 4, Stripes, Dots on the 4")
    we.click(we.button("Finish"))
    we.keys("8")
    assert we.disk(0) == (8, 0)


def explained(we):
    we.keys("h")
    we.session.finish_thinking()
    we.keys("h")
    return we.screen.referee.state.aside.given.hint


def test_the_pad_enters_a_hinted_number(we):
    cell, digit = explained(we).places
    assert we.disk(cell) is None
    we.click(we.stack(digit))
    assert we.disk(cell) == (digit, 0)


def test_a_hint_leads_to_its_lesson_and_back_to_the_game(we):
    explained(we)
    words, game = we.says, we.screen
    we.click(we.button("Learn it"))
    we.await_work()
    assert we.says.startswith("Choose a box")
    assert we.model.aids.drawing.witnesses
    we.keys("h", "h")
    assert we.says.startswith("Placed")
    we.click(we.button("Back"))
    assert (we.screen, we.answers) == (game, ["Continue"])
    we.keys(Key.Key_Space)
    assert we.says == words


def test_practice_judges_the_move_and_offers_another(sit_down):
    we = sit_down()
    we.push("Learn")
    we.push("Using notes")
    we.push("Naked pair")
    we.await_work()
    we.keys("h", "h", "h")
    we.click(we.button("Let me try"))
    we.await_work()
    step, deal = we.screen.referee.mode._steps[0], we.setup.deal
    cell = step.removes[0].cell
    we.type_in(cell, deal.solution[cell])
    assert "does not follow" in we.says
    for note in step.removes:
        we.type_in(*note)
        assert we.says.startswith("Right.")
    assert "Well done" in we.says
    we.keys("r")
    we.await_work()
    assert we.setup.deal != deal
    we.keys("q")
    assert isinstance(we.screen, LearnScreen)
    assert not we.navigator.saving.any_games()


def test_the_path_suggests_the_next_lesson_and_keeps_each_persons_own_work(sit_down):
    def suggested_to(name):
        we.navigator.go_home()
        Seating(we.window.services.settings, MODES["solo"].INFO).seat(0, name)
        we.navigator.show_techniques()
        return we.screen.initial_focus.text()

    we = sit_down()
    assert suggested_to("Ann") == "Next: Last number"
    we.keys(Key.Key_Return)
    we.await_work()
    we.keys("h", "h")
    assert not we.window.services.settings.settings.person("Ann").learned
    we.click(we.button("Let me try"))
    we.await_work()
    we.type_in(*we.screen.referee.mode._steps[0].places)
    we.click(we.button("Next lesson"))
    we.await_work()
    assert we.view.part.lesson == "hidden-single"
    assert [*map(suggested_to, ("Jo", "Ann"))] == ["Next: Last number", "Next: Hidden single"]


def test_the_set_up_can_ask_for_a_technique(sit_down):
    we = sit_down()
    we.push("Another Puzzle")
    we.push("Change the rules")
    for _ in range(4):
        we.push(we.panel.fields["technique"].more)
    we.push("Done")
    we.push("Play")
    we.await_work()
    assert "pointing" in we.setup.deal.techniques


def test_todays_puzzle_is_ticked_off_and_its_time_charted(sit_down):
    we = sit_down()
    we.push("Another Puzzle")
    we.push("Calendar")
    daily, today = we.screen, date.fromtimestamp(we.clock() / 1000)
    we.keys(Key.Key_Return)
    we.await_work(), we.await_work()
    deal = we.setup.deal
    assert deal.starters == daily_puzzle(today, Level.EASY)
    we.wait(75)
    for cell in blanks(deal.starters):
        we.session.act(Place(cell, deal.solution[cell]))
    we.settle()
    we.click(we.button("Back to the list"))
    assert we.screen is daily
    assert [each.day for each in daily.month.buttons if each.done] == [today]
    assert daily.times.text() == "1 solved. Latest 1:15, best 1:15, typical 1:15."
    daily.month.chosen.setFocus()
    we.keys(Key.Key_Right, Key.Key_Up)
    assert (today - daily.month.day).days == 7
    we.push("Hard")
    assert not any(each.done for each in daily.month.buttons)


def test_a_named_puzzle_beyond_expert_is_listed_so_and_opening_it_offers_to_continue(sit_down):
    we, text = sit_down(), to_text(banked(Technique.FORCING_CHAIN)[0])
    we.navigator.opener.open_text(text)
    we.await_work()
    we.keys(Key.Key_Return, Key.Key_Return)
    we.await_work()
    we.menu("This puzzle", "Name this puzzle")
    QTest.keyClicks(we.window.focusWidget(), "<b>Al & Jo")
    we.keys(Key.Key_Return)
    we.ctrl("n")
    assert we.screen.initial_focus.text() == "Continue: <b>Al && Jo, Beyond Expert"
    we.navigator.opener.open_text(text)
    we.await_work()
    we.push("Continue")
    assert we.view.part.name == "<b>Al & Jo"


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", [(1366, 700), (1920, 1010), (720, 1280)])
def test_a_tick_hides_none_of_its_days_number(sit_down, size, text_size):
    we = sit_down(size=size, settings={"text_size": text_size})
    we.navigator.show_calendar()
    QApplication.processEvents()
    button = we.screen.month.chosen
    button.setFocus()

    def pixels(number, done):
        button.show_day(date(2026, 1, number or 1), done, chosen=True)
        if not number:
            button.setText(" ")
        image = button.grab().toImage()
        places = product(range(image.width()), range(image.height()))
        return {(place, image.pixel(*place)) for place in places}

    for number in (10, 20, 28, 30):
        plain, ticked = pixels(number, False), pixels(number, True)
        ink = plain - pixels(0, False)
        assert ink
        assert ticked != plain
        assert ink <= ticked


def test_help_in_a_lesson_is_about_what_is_being_taught(sit_down):
    def title_of_help():
        we.keys(Key.Key_F1)
        words = we.window.dialogs.current.findChild(QTextBrowser).toPlainText()
        we.keys(Key.Key_Escape)
        return words.splitlines()[0]

    we = sit_down()
    we.push("The Board Game")
    rules = title_of_help()
    we.push("Teach me")
    assert title_of_help() == rules
    we.navigator.practise(Technique.XY_CHAIN, worked=True)
    we.await_work()
    assert title_of_help() == "Get better at Sudoku" != rules
