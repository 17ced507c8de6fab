"""Launch time, memory and CPU beside a bare Qt window, KSudoku and GNOME Sudoku.

dbus-run-session python -m tests.benchmarks.beside_peers [--launch] [--bundle PROGRAM]
It needs Debian's xvfb, openbox, xdotool, ksudoku and gnome-sudoku.
"""

import argparse
import compileall
import mmap
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import sudoku_table

WIDTH, HEIGHT, LAUNCHES, WATCH = 1920, 1080, 15, 10
BARE = """
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView
application, scene = QApplication([]), QGraphicsScene()
scene.addText("Sudoku\\n" * 9)
view = QGraphicsView(scene)
view.showMaximized()
application.exec()
"""
# PySide builds its enums in Python when they are first named, and any real program names these.
WITH_ENUMS = "from PySide6.QtCore import QEvent, Qt\nQEvent.Type, Qt.Key" + BARE
OURS = [sys.executable, "-m", "sudoku_table"]
PROGRAMS = {
    "Bare window": [sys.executable, "-c", BARE],
    "Bare window with Qt's enums": [sys.executable, "-c", WITH_ENUMS],
    "Our home screen": OURS,
    "Our dealt table": [*OURS, "play", "vorderman", "--seconds", "600"],
    "Our solo table": [*OURS, "play", "solo"],
    "KSudoku": ["/usr/games/ksudoku"],
    "GNOME Sudoku": ["/usr/games/gnome-sudoku"],
}
TO_START_A_GAME = {
    "Our dealt table": ["space", "5"],
    "KSudoku": ["alt+a", "Return"],
    "GNOME Sudoku": ["alt+e"],
}


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def is_painted(screen):
    """A window's own background is one colour, so three down the middle mean that it has drawn."""
    middle = len(screen) - (HEIGHT // 2) * WIDTH * 4 + WIDTH * 2
    rows = (middle + row * WIDTH * 4 for row in range(-120, 120, 8))
    return len({screen[at + x : at + x + 3] for at in rows for x in range(-480, 480, 28)}) >= 3


def down_the_middle(screen):
    top = len(screen) - HEIGHT * WIDTH * 4 + WIDTH * 2
    return {screen[at : at + 3] for at in range(top, len(screen), 8 * WIDTH * 4)}


def time_to_paint(command, screen, desktop):
    while down_the_middle(screen) != desktop:
        time.sleep(0.05)
    start = time.perf_counter()
    with running(command):
        while not is_painted(screen):
            time.sleep(0.003)
        return time.perf_counter() - start


def launching(programs, screen):
    desktop, times = down_the_middle(screen), {name: [] for name in programs}
    for _ in range(LAUNCHES + 1):
        for name, command in programs.items():
            times[name].append(time_to_paint(command, screen, desktop))
    warm = {name: median(runs[1:]) for name, runs in times.items()}
    for name, taken in warm.items():
        print(f"Painted, {name}: {taken:.3f} s, {taken / warm['Bare window']:.2f}× bare")


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True)
    time.sleep(2.5)


def resident_megabytes(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def share_of_a_core(process):
    def used():
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(WATCH)
    return f"{(used() - before) / WATCH:.1%} of a core"


def in_use():
    for name, command in PROGRAMS.items():
        with running(command) as process:
            time.sleep(4)
            xdotool("getactivewindow", "windowmove", "0", "0", "windowsize", "100%", "100%")
            for key in TO_START_A_GAME.get(name, ()):
                xdotool("key", key)
            time.sleep(8)
            print(f"{name}: {share_of_a_core(process)}, {resident_megabytes(process):.0f} MB")
            if "play" in command:
                xdotool("key", "p")
                print(f"{name}, paused: {share_of_a_core(process)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launch", action="store_true", help="measure nothing else")
    parser.add_argument("--bundle", help="a frozen sudoku-table, to launch as well")
    arguments, launched = parser.parse_args(), dict(PROGRAMS)
    if bundle := arguments.bundle:
        launched["Bundle's home screen"] = [bundle]
        launched["Bundle's dealt table"] = [bundle, *PROGRAMS["Our dealt table"][len(OURS) :]]
    compileall.compile_dir(Path(sudoku_table.__file__).parent, quiet=1)
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        size = f"{WIDTH}x{HEIGHT}x24"
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", folder, "-nocursor"]
        display = stack.enter_context(running(xvfb, stdout=subprocess.PIPE)).stdout.readline()
        os.environ |= {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "STATE")}
        os.environ["DISPLAY"] = f":{int(display)}"
        stack.enter_context(running(["openbox"], stdout=subprocess.DEVNULL))
        time.sleep(1)
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            launching(launched, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        if not arguments.launch:
            in_use()
