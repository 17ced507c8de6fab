"""A Hebrew or Arabic name leaves the English round it in order."""

import pytest
from PySide6.QtGui import QTextLayout

from sudoku_table._storage.library import Shelf
from sudoku_table._text import isolated
from sudoku_table._ui.widgets.game_tile import state_of
from tests.support.library import board_game_won_by
from tests.support.table import Key

NAMES = [("שרה", "דוד"), ("ليلى", "Bob"), ("\u202eAnn", "ש" * 30)]


def reads_in_order(text, *parts):
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize("names", NAMES)
def test_the_prompt(sit_down, names):
    we = sit_down("kling", players=names)
    assert reads_in_order(we.says, names[0][1:], "goes", "first")
    we.keys(Key.Key_Space)
    assert reads_in_order(we.says, names[0][1:], "your", "cell")


@pytest.mark.parametrize("names", NAMES)
def test_a_saved_game_has_each_score_after_its_name(sit_down, names):
    we = sit_down()
    we.navigator.saver.begin(board_game_won_by(names[0], names).referee)
    (listing,) = we.navigator.library.listings(Shelf.FINISHED)
    assert listing.summary.players == names
    assert reads_in_order(
        state_of(listing.summary), names[0][1:], "won", "2,", names[1][:3], "\u00a00"
    )


def test_a_name_cannot_break_out_and_a_latin_one_is_left_alone():
    assert isolated("\u2069שרה") == isolated(isolated("שרה")) == "\u2068שרה\u2069"
    assert isolated("Łucja <b>") == "Łucja <b>"
