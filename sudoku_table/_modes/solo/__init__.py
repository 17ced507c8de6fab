"""Solving alone."""

from random import Random

from msgspec.structs import replace

from sudoku_table._modes.dealing import CARD_FOR_PUZZLE, chosen_puzzle, level_option
from sudoku_table._modes.solo.hinting import must_think, think
from sudoku_table._modes.solo.play import apply, deadline, outcome, start
from sudoku_table._modes.solo.showing import view
from sudoku_table._rules.mode import ModeInfo, Way
from sudoku_table._rules.options import Choice, Toggle
from sudoku_table._rules.setup import Choices, Deal
from sudoku_table._sudoku.grading import LEVEL_NAMES, Level, grade, techniques_needed
from sudoku_table._sudoku.practice import puzzle_needing
from sudoku_table._sudoku.solver import solve
from sudoku_table._sudoku.techniques import HINT_FINDERS
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._sudoku.techniques.step import TECHNIQUES
from sudoku_table._text import later

__all__ = ["INFO", "apply", "deadline", "deal", "must_think", "outcome", "start", "think", "view"]

_ANY = "any"
_TECHNIQUE = Choice(
    key="technique",
    label=later("It should need"),
    default=_ANY,
    labels={_ANY: later("Anything"), **{each.key: NAMES[each] for each in HINT_FINDERS}},
    help=later("A technique that the puzzle is to need. It then decides the level."),
    chooses_puzzle=True,
)
_NOTES = Toggle(
    key="notes",
    label=later("Keep notes up to date"),
    default=False,
    help=later("Every note is filled in and follows your numbers. What you cross out stays out."),
)

_LEVELS = {
    Level.EASY: later("There is always a cell with only one answer."),
    Level.MEDIUM: later("A few pencil notes will help."),
    Level.HARD: later("It takes a pattern, such as a fish or a wing."),
    Level.EXPERT: later("It takes chains of reasoning."),
}

INFO = ModeInfo(
    key="solo",
    title=later("Solve Alone"),
    credit=later("in large print"),
    blurb=later("Pencil notes, and hints that teach."),
    in_brief=(),
    seats=range(1, 2),
    seat_names=(later("You"),),
    timing=None,
    options=(level_option("easy"), CARD_FOR_PUZZLE, _TECHNIQUE, _NOTES),
    ways=tuple(
        Way(LEVEL_NAMES[each], blurb, {"level": each.value, _TECHNIQUE.key: _ANY})
        for each, blurb in _LEVELS.items()
    ),
    needs_one_solution=False,
)


def deal(choices: Choices, rng: Random) -> Deal:
    if (technique := TECHNIQUES.get(str(choices.options[_TECHNIQUE.key]))) and not choices.puzzle:
        choices = replace(choices, puzzle=puzzle_needing(technique, rng)[0])
    starters, solution = chosen_puzzle(choices, rng)
    if solve(starters).solutions != "one":
        return Deal(starters, solution, unique=False)
    needed = tuple(each.key for each in techniques_needed(starters)[0])
    return Deal(starters, solution, level=grade(starters), techniques=needed)
