"""Layout is in logical pixels, so what fits at one scale factor fits at all of them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QPixmapCache
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSlider, QLineEdit

from sudoku_table._ui.art import lettering
from sudoku_table._ui.screens.game import GameScreen
from tests.support.screens import every_screen, misfits, widgets_on_top

SIZES = [(1280, 720), (720, 1280)]
SMALLEST_TYPE = 15


@pytest.fixture
def squeezed(monkeypatch):
    """Painted text that had to be cut short, or made too small to read."""
    found = []

    class Watched(QFontMetricsF):
        def __init__(self, font):
            super().__init__(font)
            self.size = font.pixelSize()

        def elidedText(self, text, *how):
            fitted = super().elidedText(text, *how)
            if text not in ("", "HB") and (fitted != text or self.size < SMALLEST_TYPE):
                found.append(f"{text}: painted as {fitted!r} at {self.size}")
            return fitted

        def boundingRect(self, box, flags, text):
            if text and self.size == SMALLEST_TYPE - 1:
                found.append(f"{text}: painted too small")
            return super().boundingRect(box, flags, text)

    monkeypatch.setattr(lettering, "QFontMetricsF", Watched)
    return found


def faults_on_every_screen(sit_down, squeezed, size, large):
    we = sit_down(size=size, settings={"large_print_alone": large, "large_print_together": large})
    faults = []
    for screen in every_screen(we):
        squeezed.clear()
        QPixmapCache.clear()
        we.window.grab()
        # A preview is a small picture of a page, and is not there to be read.
        painted = [] if screen == "print" else squeezed
        faults += [f"{screen}: {fault}" for fault in (*misfits(we), *painted)]
        assert we.window.size().toTuple() == size, screen
    return "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_clipped_out_of_reach_or_too_small_to_press(sit_down, squeezed, size, large):
    assert not faults_on_every_screen(sit_down, squeezed, size, large)


def test_every_control_has_a_name_and_is_reached_by_tab(sit_down):
    we = sit_down()
    kinds = QAbstractButton | QAbstractItemView | QAbstractSlider | QLineEdit
    for screen in every_screen(we):
        controls = [
            w
            for w in widgets_on_top(we)
            if isinstance(w, kinds) and w.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        reached = set()
        for _ in widgets_on_top(we):
            we.keys(Qt.Key.Key_Tab)
            reached.add(we.window.focusWidget())
        for control in controls:
            assert control.accessibleName() or control.text(), screen
            # Tab stops once in a group of choices, and the arrows move within it.
            group = control.group().buttons() if getattr(control, "group", bool)() else [control]
            assert reached & set(group), (screen, control.accessibleName())
        if isinstance(we.window.page, GameScreen) and not we.window.sheets.current:
            we.window.page.first_stop.setFocus()
