"""Whatever is pressed, the window raises nothing and its scene stays equal to the View."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from sudoku_table._ui.screens.game import GameScreen
from sudoku_table._ui.table.board import face_of
from tests.support.games import make_setup
from tests.support.table import LEFT, RIGHT, Key

EVENTS = int(os.environ.get("RANDOM_EVENTS", "250"))
KEYS = [*"0123456789neepbqlxhhhskurz", *[Key.Key_Return, Key.Key_Space] * 4, Key.Key_Escape]
KEYS += [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Delete]
TABLES = {
    "solo": {"level": "medium"},
    "vorderman": {"handicap": 0, "rounds": 4},
    "green": {"players": 4, "level": "easy"},
    "kling": {"faces": "symbols"},
    "hidden": {"players": 3, "rounds": 5, "seconds": 20, "faces": "both"},
}


def do_something(we, rng):
    whole = we.stage.layout.whole.adjusted(0, 0, -3, -3)
    here, there = (
        QPointF(rng.random() * whole.width(), rng.random() * whole.height()) for _ in "ab"
    )
    board = we.stage.board
    cell = rng.choice([cell for cell in range(81) if board.place.contains(board.centre(cell))])
    digit = we.setup.deal.solution[cell] or rng.randint(1, 9)
    rng.choice(
        [
            *[lambda: we.keys(rng.choice(KEYS))] * 8,
            *[lambda: we.drag(we.stack(digit), we.cell(cell))] * 2,
            lambda: we.click(here, button=rng.choice([LEFT, LEFT, RIGHT])),
            lambda: we.drag(here, there),
            lambda: (we.press(here), we.move(there), we.wait(30), we.release(there)),
            lambda: (we.press(here), we.move(there), we.keys(rng.choice(KEYS)), we.release(there)),
            lambda: rng.choice([we.hold, we.let_go])(Key.Key_C),
            lambda: we.wait(rng.choice([1, 6, 25])),
            lambda: (
                rng.random() < 0.1 and we.window.resize(*rng.choice([(720, 1100), (1280, 720)]))
            ),
        ]
    )()


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("mode", TABLES)
def test_random_input(sit_down, mode, large):
    settings = {"large_print_alone": large, "large_print_together": large}
    we, rng = sit_down(mode, settings=settings, **TABLES[mode]), Random(f"{mode}{large}")
    for event in range(EVENTS):
        do_something(we, rng)
        QApplication.processEvents()
        if we.window.sheets.current:
            we.keys(Key.Key_Escape)
        if isinstance(we.window.page, GameScreen) and (event % 3 == 0 or we.view.outcome):
            we.settle()
            shown = [
                disk.shown._replace(inverse=False) if disk.isVisible() else None
                for disk in we.stage.board.disks
            ]
            view = we.window.page.referee.view()
            assert shown == [face_of(s, view) if s.digit else None for s in view.squares]
        if not isinstance(we.window.page, GameScreen) or we.view.outcome:
            we.window.play(make_setup(mode, seed=event, **TABLES[mode]))
            QApplication.processEvents()
