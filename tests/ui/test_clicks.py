"""What a click means never depends on how quickly it came."""

from itertools import groupby
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from sudoku_table._rules.actions import Stop
from sudoku_table._ui.screens.table_screen import TableScreen
from sudoku_table._ui.table.scene.item import Item
from tests.support.games import ANN, BOB, make_setup
from tests.support.screens import each_screen_afresh, widgets_on_top
from tests.support.table import Key

CELLS, NUMBERS = [("cell", c) for c in (0, 1, 2, 3, 40)], [("stack", d) for d in (1, 4, 8, 9)]
BUTTONS = {
    "solo": ["Undo", "Pencil", "Rub out"],
    "vorderman": ["Undo", "Pencil", "Rub out"],
    "kling": ["Pencil", "Rub out"],
    "typing": ["Empty cell", "Rub out", "Undo"],
}
REPEATED = {"Undo", "Empty cell"}


def clicked(we, mode, clicks, gaps):
    if mode == "typing":
        we.navigator.type_in()
    else:
        we.navigator.play(
            make_setup(
                mode, card=17, level="medium", **({} if mode == "solo" else {"seconds": 900})
            )
        )
    QApplication.processEvents()
    if we.view.covered:
        we.keys(Key.Key_Space)
    we.click_at(QPoint(1, 1))
    places = [we.pixel(getattr(we, kind)(which)) for kind, which in clicks]
    for place, gap in zip(places, gaps, strict=False):
        we.let_time_pass(gap / 1000)
        we.click_at(place, after=gap)
    return we.view.squares, we.model.cursor, we.model.held, we.model.pencil


@pytest.mark.parametrize("number_first", [False, True])
@pytest.mark.parametrize("mode", BUTTONS)
def test_within_a_turn_the_same_clicks_give_the_same_game_at_any_speed(
    sit_down, mode, number_first
):
    we = sit_down(reduced_motion=True, settings={"number_first": number_first})
    controls = CELLS + NUMBERS + [("button", label) for label in BUTTONS[mode]]

    @settings(max_examples=8, suppress_health_check=list(HealthCheck))
    @given(
        st.lists(st.sampled_from(controls), min_size=6, max_size=14),
        st.lists(st.sampled_from([60, 150, 300, 450, 700, 2000, 7000]), min_size=14, max_size=14),
    )
    def check(clicks, gaps):
        # Two running on any other control are a double click, which is one gesture.
        runs = (list(run) if key[1] in REPEATED else [key] for key, run in groupby(clicks))
        clicks = [click for run in runs for click in run]
        assert clicked(we, mode, clicks, gaps) == clicked(we, mode, clicks, [3000] * 14)

    check()


def test_every_quick_click_on_undo_empty_cell_and_a_stepper_counts(sit_down):
    def six_times(pixel):
        for _ in range(6):
            we.click_at(pixel, after=300)

    we = sit_down("solo", card=17, level="medium")
    we.keys(*"1234567")
    six_times(we.pixel(we.button("Undo")))
    assert we.disk(0) == (1, 0)
    we.navigator.type_in()
    QApplication.processEvents()
    we.click_at(QPoint(1, 1))
    six_times(we.pixel(we.button("Empty cell")))
    assert we.model.cursor == 6
    we.navigator.go_home()
    we.push("The Board Game")
    we.push("Change the rules")
    QApplication.processEvents()
    rounds = we.panel.fields["rounds"]
    six_times(we.find(rounds.more))
    assert rounds.value == 16


def controls_on_top(we):
    """The middle of each thing that can be pressed."""
    if isinstance(we.screen, TableScreen) and not we.window.dialogs.current:
        items = (each for each in we.stage.scene.items() if isinstance(each, Item))
        pieces = (we.pixel(i.area.center()) for i in items if i.is_a_button and i.isVisible())
        parts = (we.find(each) for each in we.side.parts if each.isVisible())
        return sorted({point.toTuple() for point in (*pieces, *parts)})
    buttons = (w for w in widgets_on_top(we) if isinstance(w, QAbstractButton))
    wanted = (
        b
        for b in buttons
        if not b.text().startswith(("Quit", "Print now", "Other o", "Save as", "Another", "Export"))
    )
    return [
        b.mapTo(we.window, b.visibleRegion().boundingRect().center()).toTuple()
        for b in wanted
        if not b.visibleRegion().isEmpty()
    ]


@pytest.mark.parametrize("seed", range(4))
def test_on_every_screen_a_double_click_never_presses_a_second_control(sit_down, monkeypatch, seed):
    """From each screen of the walk, it wanders off by double clicks."""
    pressed = []
    monkeypatch.setattr(
        Item,
        "mousePressEvent",
        lambda item, event, usual=Item.mousePressEvent: (
            usual(item, event),
            event.isAccepted() and pressed.append((item, getattr(item.shown, "label", ""))),
        ),
    )

    class Listener(QObject):
        def eventFilter(self, watched, event):
            down = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
            if down and isinstance(watched, QAbstractButton):
                pressed.append((watched, watched.text()))
            return False

    we, rng, listener = sit_down(reduced_motion=True), Random(seed), Listener()
    for name in each_screen_afresh(we, seed, 4):
        # Only now, for a filter in Python makes the walk to the screen very slow.
        QApplication.instance().installEventFilter(listener)
        try:
            for _ in range(6):
                pressed.clear()
                place = QPoint(*rng.choice(controls_on_top(we)))
                we.take_a_moment()
                we.click_at(place)
                we.await_work()
                we.click_at(
                    place + QPoint(rng.randint(-6, 6), rng.randint(-6, 6)),
                    rng.choice([80, 250, 480]),
                )
                assert len(set(pressed)) <= 1, (name, pressed)
        finally:
            QApplication.instance().removeEventFilter(listener)


@pytest.mark.parametrize("gap", [120, 400, 800])
def test_a_double_click_on_resign_on_home_or_on_a_box_does_one_thing(sit_down, gap):
    def twice(pixel):
        we.click_at(pixel)
        we.click_at(pixel, after=gap)

    def middle_of(text):
        QApplication.processEvents()
        button = next(w for w in widgets_on_top(we) if str(w.property("text")).startswith(text))
        return button.mapTo(we.window, button.rect().center())

    we = sit_down("green", players=4, reduced_motion=True)
    we.keys(Key.Key_Space, Key.Key_Escape)
    twice(middle_of("This game"))
    twice(middle_of("Resign"))
    assert (we.dialog_says.strip(), we.view.part.resigned) == ("Who resigns?", ())
    we.keys(Key.Key_Escape)
    we.session.act(Stop())
    we.menu()
    twice(middle_of("Home"))
    assert (we.window.isVisible(), we.screen.accessibleName()) == (True, "Home")
    twice(middle_of("The Board Game"))
    assert [(p.name, p.seconds) for p in we.screen.seating.players] == [("Red", 60), ("Blue", 60)]


@pytest.mark.parametrize("mode", ["green", "hidden"])
def test_two_clicks_on_pass_never_pass_for_two_people(sit_down, mode):
    we = sit_down(mode, players=3)
    we.keys(Key.Key_Space)
    we.hasty, place = True, we.pixel(we.button("Pass"))
    we.click_at(place)
    we.wait(0.75)
    we.click_at(place, after=750)
    assert we.view.seat == BOB
    assert "Too soon after the last turn" in we.says


def test_a_press_that_ended_one_turn_never_starts_the_next(sit_down):
    we = sit_down("vorderman")
    we.keys(Key.Key_Space)
    we.hasty = True
    we.keys("e", Key.Key_Space)
    assert not we.view.live
    we.wait(1.5)
    we.keys(Key.Key_Space)
    assert we.view.live


def test_number_first_a_number_is_only_picked_up_and_a_cell_takes_it(sit_down):
    we = sit_down("vorderman", card=17, settings={"number_first": True})
    we.keys(Key.Key_Space)
    assert we.says.endswith("Pick a number, then a cell.")
    we.click(we.cell(10))
    we.wait(7)
    we.click(we.stack(9), we.stack(9))
    assert (we.disk(10), we.stage.tray.stacks[9].shown.chosen) == (None, True)
    we.click(we.cell(2), we.cell(0))
    assert (we.disk(2), we.disk(0)) == ((9, ANN), None)
    we.click(we.stack(4), we.button("Undo"), we.cell(0))
    assert (we.disk(2), we.disk(0)) == ((9, ANN), None)


def test_undo_lifts_the_last_disk_and_rub_out_only_the_chosen_one(sit_down):
    we = sit_down("vorderman", card=17)
    we.keys(Key.Key_Space)
    for cell in (0, 2, 3):
        we.place(cell, 5)
    we.click(we.cell(40), we.button("Rub out"))
    assert [bool(we.disk(cell)) for cell in (0, 2, 3)] == [True, True, True]
    we.click(we.cell(0), we.button("Undo"))
    assert [bool(we.disk(cell)) for cell in (0, 2, 3)] == [True, True, False]
    assert (we.says, we.model.cursor) == ("Undone. The 5 in row 1, column 4 is gone.", 3)
    we.click(we.cell(0), we.button("Rub out"))
    assert [bool(we.disk(cell)) for cell in (0, 2, 3)] == [False, True, False]
