"""Whatever is done to the window, it raises nothing, never sticks, and shows what the View says."""

import os
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from sudoku_table._modes import MODES
from sudoku_table._ui.paint.sizes import TEXT_SIZES
from sudoku_table._ui.screens.game import GameScreen
from sudoku_table._ui.system import camera
from tests.support.camera import MadeUpCamera
from tests.support.wandering import (
    Tally,
    check_the_library,
    deal,
    go_home,
    wander,
    ways_in,
    write_files,
)

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")

WALKS = int(os.environ.get("RANDOM_WALKS", "2"))
LANGUAGES = ("en", "de", "fr", "es")
EVENTS_A_WALK, GESTURES_A_STEP = 2000, 25


@pytest.fixture
def we(sit_down, tmp_path, monkeypatch):
    monkeypatch.setattr(camera, "is_there", lambda: True)
    monkeypatch.setattr(camera, "Camera", MadeUpCamera)
    person = sit_down()
    # Quit would end the walk.
    person.window.close = lambda: None
    yield person
    QApplication.clipboard().clear()


def is_playing(we):
    return isinstance(we.screen, GameScreen) and not we.view.outcome


@pytest.mark.parametrize("text_size", TEXT_SIZES)
@pytest.mark.parametrize("mode", MODES)
def test_random_input_at_each_table_moves_no_button_and_cuts_no_message(we, mode, text_size):
    large = (TEXT_SIZES.index(text_size) + len(mode)) % 2 == 1
    settings, rng = we.window.services.settings, Random(f"{mode}{text_size}")
    we.window.resize(1280, 720)
    for _ in range(5):
        settings.change(large_print_alone=large, large_print_together=large, text_size=text_size)
        if not is_playing(we):
            deal(we, rng, mode)
            QApplication.processEvents()
        wander(we, rng, GESTURES_A_STEP)
    check_the_library(we)


@pytest.mark.parametrize("walk", range(WALKS))
def test_a_random_walk_over_every_screen(we, tmp_path, walk, record_property):
    write_files(folder := tmp_path / "files")
    rng, tally = Random(walk), Tally(we)
    we.window.services.settings.change(text_size=100 + walk % 5 * 25, language=LANGUAGES[walk % 4])
    we.navigator.go_home()
    while tally.events.total() < EVENTS_A_WALK:
        if rng.random() < (0.15 if is_playing(we) else 0.6):
            go_home(we)
            rng.choice(ways_in(we, rng, folder))()
            we.await_work()
        wander(we, rng, GESTURES_A_STEP)
    record_property("events", dict(tally.events))
    check_the_library(we)
