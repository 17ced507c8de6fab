"""A frame of a drag beside a full repaint: python -m tests.benchmarks.dragging"""

from time import perf_counter

from PySide6.QtWidgets import QApplication

from sudoku_table._sudoku.grid import blanks
from sudoku_table._ui.table.canvas import Canvas
from tests.support.stand_alone import sit_down
from tests.support.table import Key

FRAMES = 400
painting = []


def timed_paint(canvas, event, paint=Canvas.paintEvent):
    began = perf_counter()
    paint(canvas, event)
    painting.append(perf_counter() - began)


def per_frame(change):
    """The mean milliseconds spent painting, and spent in all, for each change."""
    painting.clear()
    began = perf_counter()
    for frame in range(FRAMES):
        change(frame)
        QApplication.processEvents()
        QApplication.processEvents()
    whole = (perf_counter() - began) / FRAMES
    assert len(painting) >= FRAMES, "a frame was not painted"
    return 1000 * sum(painting) / FRAMES, 1000 * whole


def measure(size):
    we = sit_down("vorderman", size, card=17)
    we.keys(Key.Key_Space)
    for cell in blanks(we.setup.deal.starters)[::2]:
        we.type_in(cell, we.setup.deal.solution[cell])
    we.settle()
    we.screen.canvas.viewport().repaint()
    full = per_frame(lambda _: we.screen.canvas.viewport().update())
    start, end = we.cell(72), we.cell(8)
    we.press(we.stack(9))
    drag = per_frame(lambda frame: we.move(start + (end - start) * abs(frame % 200 - 100) / 100))
    for title, part, whole in zip(("painting", "with event and flush"), drag, full, strict=True):
        print(f"{size} {title}: drag {part:.2f} ms, full {whole:.2f} ms, ratio {part / whole:.3f}")
    we.release(end)
    we.window.hide()


if __name__ == "__main__":
    Canvas.paintEvent = timed_paint
    for size in ((1366, 768), (1920, 1080)):
        measure(size)
