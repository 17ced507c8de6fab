"""Kills, the cost of storing, and a long history: python -m tests.benchmarks.saving"""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from sudoku_table._modes import MODES
from sudoku_table._rules.actions import Note, Stop
from sudoku_table._storage.library import Library
from sudoku_table._storage.restoring import restore
from tests.support.games import FakeClock, Game, make_setup
from tests.support.library import begun, run_sql, saver_at
from tests.support.random_play import OPTIONS, random_play

KILLS, GAMES, HISTORY, LAUNCHES = 200, 21, 10_000, 21
HERE = [sys.executable, "-m", "tests.benchmarks.saving"]
# The real command, which leaves as soon as its home screen has been painted.
LAUNCH = """
import os
from sudoku_table._cli.main import main
from sudoku_table._ui.screens.home import HomeScreen
from PySide6.QtCore import QTimer
paint = HomeScreen.paintEvent
HomeScreen.paintEvent = lambda *a: (paint(*a), QTimer.singleShot(0, lambda: os._exit(0)))[0]
main([])
"""


def play_until_killed(path, seed):
    """A line is the acknowledgement, as the repaint is in the window."""
    rng, saver = Random(seed), saver_at(path)
    while True:
        mode = rng.choice(list(MODES))
        game = Game(make_setup(mode, seed=rng.random(), **OPTIONS.get(mode, {})))
        kept = saver.begin(game.referee)
        for _ in random_play(game, rng):
            saver.keep(kept)
            os.write(1, f"{kept.key} {len(game.referee.entries)}\n".encode())


def kills(folder):
    path, rng = folder / "killed.sqlite3", Random(1)
    acknowledged = lost = corrupt = 0
    for seed in range(KILLS):
        with subprocess.Popen([*HERE, str(path), str(seed)], stdout=subprocess.PIPE) as player:
            first = player.stdout.readline()
            time.sleep(rng.random() / 8)
            player.kill()
            lengths = dict(line.decode().split() for line in [first, *player.stdout])
        library = Library(path, read_only=True)
        for key, length in lengths.items():
            game = library.load(key)
            acknowledged += int(length)
            lost += max(0, int(length) - len(restore(game, FakeClock()).entries if game else ()))
        library.close()
        corrupt += run_sql(path, "PRAGMA integrity_check") != [("ok",)]
    print(f"{KILLS} kills: {lost} of {acknowledged} acknowledged actions lost, {corrupt} corrupt")


def storing(folder):
    saver, costs = saver_at(folder / "long.sqlite3"), []
    for _ in range(GAMES):
        game, own = begun("solo"), []
        kept = saver.begin(game.referee)
        for number in range(2000):
            game.do(Note(game.blanks[number % 40], number % 9 + 1))
            start = time.perf_counter()
            saver.keep(kept)
            own.append((time.perf_counter() - start) * 1000)
        costs.append(own)
    early, late = (median(own[number] for own in costs) for number in (9, 1999))
    every = [cost for own in costs for cost in own]
    print(f"Storing: 10th {early:.2f} ms, 2,000th {late:.2f} ms, ratio {late / early:.2f}")
    slow = sum(cost > 1000 / 60 for cost in every)
    print(f"  99th percentile {quantiles(every, n=100)[-1]:.2f} ms, slowest {max(every):.1f} ms")
    print(f"  {slow} of {len(every)} took longer than a 60 Hz frame")


def fill(path, count):
    saver, games = saver_at(path), []
    for seed, mode in enumerate([*MODES] * 4):
        games.append(game := Game(make_setup(mode, seed=seed, **OPTIONS.get(mode, {}))))
        list(random_play(game, Random(seed)))
        if seed and not game.outcome:
            game.do(Stop())
    for number in range(count):
        saver.begin(games[number % len(games)].referee)
    saver.library.close()


def launching(folder):
    times = {"empty": [], "full": []}
    for _ in range(LAUNCHES):
        for name, taken in times.items():
            home = {f"XDG_{kind}_HOME": str(folder / name) for kind in ("DATA", "CONFIG")}
            start = time.perf_counter()
            subprocess.run([sys.executable, "-c", LAUNCH], env=os.environ | home, check=True)
            taken.append(time.perf_counter() - start)
    empty, full = map(median, times.values())
    print(f"Launch: empty {empty:.3f} s, {HISTORY} games {full:.3f} s, ratio {full / empty:.2f}")


def opening_the_pad(folder):
    from PySide6.QtWidgets import QApplication

    from tests.support.stand_alone import sit_down

    for name in ("short", "full"):
        we = sit_down(None, (1920, 1080), folder / name / "sudoku-table")
        start = time.perf_counter()
        we.navigator.show_games()
        QApplication.processEvents()
        taken = (time.perf_counter() - start) * 1000
        print(f"Our games, with {len(we.navigator.saving.games())}: opens in {taken:.0f} ms")
        we.window.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        play_until_killed(Path(sys.argv[1]), int(sys.argv[2]))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        kills(folder)
        storing(folder)
        for name, count in (("short", 100), ("full", HISTORY)):
            fill(folder / name / "sudoku-table" / "games.sqlite3", count)
        launching(folder)
        opening_the_pad(folder)
