"""Solving alone."""

from random import Random

from sudoku_table._modes.dealing import CARD_FOR_PUZZLE, chosen_puzzle, level_option
from sudoku_table._modes.solo.hinting import must_think, think
from sudoku_table._modes.solo.play import apply, deadline, outcome, start
from sudoku_table._modes.solo.showing import view
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.setup import Choices, Deal
from sudoku_table._sudoku.grading import grade
from sudoku_table._sudoku.solver import solve
from sudoku_table._text import later

__all__ = ["INFO", "apply", "deadline", "deal", "must_think", "outcome", "start", "think", "view"]

INFO = ModeInfo(
    key="solo",
    rules_version=1,
    title=later("Solve Alone"),
    credit=later("in large print"),
    blurb=later("Pencil notes, and hints that teach."),
    in_brief=(),
    seats=range(1, 2),
    seat_names=(later("You"),),
    timing=None,
    options=(level_option("easy"), CARD_FOR_PUZZLE),
    needs_one_solution=False,
)


def deal(choices: Choices, rng: Random) -> Deal:
    starters, solution = chosen_puzzle(choices, rng)
    unique = solve(starters).solutions == "one"
    return Deal(starters, solution, unique=unique, level=grade(starters) if unique else None)
