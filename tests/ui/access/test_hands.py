import pytest

from sudoku_table._rules.mode import NO_CLOCK
from tests.support.table import Key


@pytest.mark.parametrize("by_mouse", [False, True])
def test_the_peek_can_be_a_toggle_and_still_ends_with_the_turn(sit_down, qtbot, by_mouse):
    we = sit_down("hidden", settings={"peek_toggles": True})
    we.keys(Key.Key_Space)
    we.click(we.button("The sheet of Ann")) if by_mouse else we.keys("c")
    we.look_away()
    assert we.view.part.secret is not None
    we.place(0, 5)
    assert (we.disk(0), we.view.part.secret, we.model.peek.open) == ((5, 0), None, False)


@pytest.mark.parametrize("mode", ["vorderman", "green", "hidden"])
def test_a_turn_can_have_no_clock(sit_down, mode):
    we = sit_down(mode, seconds=NO_CLOCK, **({} if mode == "hidden" else {"card": 17}))
    we.keys(Key.Key_Space)
    we.wait(4000)
    we.place(0, 8)
    assert (we.disk(0), we.screen.referee.until_deadline()) == ((8, 0), None)
