"""A screen that nobody touches costs nothing."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.support.screens import every_screen, widgets_on_top


class Layouts(QObject):
    asked = 0

    def eventFilter(self, watched, event):
        self.asked += event.type() == QEvent.Type.LayoutRequest
        return False


def keeps_laying_out(we):
    for _ in range(20):
        QApplication.processEvents()
    layouts = Layouts()
    for widget in widgets_on_top(we):
        widget.installEventFilter(layouts)
    for _ in range(5):
        QApplication.processEvents()
    return layouts.asked > 0


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", [(1366, 700), (720, 1280)])
def test_every_screen_comes_to_rest(sit_down, size, text_size):
    we = sit_down(size=size, settings={"text_size": text_size})
    assert [screen for screen in every_screen(we) if keeps_laying_out(we)] == []
