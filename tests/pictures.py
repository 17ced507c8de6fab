"""Redraw the manual's pictures by playing the real window: python -m tests.pictures"""

import os
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest

from sudoku_table import pack_card
from sudoku_table._rules.solo_actions import FillNotes
from sudoku_table._sudoku.grid import blanks
from tests.support.games import make_setup, wrong_digit
from tests.support.stand_alone import sit_down
from tests.support.table import Key

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE = (1366, 768)


def save(we, name):
    QTest.qWait(700)
    we.window.grab().save(str(FOLDER / f"{name}.jpg"), quality=88)


def board_game():
    we = sit_down("vorderman", SIZE, card=17, rounds=3)
    solution, cells = we.setup.deal.solution, blanks(we.setup.deal.starters)[::2]
    for turn in range(4):
        we.keys(Key.Key_Space)
        for cell in cells[turn::5]:
            we.type_in(cell, wrong_digit(solution[cell]) if cell % 7 == 3 else solution[cell])
        we.keys("e")
    we.keys(Key.Key_Space, "n")
    for cell in cells[4::10]:
        we.type_in(cell, solution[cell])
        we.type_in(cell, wrong_digit(solution[cell], 4))
    we.keys("n")
    we.go_to(40)
    we.wait(18)
    save(we, "board-game")
    we.keys("b")
    we.settle()
    we.keys(Key.Key_Return)
    save(we, "sleeve")
    we.keys(Key.Key_Space, "e", Key.Key_Space)
    save(we, "scoring")
    we.keys("v", "s")
    save(we, "review")
    we.navigator.play(make_setup("solo", card=17))
    right_moves(we, 9)
    we.navigator.go_home()
    save(we, "home")


def right_moves(we, count):
    for cell in blanks(we.setup.deal.starters)[::3]:
        if count and not we.view.squares[cell].digit:
            we.click(we.stack(we.setup.deal.solution[cell]), we.cell(cell))
            we.wait(7)
            count -= 1


def challenge():
    we = sit_down("green", SIZE, players=6, card=17)
    we.keys(Key.Key_Space)
    for _ in range(5):
        right_moves(we, 2)
        we.keys("e")
    we.click(we.stack(1), we.cell(80))
    we.keys(*"eeee")
    we.wait(20)
    save(we, "challenge")


def colour_clock():
    we = sit_down("kling", SIZE, card=17, faces="symbols")
    we.keys(Key.Key_Space)
    right_moves(we, 13)
    save(we, "colour-clock")


def hidden_grids():
    we = sit_down("hidden", SIZE)
    we.keys(Key.Key_Space)
    for cell in Random(1).sample(range(81), 34):
        we.click(we.stack(we.setup.deal.sheets[we.view.seat][cell]), we.cell(cell))
    we.hold(Key.Key_C)
    QTest.qWait(800)
    save(we, "hidden-grids")


def large_print():
    we = sit_down("solo", SIZE, card=17, level="medium")
    right_moves(we, 9)
    we.table.session.act(FillNotes())
    we.go_to(40)
    save(we, "large-print")
    we = sit_down("solo", SIZE, card=17, level="medium")
    for _ in range(200):
        we.keys("h")
        QTest.qWait(20)
        if (hint := we.table.pieces[0].own.hint) and hint.removes:
            save(we, "hint")
            break


def in_and_out():
    we = sit_down(None, SIZE)
    cards = (pack_card(number) for number in range(1, 41))
    we.navigator.opener.open_text("\n".join(c.easy if c.number % 3 else c.medium for c in cards))
    we.await_work()
    save(we, "collection")
    we.navigator.go_home()
    we.push("Print")
    we.push("A card")
    save(we, "printing")
    we.push("Close")
    we.push("Settings")
    save(we, "settings")


def computer():
    we = sit_down("vorderman", SIZE, card=17, players=("computer:4", "Ann"))
    we.keys(Key.Key_Space)
    for _ in range(40):
        we.table.session.computers.planner.finish(None)
        we.wait(1)
    save(we, "computer")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    for draw in (
        board_game,
        challenge,
        colour_clock,
        hidden_grids,
        large_print,
        in_and_out,
        computer,
    ):
        draw()
