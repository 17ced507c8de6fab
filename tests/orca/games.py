"""Each game, played to its end from what Orca says alone."""

import re

from sudoku_table._sudoku.solver import solve

_CELL = r"row (\d), column (\d): "


def read_the_board(me):
    """Row by row from the top. Each move must speak its one cell, and nothing else."""
    grid = []
    for row in range(1, 10):
        if row > 1:
            me.asks("Down", f"row {row}, column 1: ")
            assert len(me.heard) == 1, me.heard
        cells = me.asks("a", rf"row {row}: (.*)")[1].strip().split(", ")
        grid += [0 if cell == "empty" else int(cell[-1]) for cell in cells]
    return tuple(grid)


def next_empty(me):
    row, column = map(int, me.asks("j", _CELL + "empty").groups())
    return (row - 1) * 9 + column - 1


def said_once(me, pattern):
    me.hears(pattern)
    assert len(re.findall(pattern, me.hears_out())) == 1, me.heard


def from_the_home_screen(me):
    me.hears("Welcome dialog")
    me.asks("Tab", "Text size: 100% selected radio button")
    me.asks("Escape", "Home .*panel")
    me.asks("Return", "The Board Game .*panel")
    me.asks("Tab", "Red.*Starts")
    me.asks("Return", "Who is Red")
    me.press("A", "n", "n")
    me.asks("Return", "Ann.*Starts")
    me.press("Tab")
    me.asks("Tab", "As on the box")
    me.asks("Tab", "Unhurried.*No clock")
    me.asks("Escape", "Home .*panel")
    for title in ("Sudoku Challenge", "Colour Clock", "Hidden Grids", "Together", "Today’s"):
        me.asks("Tab", title)
    me.asks("Return", _CELL)
    said_once(me, "Pick a cell, then a number")
    me.asks("Escape", "Menu dialog")
    me.asks("Escape", "row 1, column 1: ")


def learning(me):
    me.hears("Welcome dialog")
    me.asks("Escape", "Home .*panel")
    for _ in range(6):
        me.press("Tab")
    me.asks("Return", "Solve Alone panel")
    me.press("shift+Tab")
    me.asks("shift+Tab", "Calendar")
    me.asks("Return", "Play today’s")
    me.asks("Escape", "Solve Alone panel")
    me.asks("Escape", "Home .*panel")
    for _ in range(7):
        me.press("Tab")
    me.asks("Tab", "Learn")
    me.asks("Return", "Next: Last number")
    me.asks("Return", "single empty cell")
    me.asks("h", r"Put \d in row \d, column \d")
    me.asks("h", "Placed")
    me.asks("Return", "Find the step")


def checking(me):
    me.hears(r"Is row 1, column 9 .* cells to check")
    me.asks("Return", r"row 2, column 9: .* to be checked")
    for _ in range(7):
        me.asks("Return", "to check")
    me.asks("Return", "one solution")
    me.asks("Return", "Pick a cell")


def solo(me):
    me.hears("F1 has more")
    me.asks("n", "Pencil is on")
    me.asks("4", "notes 4")
    me.asks("n", "Pencil is off")
    me.asks("Right", "row 1, column 2: 2, starter")
    me.press("5")
    said_once(me, "one of the starters")
    me.press("y")
    said_once(me, "one of the starters")
    me.asks("d", "column 2: 2, ")
    me.asks("o", "box 1: empty, 2")
    me.asks("g", "row 1, column 2: 2")
    me.asks("w", "so far")
    me.asks("Left", "row 1, column 1")
    grid = read_the_board(me)
    solution = solve(grid).solution
    cell = next_empty(me)
    me.asks(str(solution[cell] % 9 + 1), "yours")
    me.asks("k", "One mistake")
    me.asks("Return", _CELL + "empty")
    for _ in range(3):
        me.asks("h", "only one|Only one")
        me.asks("h", r"Put \d in row \d, column \d")
        me.asks("h", "Placed")
    for _ in range(int(me.asks("i", r"Empty cells: (\d+)")[1])):
        cell = next_empty(me)
        me.asks(str(solution[cell]), f"column {cell % 9 + 1}: {solution[cell]}, yours")
    said_once(me, "Well done")


def board_game(me):
    me.hears("Space")
    me.asks("space", "Ann, put down disks")
    solution = solve(read_the_board(me)).solution
    for _ in range(3):
        cell = next_empty(me)
        me.asks(str(solution[cell]), f"{solution[cell]}, played by Ann")
    me.asks("w", r"left\. Round 1 of 1")
    me.press("e")
    said_once(me, "Bob is next")
    me.asks("space", "Bob, put down disks")
    me.asks("b", "Give up this turn")
    me.asks("Return", r"\d in row \d, column \d")
    me.press("Return")
    said_once(me, "That was the last round")
    me.asks("space", "wins|draw")


def challenge(me):
    me.hears("Space")
    me.asks("space", "Ann")
    grid = read_the_board(me)
    solution = solve(grid).solution
    cell = next_empty(me)
    me.asks(str(solution[cell] % 9 + 1), "Play ")
    me.press("Return")
    said_once(me, "Wrong: ")
    me.asks("space", "Bob")
    me.press("e")
    said_once(me, "New Round")
    me.asks("l", "Bob")
    for left in range(grid.count(0), 0, -1):
        cell = cell if left == grid.count(0) else next_empty(me)
        me.asks(str(solution[cell]), "Play ")
        me.asks("Return", f"column {cell % 9 + 1}")
    me.hears("Bob wins")


def colour_clock(me):
    me.hears("Space")
    me.asks("space", "Ann")
    solution = solve(read_the_board(me)).solution
    for name in ("Bob", "Ann", "Bob"):
        cell = next_empty(me)
        me.asks(str(solution[cell]), "Play ")
        me.press("Return")
        me.hears(name)
        me.hears_out()
    me.asks("w", "Ann has .* left.*Bob has .* left")
    cell = next_empty(me)
    me.asks(str(solution[cell] % 9 + 1), "Play ")
    me.asks("Return", "Ann wins")


def hidden_grids(me):
    me.hears("Space")
    me.asks("space", "Ann")
    for _ in range(2):
        me.asks("c", "please look away")
        me.hears_out()
        # The sheets are random, and a row may have no secret.
        while "secret" not in (row := me.asks("a", r"row \d: (.*)")[1]):
            me.press("Down")
        sheet = row.split(", ")
        cell = next(n for n, each in enumerate(sheet) if re.match(r"empty secret \d *$", each))
        me.press("c", *["Left"] * 8, *["Right"] * cell)
        me.asks(re.search(r"\d", sheet[cell])[0], "Play ")
        me.asks("Return", r"in row \d|played by")
        me.hears_out()
    me.hears("That was the last round")
    me.asks("space", "win|share")


def together(me):
    me.hears("F1 has more")
    solution = solve(read_the_board(me)).solution
    me.asks("space", "Bob")
    for name in ("Ann", "Bob"):
        me.hears_out()
        me.asks(str(solution[next_empty(me)]), f"{name} is next")


PEOPLE = "--players Ann,Bob --seconds 600"
GAMES = {
    from_the_home_screen: "",
    solo: "play solo --card 17",
    learning: "",
    checking: "--open {photo}",
    board_game: f"play vorderman --card 17 --rounds 1 {PEOPLE}",
    challenge: f"play green --card 17 --level easy {PEOPLE}",
    colour_clock: f"play kling --card 17 {PEOPLE}",
    hidden_grids: f"play hidden --rounds 1 {PEOPLE}",
    together: "play together --card 17 --players Ann,Bob",
}
