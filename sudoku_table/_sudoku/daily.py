"""The puzzle of a day, which every copy of the program works out alike."""

from datetime import date
from random import Random

from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.levels import Level


def puzzle_of(day: date, level: Level) -> Grid:
    return make_puzzle(Random(f"{day.isoformat()} {level.value}"), level)[0]
