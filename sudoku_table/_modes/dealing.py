"""Choosing the puzzle that a game is played on."""

from random import Random

from sudoku_table._rules.options import ANY_CARD, FRESH_CARD, CardOption
from sudoku_table._rules.setup import Choices
from sudoku_table._sudoku.card import Card, card_around, card_from_text, make_card
from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.pack import PACK_SIZE, pack_card
from sudoku_table._sudoku.solver import solve

CARD = CardOption(
    key="card", label="Card", default=ANY_CARD, help="A number of the pack, any, or fresh."
)


def solution_of(puzzle: Grid) -> Grid:
    solution = solve(puzzle).solution
    assert solution, "choices are checked before they are dealt"
    return solution


def chosen_card(choices: Choices, rng: Random) -> Card:
    if choices.puzzle:
        return card_around(choices.puzzle, solution_of(choices.puzzle), rng)
    wanted = choices.options[CARD.key]
    if wanted == FRESH_CARD:
        return make_card(rng)
    number = wanted if isinstance(wanted, int) else rng.randint(1, PACK_SIZE)
    return card_from_text(pack_card(number))
