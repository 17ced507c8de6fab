"""Choosing the puzzle that a game is played on."""

from random import Random

from sudoku_table._modes.common_options import CARD
from sudoku_table._rules.options import FRESH_CARD
from sudoku_table._rules.setup import Choices
from sudoku_table._sudoku.card import Card
from sudoku_table._sudoku.card_making import card_around, make_card, numbered_card
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.levels import Level
from sudoku_table._sudoku.pack import PACK_SIZE
from sudoku_table._sudoku.solver import solve


def chosen_puzzle(choices: Choices, rng: Random) -> tuple[Grid, Grid]:
    """The starters and the solution of the puzzle that `choices` ask for."""
    if choices.puzzle:
        return choices.puzzle, solution_of(choices.puzzle)
    level = Level(str(choices.options["level"]))
    if level not in (Level.EASY, Level.MEDIUM) and not isinstance(choices.options[CARD.key], int):
        return make_puzzle(rng, level, choices.geometry)
    card = chosen_card(choices, rng)
    return card.easy if level in (Level.GENTLE, Level.EASY) else card.medium, card.solution


def solution_of(puzzle: Grid) -> Grid:
    solution = solve(puzzle).solution
    assert solution, "choices are checked before they are dealt"
    return solution


def chosen_card(choices: Choices, rng: Random) -> Card:
    if choices.puzzle:
        return card_around(choices.puzzle, solution_of(choices.puzzle), rng)
    wanted = choices.options[CARD.key]
    if wanted == FRESH_CARD:
        return make_card(rng, choices.geometry)
    number = wanted if isinstance(wanted, int) else rng.randint(1, PACK_SIZE)
    return numbered_card(number, choices.geometry)
