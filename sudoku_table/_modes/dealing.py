"""Choosing the puzzle that a game is played on."""

from random import Random

from msgspec.structs import replace

from sudoku_table._rules.options import ANY_CARD, FRESH_CARD, CardOption, Choice
from sudoku_table._rules.setup import Choices
from sudoku_table._sudoku.card import Card, card_around, card_from_text, make_card
from sudoku_table._sudoku.generator import make_puzzle
from sudoku_table._sudoku.grading import LEVEL_NAMES, Level
from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.pack import PACK_SIZE, pack_card
from sudoku_table._sudoku.solver import solve
from sudoku_table._text import later

CARD = CardOption(
    key="card",
    label=later("Card"),
    default=ANY_CARD,
    chooses_puzzle=True,
    help=later("A number of the pack, any, or fresh."),
)
CARD_FOR_PUZZLE = replace(
    CARD,
    help=later(
        "Leave it on Any, or pick a numbered puzzle. Those are Easy or Medium, never harder."
    ),
)


def level_option(default: str) -> Choice:
    return Choice(
        key="level",
        label=later("Level"),
        default=default,
        chooses_puzzle=True,
        labels={level.value: LEVEL_NAMES[level] for level in Level},
        help=later("Easy needs only singles, Medium pairs, Hard fish or wings, and Expert chains."),
    )


def chosen_puzzle(choices: Choices, rng: Random) -> tuple[Grid, Grid]:
    """The starters and the solution."""
    if choices.puzzle:
        return choices.puzzle, solution_of(choices.puzzle)
    level = Level(str(choices.options["level"]))
    if level not in (Level.EASY, Level.MEDIUM) and not isinstance(choices.options[CARD.key], int):
        return make_puzzle(rng, level)
    card = chosen_card(choices, rng)
    return card.easy if level == Level.EASY else card.medium, card.solution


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
