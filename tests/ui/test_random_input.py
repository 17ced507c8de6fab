"""Whatever is done to the window, it raises nothing, never sticks, and shows what the View says."""

import os
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from sudoku_table._modes import MODES
from sudoku_table._modes.turns import AFTER_A_TIME_OUT
from sudoku_table._rules.actions import Begin, Call, Clear, CountUp, EndTurn, Place
from sudoku_table._rules.solo_actions import Restart
from sudoku_table._rules.view import Kind
from sudoku_table._storage.library import Shelf
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.summary import summarise
from sudoku_table._ui.screens.game import GameScreen
from sudoku_table._ui.screens.table_screen import TableScreen
from tests.support.games import FakeClock, make_setup
from tests.support.screens import widgets_on_top
from tests.support.table import LEFT, RIGHT, Key

EVENTS = int(os.environ.get("RANDOM_EVENTS", "300"))
KEYS = [*"0123456789ffneepbqlxhhhskurzvmadogwiyj", *[Key.Key_Return, Key.Key_Space] * 5]
KEYS += [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Delete, Key.Key_Escape]
KEYS += [Key.Key_Tab, Key.Key_F1]
SIZES = [(720, 1100), (1280, 720), (700, 520), (1600, 900)]
# These leave the program, or open a dialog of the system's that would wait for ever.
NOT_PRESSED = ("Quit",)
TABLES = {
    "solo": [{"level": "medium"}, {"level": "easy"}],
    "vorderman": [
        {"handicap": 0, "rounds": 4},
        {"players": ("computer:3", "Ann"), "rounds": 3, "match": True},
    ],
    "green": [
        {"players": 4, "level": "easy"},
        {"players": ("Ann", "computer:1", "Cat"), "level": "medium", "seconds": 0},
    ],
    "kling": [{"faces": "colours"}, {"players": ("Ann", "computer:4")}],
    "hidden": [
        {"players": 3, "rounds": 5, "seconds": 20, "faces": "both"},
        {"players": ("Ann", "computer:5"), "rounds": 8, "series": 1},
    ],
}


def at_the_table(we, rng):
    whole = we.stage.layout.whole.adjusted(0, 0, -3, -3)
    here, there = (
        QPointF(rng.random() * whole.width(), rng.random() * whole.height()) for _ in "ab"
    )
    board = we.stage.board
    cell = rng.choice([cell for cell in range(81) if board.place.contains(board.centre(cell))])
    digit = we.setup.deal.solution[cell] or rng.randint(1, 9)

    def interrupted_drag(interruption):
        end = we.pixel(there)
        we.press(here)
        we.move(there)
        interruption()
        we.release_at(end)

    return [
        *[lambda: we.keys(rng.choice(KEYS))] * 9,
        *[lambda: we.drag(we.stack(digit), we.cell(cell))] * 3,
        lambda: we.click(here, button=rng.choice([LEFT, LEFT, RIGHT])),
        lambda: we.drag(here, there),
        lambda: interrupted_drag(lambda: we.wait(30)),
        lambda: interrupted_drag(lambda: we.keys(rng.choice(KEYS))),
        lambda: rng.choice([we.hold, we.let_go])(Key.Key_C),
        *[lambda: we.wait(rng.choice([1, 6, 25]))] * 2,
        lambda: we.stage.motion.setCurrentTime(we.stage.motion.currentTime() + 150),
    ]


def elsewhere(we, rng):
    buttons = [w for w in widgets_on_top(we) if isinstance(w, QPushButton)]
    buttons = [button for button in buttons if not button.text().startswith(NOT_PRESSED)]
    keys = [key for key in KEYS if key not in (Key.Key_Return, Key.Key_Space)]
    return [
        lambda: we.push(rng.choice(buttons)),
        lambda: we.keys(rng.choice(keys)),
        lambda: we.keys(Key.Key_Escape),
    ]


def anywhere(we, rng):
    def change_theme():
        we.window.services.settings.change(theme=rng.choice(["paper", "dark", "yellow"]))
        we.window.services.themes.set_large_print(we.screen.alone, not we.screen.large_print)

    return [
        change_theme,
        lambda: we.window.services.settings.change(text_size=rng.choice([100, 100, 150, 200])),
        lambda: we.window.resize(*rng.choice(SIZES)),
        lambda: we.clock.advance(3600),
        lambda: we.ctrl(rng.choice("cvnpz")),
    ]


def check_the_table(we):
    if we.screen.referee.waits_under_cover:
        we.table.session.wake()
    we.settle()
    referee, view = we.screen.referee, we.screen.referee.view()
    disks = we.stage.board.disks
    for disk, square in zip(disks, view.squares, strict=True):
        assert disk.isVisible() == bool(square.digit)
        if square.digit:
            face = disk.shown
            assert (face.digit, face.seat, face.faces) == (square.digit, square.seat, view.faces)
            assert face.locked == (square.kind is Kind.LOCKED)
    assert [note.shown.notes for note in we.stage.board.writing] == [s.notes for s in view.squares]
    if view.outcome or view.covered:
        return
    assert not we.stage.session.referee._time.halted_for, "an animation is still holding the clocks"
    if referee.until_deadline() is None:
        # After a time-out, the next player is kept waiting for a moment. The clock is read
        # first, or that moment could be taken for part of a sleep.
        referee.now()
        we.let_time_pass(AFTER_A_TIME_OUT / 1000)
    tries = [
        Begin(),
        EndTurn(),
        Call(),
        Restart(),
        CountUp(),
        *(Place(cell, 1) for cell in range(81)),
    ]
    tries += map(Clear, range(81))
    can_act = (not referee.objection(seat, a) for a in tries for seat in referee.setup.people)
    assert referee.planning or referee.until_deadline() is not None or any(can_act)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_random_input(sit_down, mode, large):
    we = sit_down(settings={"large_print_alone": large, "large_print_together": large})
    rng, away = Random(f"{mode}{large}"), 99
    for event in range(EVENTS):
        if away > 25:
            setup, away = make_setup(mode, seed=event, **rng.choice(TABLES.get(mode, [{}]))), 0
            we.navigator.play(setup)
            QApplication.processEvents()
        seated = isinstance(we.screen, TableScreen) and not we.window.dialogs.current
        kind = anywhere if rng.random() < 0.02 else at_the_table if seated else elsewhere
        rng.choice(kind(we, rng))()
        we.await_work()
        for dialog in we.window.findChildren(QDialog):
            if dialog.isWindow() and dialog.isVisible():
                dialog.reject()
                we.window.activateWindow()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        playing = isinstance(we.screen, GameScreen) and not we.view.outcome
        away = 0 if playing and we.setup.mode == mode else away + 1
        if isinstance(we.screen, TableScreen) and (event % 3 == 0 or we.view.outcome):
            check_the_table(we)
    QApplication.clipboard().clear()
    library = we.navigator.library
    for listing in library.listings(Shelf.ALL):
        assert summarise(restore(library.load(listing.key), FakeClock())) == listing.summary
