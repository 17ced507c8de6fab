"""Few things, that stay where they are: the buttons, the message panel and the menu."""

import re
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton

from sudoku_table._formats.collection import Collection
from sudoku_table._modes import MODES
from sudoku_table._resources import RESOURCES
from sudoku_table._rules.actions import Stop
from sudoku_table._sudoku.techniques.step import Technique
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.scene.card import CardAndSleeve
from sudoku_table._ui.table.scene.clock import GameClock
from sudoku_table._ui.table.scene.sheets import HiddenSheets
from sudoku_table._ui.table.scene.timer import FlipTimer
from tests.support.games import ANN, NAMES, make_setup, nearly_solved
from tests.support.photos import doubted
from tests.support.screens import widgets_on_top
from tests.support.table import Key
from tests.support.wandering import at_the_table, check_the_panel, deal

LARGEST = {"text_size": 200}
OTHER_TABLES = {
    "typing": lambda we: we.navigator.type_in(),
    "checking": lambda we: we.navigator.opener.arrived(Collection([doubted((13, 30, 41))])),
    "practice": lambda we: we.navigator.practise(Technique.NAKED_PAIR, worked=False),
}


def sit_at(we, rng, table):
    OTHER_TABLES[table](we) if table in OTHER_TABLES else deal(we, rng, table)
    we.await_work()


def play_at_random(we, table, gestures):
    """Yields after each gesture that leaves that table in front."""
    rng, screen = Random(table), None
    for _ in range(gestures):
        if we.window.dialogs.busy:
            we.keys(Key.Key_Escape)
        if we.window.dialogs.busy or we.screen is not screen:
            we.ctrl("n")
            sit_at(we, rng, table)
            screen = we.screen
        rng.choice(at_the_table(we, rng))()
        we.await_work()
        if we.screen is screen and not we.window.dialogs.busy:
            yield rng


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("vorderman", "End turn, Undo, Pencil, Rub out, Menu"),
        ("green", "Pass, Undo, Pencil, Rub out, Menu"),
        ("hidden", "Pass, Undo, Pencil, Rub out, Menu"),
        ("kling", "Undo, Pencil, Rub out, Menu"),
        ("solo", "Hint, Check, Undo, Pencil, Rub out, Menu"),
        ("typing", "Empty cell, Undo, Rub out, Play, Menu"),
        ("checking", "Rub out, Undo, Play, Menu"),
        ("practice", "Hint, Another, Lesson, Back, Menu"),
    ],
)
def test_each_table_has_its_few_buttons_and_a_short_menu(sit_down, table, words):
    we = sit_down()
    sit_at(we, Random(0), table)
    assert ", ".join(each.text() for each in we.side.fixed.values()) == words
    we.menu()
    entries = [each.text() for each in widgets_on_top(we) if isinstance(each, QPushButton)]
    assert (entries[0], entries[-3:]) == ("Continue", ["Settings", "Help", "Home"])
    assert len(entries) == 8


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("table", OTHER_TABLES)
def test_nothing_moves_while_typing_checking_or_practising(sit_down, table, text_size):
    we = sit_down(size=(1280, 720), settings={"text_size": text_size})
    assert len([check_the_panel(we) for _ in play_at_random(we, table, 60)]) > 30


def in_the_middle_of(we):
    model = we.model
    own = ("cursor", "held", "pencil", "selected", "pen", "hovering", "laid", "picked_up")
    asked = model.message.whole if model.message.question else ""
    peeking = model.peek.open if hasattr(model, "peek") else None
    kept = [getattr(model, name, None) for name in own]
    return model.view, kept, asked, peeking, model.focus.across, model.focus.corner


@pytest.mark.parametrize("table", [*MODES, *OTHER_TABLES])
def test_a_change_of_look_at_any_moment_loses_nothing(sit_down, table):
    we, new_looks = sit_down(), 0
    services = we.window.services
    changes = [
        lambda: we.keys(Key.Key_F3 if services.settings.settings.text_size < 150 else Key.Key_F2),
        lambda: services.themes.set_large_print(we.screen.alone, not we.screen.large_print),
    ]
    for rng in play_at_random(we, table, 60):
        we.take_a_moment()
        we.session.finish_thinking()
        we.settle()
        before, theme = in_the_middle_of(we), we.stage.theme
        rng.choice(changes)()
        new_looks += we.stage.theme is not theme
        assert in_the_middle_of(we) == before
    assert new_looks > 20


def test_larger_text_keeps_a_selection_and_then_an_open_question(sit_down):
    we = sit_down("solo", card=17, level="medium")
    we.drag(we.cell(2), we.cell(3))
    we.keys(Key.Key_F3, "4")
    assert [we.view.squares[cell].notes for cell in (2, 3)] == [{4}, {4}]
    we.menu("This puzzle", "Start again")
    we.keys(Key.Key_F3)
    we.click(we.button("Start again"))
    assert not we.view.squares[2].notes


@pytest.mark.parametrize("large", [False, True])
def test_the_kit_is_there_at_the_largest_text(sit_down, large):
    we = sit_down(size=(1280, 720), settings={**LARGEST, "large_print_together": large})
    pieces = {
        "vorderman": lambda: [
            *(we.piece(FlipTimer).frame, we.piece(CardAndSleeve).medium),
            we.piece(CardAndSleeve).sleeve,
        ],
        "kling": lambda: we.piece(GameClock).faces,
        "hidden": lambda: we.piece(HiddenSheets).papers,
    }
    for mode, items in pieces.items():
        we.navigator.play(make_setup(mode))
        QApplication.processEvents()
        we.keys(Key.Key_Space)
        we.settle()
        for item in items():
            assert item.isVisible()
            assert min(we.screen.canvas.pixels(item.area).size().toTuple()) >= 60
            assert we.stage.layout.kit.whole.contains(item.area)


def read_in_steps(we):
    """All that is shown from here to the end of the message, by pressing Next."""
    seen = []
    while True:
        check_the_panel(we)
        seen.append(we.side.message.text().removesuffix("…"))
        if not we.model.for_key("PgDown"):
            return " ".join(seen).split()
        we.click(we.button("Next"))


@pytest.mark.parametrize("technique", Technique)
def test_every_hint_is_read_whole_at_the_largest_text(sit_down, technique, monkeypatch):
    monkeypatch.setattr("sudoku_table._ui.app.navigator.Random", lambda: Random(1))
    we = sit_down(size=(1280, 720), settings=LARGEST)
    we.navigator.practise(technique, worked=True)
    we.await_work()
    for _ in range(3):
        whole = we.model.message.whole.replace("…", "").split()
        assert [word.replace("…", "") for word in read_in_steps(we)] == whole != []
        we.keys("h")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_title_that_fills_the_panel_is_read_in_steps(sit_down, speak, language):
    speak(language)
    we = sit_down(size=(1280, 720), settings=LARGEST)
    names = [f"{name} Wilhelmina Smith" for name in NAMES]
    we.navigator.play(make_setup("hidden", players=names, series=1))
    we.keys(Key.Key_Space)
    we.session.act(Stop())
    we.settle()
    whole, seen = we.model.message.whole, []
    while not seen or we.model.for_key("PgDown"):
        we.keys(*[Key.Key_PageDown] * bool(seen))
        assert we.side.fits(we.model.step)
        seen.append(we.side.message.text())
    assert re.findall(r"\w+", " ".join(seen)) == re.findall(r"\w+", whole)


@pytest.mark.parametrize("across", [0.1, 0.5, 0.9])
@pytest.mark.parametrize("settings", [{}, LARGEST])
def test_a_final_answer_never_appears_under_the_last_press(sit_down, settings, across):
    we = sit_down("vorderman", card=17, rounds=1, reduced_motion=True, settings=settings)
    we.keys(Key.Key_Space, "e", Key.Key_Space, "b")
    for pressed, following in pairwise(["Buy them", "Put them down", "Turn the card", "Rematch"]):
        area = we.control(pressed).geometry()
        place = QPoint(area.left() + round(across * area.width()), area.center().y())
        we.take_a_moment()
        we.click_at(we.screen.mapTo(we.window, place))
        assert not we.control(following).geometry().contains(place), following


def test_a_dim_button_says_why_and_changes_nothing(sit_down):
    we = sit_down("vorderman", card=17)
    we.keys(Key.Key_Space)
    before = we.view
    assert we.control("Undo").control.dim
    we.click(we.button("Undo"))
    assert (we.says, we.view) == ("There is nothing to undo.", before)


def test_a_win_is_celebrated_and_a_late_press_leaves_the_result_on_show(sit_down):
    we = sit_down("solo", puzzle=nearly_solved(1), settings={"large_print_alone": False})
    we.keys("8")
    we.settle()
    ending = we.screen.canvas.tabletop.ending
    assert ending.confetti
    assert ending.rosettes[ANN].isVisible()
    we.click(we.button("Hint"))
    assert (we.headline, we.answers[0]) == ("Solved. Well done!", "New puzzle")


def test_a_plaque_tells_the_small_print_that_it_has_no_room_for(sit_down):
    we = sit_down("vorderman", card=17, settings=LARGEST)
    we.keys(Key.Key_Space, "8")
    we.session.act(Stop())
    we.settle()
    we.click(we.plaques[ANN].area.center())
    assert we.says == "Ann: 1 right, 0 wrong."


def test_the_guide_lists_every_key():
    pages = (
        (RESOURCES / "help" / f"{name}.md").read_text("utf-8") for name in ("controls", "speech")
    )
    listed = set(re.split(r"[ ,\n]+", "".join(pages)))
    names = {"Del": "Delete", "Ins": "Insert", "PgDown": "Down", "PgUp": "Up"}
    assert {names.get(each.keys[0], each.keys[0]) for each in Command if each.keys} <= listed


@pytest.mark.parametrize("mode", ["green", "solo"])
def test_next_stays_under_the_pointer_to_the_end_of_a_message(sit_down, mode):
    we = sit_down(mode, settings=LARGEST, card=17)
    if mode == "solo":
        we.navigator.practise(Technique.XY_CHAIN, worked=True)
        we.await_work()
    place, presses = we.pixel(we.button("Next")), 0
    while we.model.for_key("PgDown"):
        assert we.window.childAt(place).text() == "Next"
        we.click_at(place)
        presses += 1
    assert presses


def test_a_zoomed_board_offers_the_way_back(sit_down):
    we = sit_down("solo")
    we.click(we.button("Zoom"), we.button("Zoom"))
    assert we.model.focus.across == 5
    we.click(we.button("Show it all"))
    assert (we.model.focus.across, we.answers) == (9, [])
