"""Small boards, pictures, Solve Together and the week's pack, in the real window."""

from datetime import date
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QPushButton

from sudoku_table._modes import MODES
from sudoku_table._pages import week
from sudoku_table._pages.page import PrintedGrid, Words
from sudoku_table._rules.actions import Stop
from sudoku_table._sudoku.grid import blanks
from sudoku_table._sudoku.solver import solve
from sudoku_table._ui.paint.pictures import draw_picture
from sudoku_table._ui.system.language import use_english
from sudoku_table._ui.table.scene.plaques import SolversPlaques
from tests.support.table import Key


def fill(we, cells):
    for cell in cells:
        we.place(cell, we.setup.deal.solution[cell])


def test_no_two_pictures_have_much_the_same_outline_at_a_notes_size(qapp):
    def shape(digit):
        image = QImage(24, 24, QImage.Format.Format_Grayscale8)
        image.fill(Qt.GlobalColor.black)
        with QPainter(image) as painter:
            draw_picture(painter, QPointF(12, 12), digit, 22, QColor("white"))
        return np.array(image.constBits()).reshape(24, 24) > 0

    for one, other in combinations(map(shape, range(1, 10)), 2):
        assert (one & other).sum() / (one | other).sum() < 0.75


@pytest.mark.parametrize("size", [4, 6])
@pytest.mark.parametrize("mode", MODES)
def test_a_small_board_fills_the_same_space_and_has_its_own_numbers(sit_down, mode, size):
    we = sit_down(mode, reduced_motion=True)
    large = we.stage.board.grid
    we = sit_down(mode, reduced_motion=True, faces="pictures", board=size)
    assert (we.stage.board.grid, list(we.stage.tray.stacks)) == (large, [*range(1, size + 1)])
    if MODES[mode].INFO.contest:
        we.keys(Key.Key_Space)
    cell = blanks(we.setup.deal.starters)[-1]
    we.type_in(cell, 7)
    assert f"1 to {size}" in we.says
    we.place(cell, digit := we.setup.deal.solution[cell] or 1)
    assert we.disk(cell) == (digit, 0)


def test_leaving_a_small_board_does_not_zoom_the_next_one(sit_down):
    we = sit_down("together", board=4)
    we.navigator.go_home()
    assert {each.zoom for each in we.window.services.settings.settings.people} <= {9}


def test_with_a_child_asks_who_that_is_and_gives_them_the_head_start(sit_down):
    we = sit_down()
    we.push("The Board Game")
    we.seat(0, "Gran"), we.seat(1, "Mia")
    we.push("With a child"), we.push("Mia"), we.push("Play")
    we.await_work()
    assert [each.name for each in we.setup.players] == ["Mia", "Gran"]
    assert (we.setup.geometry.side, we.setup.option("head-start")) == (6, "1,0")


@pytest.mark.parametrize("mode", MODES)
def test_a_set_up_with_rules_of_ones_own_has_at_most_twelve_controls(sit_down, mode):
    we = sit_down()
    we.navigator.set_up(MODES[mode])
    we.push("Change the rules")
    we.push(we.panel.fields["size"].buttons["4"]), we.push("Done")
    assert we.screen.seating.choices.geometry.side == 4
    assert sum(each.isVisible() for each in we.screen.findChildren(QPushButton)) <= 12


def test_the_usual_rounds_and_time_follow_the_board_in_the_rules(sit_down):
    we = sit_down()
    we.push("The Board Game"), we.push("Change the rules")
    we.push(we.panel.fields["size"].buttons["6"])
    assert (we.panel.fields["rounds"].value, we.panel.time.value) == (6, 30)
    we.push("Done"), we.push("As on the box")
    assert [each.seconds for each in we.screen.seating.players] == [60, 60]


def test_a_small_puzzle_is_typed_in_and_played(sit_down):
    we = sit_down()
    we.start_typing()
    we.click(we.button("Other size")), we.push("4×4")
    we.keys(*"1002004002004003", Key.Key_Return)
    we.push("Solve Alone")
    we.await_work()
    assert we.setup.deal.starters == (1, 0, 0, 2, 0, 0, 4, 0, 0, 2, 0, 0, 4, 0, 0, 3)


def test_solve_together_is_played_to_its_end_with_the_buttons_of_solving_alone(sit_down):
    we = sit_down("together", board=4, reduced_motion=True)
    first, *rest = blanks(we.setup.deal.starters)
    assert [b.accessibleName() for b in we.side.fixed.values()] == [
        *("Hint", "Check", "Undo", "Pencil", "Rub out", "Menu")
    ]
    we.click(we.piece(SolversPlaques).each[1].area.center())
    fill(we, [first])
    we.keys(Key.Key_Space)
    fill(we, rest)
    assert (we.headline, we.says) == ("Solved together!", "Ann found 3 and Bob found 5.")


def test_a_hasty_second_number_is_not_the_next_solvers_but_undo_is_never_too_soon(sit_down):
    we = sit_down("together", board=4, reduced_motion=True)
    one, two, *_ = blanks(we.setup.deal.starters)
    fill(we, [one])
    we.hasty = True
    fill(we, [two])
    assert (we.disk(two), "Too soon" in we.says) == (None, True)
    we.keys("u")
    fill(we, [two])
    assert (we.disk(one), we.disk(two)[1]) == (None, 0)


def test_finishing_together_keeps_the_names_and_the_colours(sit_down):
    we = sit_down("vorderman", board=6, reduced_motion=True)
    one, two, *_ = blanks(we.setup.deal.starters)
    for cell in (one, two):
        we.keys(Key.Key_Space), fill(we, [cell]), we.keys("e")
    we.session.act(Stop()), we.settle()
    we.keys("t")
    we.await_work()
    assert (we.setup.mode, [each.name for each in we.setup.players]) == ("together", ["Ann", "Bob"])
    assert (we.disk(one)[1], we.disk(two)[1]) == (0, 1)


def grids_on(pages):
    return [mark for page in pages for mark in page.marks if isinstance(mark, PrintedGrid)]


def test_a_weeks_pack_has_a_dated_page_a_day_and_answers_to_match():
    use_english()
    pages = week.week_pages(date(2027, 1, 4), "family", "<b>Al & Jo")
    puzzles, answers = grids_on(pages[:7]), grids_on(pages[7:])
    assert {len(each.starters) for each in puzzles} == {16, 36, 81}
    assert [("one", each.answers) for each in answers] == [solve(p.starters) for p in puzzles]
    words = [[mark.text for mark in page.marks if isinstance(mark, Words)] for page in pages]
    assert words[1][:4] == ["<b>Al & Jo", "Tuesday 5 January 2027", "Puzzle 2 · Easy", "Name"]
    assert "1 to 6" in words[1][4]
    assert words[7][1] == "Answer 2 · Tue 5 Jan"


def test_no_puzzle_is_repeated_in_a_year_of_childrens_packs():
    mondays = (date(2027, 1, 4) + n * week.WEEK for n in range(52))
    grids = [each.starters for monday in mondays for each in week.puzzles_of(monday, "children")]
    assert len(set(grids)) == len(grids) == 7 * 52


def test_once_a_week_is_saved_print_opens_on_the_next(sit_down, tmp_path):
    we = sit_down()
    we.push("Print Puzzles"), we.push("A week’s pack"), we.push("Children")
    we.panel.fields[-1]["title"].choose("Rose House")
    printed = date.fromisoformat(we.panel.fields[-1]["week"].value)
    we.push("Save as PDF"), we.choose_file(tmp_path / "week.pdf")
    we.push("Back"), we.push("Print Puzzles")
    we.panel.maker.finish(None)
    wanted = [each.starters for each in week.puzzles_of(printed + week.WEEK, "children")]
    assert [each.starters for each in grids_on(we.panel.pages[:7])] == wanted
    assert we.panel.pages[0].marks[0].text == "Rose House"
