"""A scrolling area lays out its contents until their size settles, so it must settle."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication, QWidget

from sudoku_table._ui.screens.printing import PrintPanel
from sudoku_table._ui.widgets.fields import Segments
from sudoku_table._ui.widgets.form import Form
from tests.support.screens import misfits


def test_the_height_for_a_width_does_not_depend_on_the_last_layout(qtbot):
    form = Form(holder := QWidget())
    qtbot.addWidget(holder)
    for title in ("What", "Copies on the page", "Numbers played"):
        form.add(Segments(title, dict(enumerate(("The puzzle", "The position", "Both"))), 0))
    widths = range(100, 700, 20)

    def heights_after(last):
        form.setGeometry(QRect(0, 0, last, 500))
        return [form.heightForWidth(width) for width in widths]

    heights = heights_after(widths[0])
    assert heights == heights_after(widths[-1])
    assert heights[0] > heights[-1]


def test_print_choices_that_only_just_fit_survive_the_window_being_resized(sit_down):
    we = sit_down("solo", card=17)
    we.keys(*"1234")
    we.ctrl("p")
    we.window.dialogs.current.findChild(PrintPanel).maker.finish(None)
    for size in ((1280, 720), (720, 520), (1280, 720), (700, 520), (720, 1100)):
        we.window.resize(*size)
        for _ in range(5):
            QApplication.processEvents()
        assert not list(misfits(we))
