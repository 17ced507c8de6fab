"""Redraw the manual's pictures by playing the real window: python -m tests.pictures"""

import os
from pathlib import Path

from PySide6.QtTest import QTest

from sudoku_table._sudoku.grid import blanks
from tests.support.games import wrong_digit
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


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    board_game()
