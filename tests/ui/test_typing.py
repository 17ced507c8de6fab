import pytest

from sudoku_table import pack_card
from sudoku_table._storage.drafts import MOST_LOOKED_AT
from sudoku_table._sudoku.grid import to_text
from tests.support.table import Key

PUZZLE = pack_card(17).medium


def typed(we, text):
    we.navigator.type_in()
    we.keys(*text.replace(".", "0"))
    we.session.finish_thinking()
    return we


def test_a_number_that_was_missed_is_pointed_to(sit_down):
    we = typed(sit_down(), PUZZLE[:9] + "." + PUZZLE[10:])
    assert "Is a number missing from row 2, column 1?" in we.says
    assert we.stage.board.markings[9].shown.doubtful


@pytest.mark.parametrize(
    "slip",
    [
        PUZZLE[:19] + PUZZLE[20:],
        PUZZLE[:19] + PUZZLE[20:27] + "." + PUZZLE[27:],
        PUZZLE[:20] + PUZZLE[19:80],
    ],
    ids=["missed", "missed, and in step by the next row", "doubled"],
)
def test_after_a_wrong_count_of_blanks_one_press_slides_the_rest_along(sit_down, slip):
    we = typed(sit_down(), slip)
    assert "one cell out" in we.says
    we.click(we.button("Slide"))
    assert to_text(we.view.part.grid) == PUZZLE


def test_sliding_by_hand_asks_which_way_and_loses_no_number(sit_down):
    we = typed(sit_down(), "12.3")
    we.click(we.cell(1))
    we.menu("This puzzle", "Slide")
    we.click(we.button("Slide left"))
    assert "no room" in we.says
    we.keys("s", "r")
    assert we.view.part.grid[:5] == (1, 0, 2, 0, 3)
    we.keys(Key.Key_Insert, "u", "u")
    assert we.view.part.grid[:5] == (1, 2, 0, 3, 0)


def test_a_half_typed_puzzle_survives_a_crash_and_typing_goes_on_where_it_was(sit_down, qtbot):
    we = typed(sit_down(), PUZZLE[:19])
    qtbot.waitUntil(lambda: bool(we.navigator.drafts.newest_first()))
    later = sit_down()
    later.push("From the Paper")
    later.push("Typed, 7 numbers")
    later.keys(*PUZZLE[19:].replace(".", "0"))
    assert to_text(later.view.part.grid) == PUZZLE


def test_a_new_puzzle_pushes_out_no_other(sit_down):
    we = sit_down()
    for digit in range(1, MOST_LOOKED_AT + 2):
        typed(we, str(digit)).navigator.go_home()
        we.clock.advance(1)
    assert [each.transcript.starters[0] for each in we.navigator.drafts.newest_first()] == [
        6,
        5,
        4,
        3,
        2,
        1,
    ]


def test_a_puzzle_that_cannot_be_stored_is_not_left_without_a_question(sit_down, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "drafts").write_text("in the way")
    we = typed(sit_down(), "12")
    we.ctrl("n")
    assert "will be lost" in we.dialog_says
