"""The puzzle of a day, which every copy of the program works out alike."""

from datetime import date
from random import Random

from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import CLASSIC, Geometry, Grid
from sudoku_table._sudoku.levels import Level


def puzzle_of(day: date, level: Level, geometry: Geometry = CLASSIC) -> Grid:
    return make_puzzle(Random(f"{day.isoformat()} {level.value}"), level, geometry)[0]
