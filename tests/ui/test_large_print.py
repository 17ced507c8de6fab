"""Large print, measured on rendered pixels. Card 17 has a starter 8 in cell 17; cell 0 is an 8."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from sudoku_table._ui.paint.shapes import around, inset
from tests.support.pixels import contrast, grey_difference, ink_height, picture
from tests.support.table import RIGHT, Key


def solving(sit_down, theme="paper", size=(1366, 698), **settings):
    we = sit_down("solo", size, card=17, level="medium", settings={"theme": theme, **settings})
    we.keys("8")
    we.go_to(36)
    we.keys("n", "8", "n")
    we.go_to(78)
    return we


def ink_of(we):
    return lambda colour: abs(colour.lightness() - we.window.theme.paper.lightness()) > 100


def number_and_note(we):
    return around(we.cell(17), 50, 80), around(we.note(36, 8), 30, 42)


# Maximised windows, less 70 pixels for a title bar and a task bar.
@pytest.mark.parametrize(
    ("size", "number", "note"),
    [((1366, 768), 56, 28), ((1366, 698), 52, 26), ((1920, 1010), 75, 38)],
)
@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_an_eight_is_large_enough(sit_down, theme, size, number, note):
    we = solving(sit_down, theme, size)
    starter, noted = number_and_note(we)
    assert ink_height(we, starter, ink_of(we)) >= number
    assert ink_height(we, around(we.cell(0), 50, 80), ink_of(we)) >= number
    assert ink_height(we, noted, ink_of(we)) >= note


@pytest.mark.parametrize("tinted", [False, True])
@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_numbers_notes_and_text_reach_seven_to_one(sit_down, theme, tinted):
    we = solving(sit_down, theme, (1920, 1010), highlight_lines=tinted)
    we.go_to(9)
    labels = [around(we.button(each.text()), 80, 40) for each in we.side.fixed.values()]
    message = inset(we.stage.layout.panel, 10)
    areas = [*number_and_note(we), around(we.cell(0), 50, 80), *labels]
    areas += [around(we.stack(4), 50, 70), message]
    assert min(contrast(picture(we, area)) for area in areas) >= 7
    we.keys("1")
    assert contrast(picture(we, message)) >= 7


@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_every_seats_numbers_are_large_and_reach_seven_to_one(sit_down, theme):
    we = sit_down(
        "hidden", (1366, 698), players=6, settings={"theme": theme, "large_print_together": True}
    )
    we.keys(Key.Key_Space)
    cells = (0, 12, 24, 28, 40, 52)
    for cell in cells:
        we.place(cell, 8)
    we.go_to(80)
    areas = [around(we.cell(cell), 50, 72) for cell in cells]
    assert min(contrast(picture(we, area)) for area in areas) >= 7
    assert (
        min(
            ink_height(
                we, area, lambda c: abs(c.lightness() - we.window.theme.paper.lightness()) > 90
            )
            for area in areas
        )
        >= 52
    )


@pytest.mark.parametrize("theme", ["paper", "dark", "yellow"])
def test_starters_entries_clashes_and_the_cursor_differ_in_greyscale(sit_down, theme):
    we = solving(sit_down, theme, highlight_same=False)

    def look_at(cell, margin=-4):
        return picture(we, inset(we.stage.board.well(cell), margin)).scaled(80, 80)

    entry, empty = look_at(0), look_at(40)
    plain, shaded = (image.pixelColor(12, 12).lightnessF() for image in (entry, look_at(17)))
    assert 0.07 < abs(plain - shaded) < 0.2
    we.type_in(2, 8)
    we.go_to(40)
    assert grey_difference(entry, look_at(0)) > 0.03
    assert grey_difference(empty, look_at(40)) > 0.1


def test_zoom_goes_up_to_one_box_and_follows_the_cursor(sit_down):
    we = solving(sit_down)
    board = we.stage.board
    for _ in range(4):
        QTest.keyClick(we.window.windowHandle(), Key.Key_Equal, Qt.KeyboardModifier.ControlModifier)
    assert board.well(0).width() * 3 == pytest.approx(board.place.width(), abs=8)
    for cell in (0, 44, 76, 40):
        we.go_to(cell)
        assert board.place.contains(board.well(cell))
    we.click(we.cell(41), we.stack(8))
    assert we.disk(41) == (8, 0)
    we.click(we.button("Zoom"))
    assert board.place.contains(board.grid)


def test_the_magnifier_shows_the_cursors_cell(sit_down):
    we = solving(sit_down)
    we.go_to(36)
    magnifier = we.side.magnifier
    assert (magnifier.shown.place, magnifier.lens.shown.writing.notes) == (
        ("Row 5", "Column 1"),
        {8},
    )


def test_switching_looks_keeps_the_game_and_the_menu_grows_with_the_board(sit_down):
    we = solving(sit_down)
    sizes = []
    for other in ("Disks on the table", "Large print"):
        we.keys(Key.Key_Escape)
        sizes.append(we.window.dialogs.current.findChild(QPushButton).fontMetrics().height())
        we.push("Bigger or plainer")
        we.push(other)
        assert (we.disk(0), we.model.cursor, we.view.live) == ((8, 0), 78, True)
    assert sizes[0] > 1.3 * sizes[1]


@pytest.mark.parametrize("large", [True, False])
def test_a_zoomed_board_shows_nothing_left_over_from_the_last_zoom(sit_down, large):
    we = solving(sit_down, large_print_alone=large)
    we.go_to(0)
    for _ in range(3):
        picture(we, we.stage.board.place)
        we.keys("z")
        we.settle()
    cached = picture(we, we.stage.board.place).scaled(120, 120)
    QPixmapCache.clear()
    assert grey_difference(cached, picture(we, we.stage.board.place).scaled(120, 120)) == 0


def test_the_tucked_half_of_the_card_does_not_show_through_the_board(sit_down):
    we = sit_down("vorderman", card=17, settings={"large_print_together": True})
    we.keys(Key.Key_Space)
    we.settle()
    image = picture(we, we.stage.board.well(25).adjusted(14, 14, -14, -14))
    shades = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    assert len(shades) == 1


@pytest.mark.parametrize("digit", range(1, 10))
def test_a_mistake_keeps_the_whole_of_its_number_clear_of_the_cross(sit_down, digit):
    def ink(cell, colour, width):
        area = we.stage.board.well(cell).adjusted(7, 8, width - 100, -8)
        image = picture(we, area)
        places = product(range(image.width()), range(image.height()))
        return sum(image.pixelColor(*place) == colour for place in places)

    settings = {"highlight_same": False, "mark_clashes": False}
    we = sit_down("solo", card=17, level="medium", settings=settings)
    cell, theme = 3 if we.setup.deal.solution[2] == digit else 2, we.window.theme
    we.type_in(cell, digit)
    we.go_to(80)
    whole = ink(cell, theme.entry_ink, 92)
    we.keys("k")
    we.go_to(80)
    assert ink(cell, theme.paper, 67) == pytest.approx(whole, rel=0.08)


@pytest.mark.parametrize(
    ("fixed", "notes", "large"), [(0, "1248", 1), (0, "12348", 0), (1, "8", 0)]
)
def test_up_to_four_notes_share_the_cell_unless_their_places_are_fixed(
    sit_down, fixed, notes, large
):
    we = sit_down("solo", (1280, 720), card=17, settings={"fixed_notes": bool(fixed)})
    we.go_to(36)
    we.keys("n", *notes, "n")
    we.go_to(78)
    height = ink_height(we, around(we.note(36, 8), 20, 40 if large else 29), ink_of(we))
    assert height >= 28 if large else 19 <= height < 24
    we.click(we.note(36, 8), button=RIGHT)
    assert we.view.squares[36].notes == set(map(int, notes)) - {8}


def test_check_takes_the_cursor_and_a_zoomed_board_to_the_mistake(sit_down):
    we = sit_down("solo", card=17, level="medium")
    we.keys("4", "z", "z", "z")
    we.go_to(80)
    we.keys("k")
    assert we.model.cursor == 0
    assert we.stage.board.place.contains(we.stage.board.well(0))
