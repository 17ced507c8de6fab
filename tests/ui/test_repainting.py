"""Only what has changed is painted again, and that must leave nothing behind."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.table import Key

SPACE, ENTER = Key.Key_Space, Key.Key_Return
GAMES = {
    "vorderman": [SPACE, "8", "5", "e", SPACE, "b", ENTER, SPACE, "p", SPACE],
    "green": [SPACE, "8", ENTER, Key.Key_Right, Key.Key_Right, "4", ENTER],
    "kling": [SPACE, "8", ENTER, Key.Key_Right, Key.Key_Right, "4", ENTER],
    "solo": ["8", "2", "k", Key.Key_Escape, "0", "n", "3", "z", Key.Key_Down, "p", SPACE],
}


def on_screen(we):
    for _ in range(2):
        QApplication.processEvents()
    return we.window.screen().grabWindow(we.window.winId()).toImage()


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("mode", GAMES)
def test_the_screen_is_as_a_whole_repaint_would_leave_it(sit_down, mode, large):
    looks = {"large_print_alone": large, "large_print_together": large}
    we = sit_down(mode, settings=looks, card=17)
    first = on_screen(we)
    for key in GAMES[mode]:
        we.keys(key)
        we.run_animation()
        left = on_screen(we)
        we.screen.repaint()
        we.screen.canvas.viewport().update()
        assert left == on_screen(we), key
    assert left != first
