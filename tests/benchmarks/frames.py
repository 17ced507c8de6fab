"""How long a frame takes, and whether memory stays flat over many games.

xvfb-run -s "-screen 0 3840x2160x24" python -m tests.benchmarks.frames
"""

import mmap
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Stop
from sudoku_table._sudoku.grid import blanks
from tests.support.games import make_setup
from tests.support.stand_alone import sit_down
from tests.support.table import Key

SAMPLES, GAMES, FRAME = 400, 200, 1000 / 60


def timed(step, *arguments):
    """From the event until its pixels have been handed to the X server."""
    start = time.perf_counter()
    step(*arguments)
    for _ in range(2):
        QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def key_presses(we):
    cells, rng = blanks(we.setup.deal.starters), Random(1)
    for number in range(SAMPLES):
        we.go_to(cells[number % 30])
        we.settle()
        QApplication.processEvents()
        old = we.view.squares[we.model.cursor].digit
        yield timed(we.keys, str(rng.choice([digit for digit in range(1, 10) if digit != old])))


def drag(we):
    we.press(we.stack(5))
    for number in range(SAMPLES):
        yield timed(we.move, we.cell(0) + (we.cell(80) - we.cell(0)) * (number % 100 / 100))
    we.release(we.stack(5))


def animation(we):
    """Every frame of a whole short game: the deal, a purchase, the turns and the count."""
    we.navigator.play(make_setup("vorderman", card=17, rounds=2))
    QApplication.processEvents()
    motion = we.stage.motion
    for keys in (
        [],
        [Key.Key_Space],
        ["b"],
        [Key.Key_Return],
        [Key.Key_Return],
        [Key.Key_Space],
        ["8"],
        ["e"],
        *[[Key.Key_Space], ["e"]] * 2,
    ):
        we.keys(*keys)
        while motion.state() != motion.State.Stopped:
            yield timed(next_frame, motion)


def next_frame(motion):
    """Qt's own timer is held, so that each frame is asked for here, and only once."""
    motion.setCurrentTime(motion.currentTime() + 16)
    if motion.state() == motion.State.Running:
        motion.pause()


def report(name, times):
    worst = quantiles(times, n=100)[-1]
    print(
        f"  {name}: median {median(times):.1f} ms, 99th {worst:.1f} ms, {worst / FRAME:.2f} frames"
    )


def frames(size):
    print(f"{size[0]}×{size[1]}")
    solo = sit_down("solo", size, card=17)
    report("Key, large print", list(key_presses(solo)))
    solo.window.services.settings.change(highlight_same=False)
    report("Key, large print, same number not picked out", list(key_presses(solo)))
    solo.window.close()
    we = sit_down("vorderman", size, card=17)
    we.keys(Key.Key_Space)
    report("Key, disks", list(key_presses(we)))
    report("Drag", list(drag(we)))
    report("Animation", list(animation(we)))
    we.window.close()


def many_games():
    we, sizes = sit_down(None, (1920, 1080)), {}
    for number in range(1, GAMES + 1):
        we.navigator.play(make_setup([*MODES][number % 5], seed=number))
        we.keys(Key.Key_Space)
        for cell in blanks(we.setup.deal.starters)[:10]:
            we.place(cell, we.setup.deal.solution[cell] or cell % 9 + 1)
            QApplication.processEvents()
        we.session.act(Stop())
        we.settle()
        for keys in ([], ["v"], [Key.Key_Escape], [Key.Key_Escape] * 2):
            we.keys(*keys)
            QTest.qWait(10)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if number % 25 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            sizes[number] = round(pages * mmap.PAGESIZE / 1e6)
    print(f"MB after each 25 games: {list(sizes.values())}, ratio {sizes[GAMES] / sizes[25]:.2f}")


if __name__ == "__main__":
    many_games()
    for size in ((1920, 1080), (3840, 2160)):
        frames(size)
