"""A game that no shared code has heard of needs only its entries in the registries."""

from sudoku_table._modes import MODES
from sudoku_table._sudoku.grid import blanks
from sudoku_table._ui.art.lids import LIDS
from tests.support import fifth_game
from tests.support.table import Key


def test_it_is_set_up_played_resumed_reviewed_and_recorded(sit_down, monkeypatch):
    monkeypatch.setitem(MODES, "fifth", fifth_game)
    monkeypatch.setitem(LIDS, "fifth", LIDS["green"])
    we = sit_down(reduced_motion=True)
    we.push("Three Each")
    we.push("Play")
    we.await_work()
    deal = we.setup.deal
    first, second, third, *_ = blanks(deal.starters)
    we.keys(Key.Key_Space)
    we.type_in(first, deal.solution[first])
    we.type_in(second, deal.solution[second] % 9 + 1)
    we.window.go_home()
    we.keys(Key.Key_Return, Key.Key_Space)
    assert (we.disk(first), we.disk(second)) == ((deal.solution[first], 0), None)
    we.drag(we.stack(deal.solution[third]), we.cell(third))
    we.keys("t", "t", "t")
    assert we.table.headline.shown == "Red wins, 2 to 0"
    we.keys("v", "s")
    assert we.window.page.heading.text() == "2 of 6: wrong"
    we.window.show_records()
    assert "Three Each: Played 1, Won 1" in we.window.page.figures.accessibleDescription()
