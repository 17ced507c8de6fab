"""What is left of small marks through a Gaussian blur of four pixels, at 1366 by 768."""

from itertools import combinations, groupby
from math import dist

import pytest

from sudoku_table._ui.art import lettering
from sudoku_table._ui.art.shapes import around, inset
from sudoku_table._ui.table.scene import markings
from sudoku_table._ui.table.scene.markings import CellNotes
from sudoku_table._ui.table.scene.timer import FlipTimer, TimerReading
from tests.support.pixels import blurred, contrast, picture
from tests.support.table import Key


def test_a_clocks_zero_is_less_like_an_eight_than_the_typefaces_own(sit_down, monkeypatch):
    we = sit_down("vorderman", settings={"large_print_together": True})
    clock = we.piece(FlipTimer).figures

    def look(figure):
        clock.display(TimerReading(f"{figure}:"))
        clock.update()
        return blurred(picture(we, clock.area.adjusted(0, 0, 90 - clock.area.width(), 0)))

    eight, ours = look("8"), look("0")
    monkeypatch.setattr(lettering, "open_zeros", str)
    assert dist(ours, eight) > 1.5 * dist(look("0"), eight)


@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_notes_that_are_picked_out_are_no_harder_to_tell_apart(sit_down, monkeypatch, theme):
    we = sit_down("solo", card=17, settings={"theme": theme})
    notes, well = we.stage.board.writing[20], we.stage.board.well(20)
    monkeypatch.setattr(markings, "note_place", lambda cell, _: cell.center())
    notes.show()

    def closest_pair(picked):
        looks = []
        for digit in range(1, 10):
            notes.display(CellNotes(frozenset([digit]), same=digit * picked))
            looks.append(picture(we, around(well.center(), 50, 50)))
        assert contrast(looks[7]) >= 7
        return min(dist(*pair) for pair in combinations(map(blurred, looks), 2))

    assert closest_pair(picked=True) >= closest_pair(picked=False)


@pytest.mark.parametrize("picked", [2, 5, 8])
def test_a_note_that_is_picked_out_touches_no_other(sit_down, picked):
    we = sit_down("solo", card=17)
    notes = we.stage.board.writing[20]
    notes.show()
    notes.display(CellNotes(frozenset([2, 5, 8]), same=picked))
    image = picture(we, around(we.stage.board.centre(20), 24, 82))
    inked = (
        any(image.pixelColor(x, y).red() < 128 for x in range(image.width()))
        for y in range(image.height())
    )
    assert [ink for ink, _ in groupby(inked)].count(True) == 3


@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_a_selected_starter_keeps_seven_to_one(sit_down, theme):
    we = sit_down("solo", card=17, settings={"theme": theme})
    we.keys("s", Key.Key_Right, Key.Key_Space, Key.Key_Right)
    assert we.stage.board.markings[1].shown.selected
    assert contrast(picture(we, inset(we.stage.board.well(1), 16))) >= 7
