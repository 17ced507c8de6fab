"""What is left of small marks through a Gaussian blur of four pixels, at 1366 by 768."""

from itertools import combinations, groupby
from math import dist

import pytest

from sudoku_table._rules.faces import Faces
from sudoku_table._rules.hints import Drawing
from sudoku_table._ui.paint import lettering
from sudoku_table._ui.paint.shapes import CELL, around, inset
from sudoku_table._ui.table.scene.hint_overlay import Hinted
from sudoku_table._ui.table.scene.markings import Marks
from sudoku_table._ui.table.scene.notes import CellNotes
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
    monkeypatch.setattr(lettering, "unslash_zeros", str)
    assert dist(ours, eight) > 1.5 * dist(look("0"), eight)


@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_notes_that_are_picked_out_are_no_harder_to_tell_apart(sit_down, monkeypatch, theme):
    we = sit_down("solo", card=17, settings={"theme": theme})
    notes, well = we.stage.board.writing[20], we.stage.board.well(20)
    monkeypatch.setattr(CellNotes, "place_of", lambda *_: CELL.center())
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


@pytest.mark.parametrize("large", [True, False], ids=["large print", "disks"])
@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_the_marks_are_in_their_order_of_loudness(sit_down, theme, large):
    """A mark's loudness is how far it moves a blurred picture of a cell that holds a number."""
    we = sit_down("solo", card=17, settings={"theme": theme, "large_print_alone": large})
    we.place(40, we.setup.deal.solution[40])
    we.keys("u")
    we.go_to(40)
    we.keys("r")
    we.go_to(0)
    we.settle()
    board, digit = we.stage.board, we.view.squares[40].digit
    area = inset(board.well(40), -10)

    def look():
        return blurred(picture(we, area))

    def loudness(*changes):
        before = [(item, item.shown, item.isVisible()) for item, _ in changes]
        for item, shown in changes:
            item.display(shown), item.show()
        seen = look()
        for item, shown, visible in before:
            item.display(shown), item.setVisible(visible)
        return dist(plain, seen)

    plain, marks, ground, disk = look(), board.markings[40], board.writing[40], board.disks[40]
    face, ringed = we.window.theme.on_the_board(disk.shown, True, False)
    board.cursor.place(board.well(40))
    cursor = dist(plain, look())
    board.cursor.place(board.well(0))
    order = {
        "mistake": loudness((marks, Marks(wrong=True, digit=digit))),
        "cursor": cursor,
        "hint": loudness((board.hint, Hinted(Drawing(witnesses=(40,)), Faces.NUMBERS))),
        "same": loudness(
            (disk, face), (ground, CellNotes(twin=True)), (marks, Marks(ringed=ringed))
        ),
        "last turn": loudness((marks, Marks(ringed=True))),
        "starter": loudness((ground, CellNotes(shaded=True))),
    }
    assert [*order] == sorted(order, key=order.get, reverse=True), order
