"""A blind player: it knows only what AT-SPI tells it, and has only the keyboard.

Debian's own Python runs this, for its pyatspi. The arguments are a scene and the program's command.
"""

import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib


class Player:
    def __init__(self):
        self.heard, self.focused = [], []
        listen = pyatspi.Registry.registerEventListener
        listen(self._described, "object:property-change:accessible-description")
        listen(self._described, "object:announcement")
        listen(self._focus_moved, "object:state-changed:focused")
        self.table = self.until(lambda: self.find("table"), "a table").queryTable()
        search = ["search", "--sync", "--onlyvisible", "--name", "Sudoku Table"]
        subprocess.run(["xdotool", *search, "windowfocus", "--sync"], check=True, timeout=30)
        self.until(lambda: self.focused, "the focus")

    def _described(self, event):
        self.heard.append(event.any_data)

    def _focus_moved(self, event):
        if event.detail1:
            self.heard.append(event.source.name)
            self.focused.append(event.source)

    def until(self, look, what):
        give_up = time.monotonic() + 40
        while not (found := look()):
            assert time.monotonic() < give_up, f"Waited for {what}. Heard: {self.heard[-5:]}"
            while GLib.MainContext.default().iteration(False):
                pass
            time.sleep(0.005)
        return found

    def everything(self, node=None):
        for child in pyatspi.Registry.getDesktop(0) if node is None else node:
            if child is not None and (
                node is None or child.getState().contains(pyatspi.STATE_SHOWING)
            ):
                yield child
                if child.getRoleName() != "table":
                    yield from self.everything(child)

    def find(self, role, name=""):
        nodes = (n for n in self.everything() if n.getRoleName() == role and name in n.name)
        return next(nodes, None)

    def cell(self, cell):
        return self.table.getAccessibleAt(*divmod(cell, 9))

    def grid(self):
        names = [self.cell(cell).name for cell in range(81)]
        for cell, name in enumerate(names):
            assert name.startswith(f"row {cell // 9 + 1}, column {cell % 9 + 1}: "), name
        return [int(found[1]) if (found := re.search(r": (\d)", name)) else 0 for name in names]

    def press(self, *keys):
        self.heard.clear()
        subprocess.run(["xdotool", "key", *keys], check=True)

    def hears(self, words):
        return self.until(lambda: next((h for h in self.heard if words in h), None), repr(words))

    def next_empty(self):
        """Jump, and learn from the focus where that has led."""
        self.press("j")
        name = self.hears(": empty")
        row, column = map(int, re.match(r"row (\d), column (\d): empty", name).groups())
        return (row - 1) * 9 + column - 1


def solved(grid):
    def options(cell):
        row, column = divmod(cell, 9)
        corner = row // 3 * 27 + column // 3 * 3
        box = [grid[corner + n // 3 * 9 + n % 3] for n in range(9)]
        return set(range(1, 10)) - {*grid[row * 9 : row * 9 + 9], *grid[column::9], *box}

    if all(grid):
        return grid
    cell = min((cell for cell in range(81) if not grid[cell]), key=lambda c: len(options(c)))
    tries = (solved([*grid[:cell], digit, *grid[cell + 1 :]]) for digit in options(cell))
    return next(filter(None, tries), None)


def solo(me):
    assert (me.table.nRows, me.table.nColumns) == (9, 9)
    grid = me.grid()
    solution = solved(grid)
    assert me.cell(1).name == "row 1, column 2: 2, starter"
    me.press("n", "4", "7", "n")
    me.until(lambda: me.cell(0).name.endswith("empty, notes 4 7"), "the notes")
    me.press("a")
    me.hears("row 1: empty, 2, empty")
    me.press("Right", "5")
    me.hears("one of the starters")
    whole = me.cell(1).queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    me.press("z", "z", "z")
    zoomed = me.cell(1).queryComponent()
    me.until(lambda: abs(zoomed.getExtents(0).width - 3 * whole.width) < 4, "the cell to grow")
    me.press("z", "h")
    me.hears("One number has only one place")
    me.press("Escape")
    for _ in range(grid.count(0)):
        cell = me.next_empty()
        me.press(str(solution[cell]))
        me.hears(f"column {cell % 9 + 1}: {solution[cell]}, yours")
    me.hears("Solved. Well done!")


IGNORE_INPUT_MS = 1.5
"""This is the real program, on real time. So long after a turn, it takes no input."""


def board_game(me):
    assert me.cell(1).name.endswith("covered")
    me.find("push button", "Start").queryAction().doAction(0)
    me.hears("Ann, put down disks")
    solution = solved(me.grid())

    def secrets():
        return [
            n.name
            for n in (*map(me.cell, range(81)), *me.everything())
            if "secret" in n.name or " in row" in n.name
        ]

    assert not secrets()
    me.find("push button", "The card").queryAction().doAction(0)
    me.hears("Bob, please look away")
    me.until(secrets, "the extra numbers")
    me.find("push button", "The card").queryAction().doAction(0)
    me.until(lambda: not secrets(), "the extra numbers to go")
    for _ in range(3):
        cell = me.next_empty()
        me.press(str(solution[cell]))
        me.hears(f"{solution[cell]}, played by Ann")
    me.press("w")
    me.hears("left. Round 1 of 1")
    me.press("e")
    me.hears("Bob is next")
    time.sleep(IGNORE_INPUT_MS)
    me.press("Escape")
    me.until(lambda: me.find("dialog", "Menu"), "the menu")
    me.press("Escape", "space")
    me.until(lambda: me.find("push button", "Bob, Your turn"), "Bob's turn")
    me.press("b", "Return")
    me.until(lambda: me.find("push button", "Put them down"), "the purchase")
    me.press("Return")
    me.hears("Bob, bonus, locked")
    time.sleep(IGNORE_INPUT_MS)
    me.press("space")
    me.hears("wins")
    nameless = [
        n.getRoleName()
        for n in me.everything()
        if n.getRoleName() in ("push button", "label") and not n.name
    ]
    assert not nameless, nameless


if __name__ == "__main__":
    scene, *command = sys.argv[1:]
    # Asking for the accessibility bus starts it, and Qt looks for it only as it starts.
    address = ["--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"]
    subprocess.run(["dbus-send", "--print-reply", *address], check=True)
    with subprocess.Popen(command) as process:
        try:
            {"solo": solo, "board-game": board_game}[scene](Player())
        finally:
            process.kill()
