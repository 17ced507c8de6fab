"""Solving alone."""

from typing import TYPE_CHECKING

from sudoku_table._modes.common_options import BOARD, CARD_FOR_PUZZLE, PICTURES, level_option
from sudoku_table._modes.loading import loaded_later
from sudoku_table._rules.mode import ModeInfo, Way
from sudoku_table._rules.options import Choice, Toggle
from sudoku_table._rules.setup import LONE_SEAT
from sudoku_table._sudoku.levels import LEVEL_NAMES, Level
from sudoku_table._sudoku.techniques.names import NAMES
from sudoku_table._text import later

if TYPE_CHECKING:
    from sudoku_table._modes.solo.hinting import must_think, think
    from sudoku_table._modes.solo.play import apply, deadline, deal, outcome, start
    from sudoku_table._modes.solo.showing import view

__all__ = ["INFO", "apply", "deadline", "deal", "must_think", "outcome", "start", "think", "view"]
__getattr__ = loaded_later(__name__, hinting=("must_think", "think"))

_ANY = "any"
_TECHNIQUE = Choice(
    key="technique",
    label=later("It should need"),
    default=_ANY,
    labels={_ANY: later("Anything"), **{each.key: name for each, name in NAMES.items()}},
    help=later("A technique that a 9×9 puzzle is to need. It then decides the level."),
    chooses_puzzle=True,
)
NOTES = Toggle(
    key="notes",
    label=later("Keep notes up to date"),
    default=False,
    help=later("Every note is filled in and follows your numbers. What you cross out stays out."),
)

_LEVELS = {
    Level.GENTLE: later("Few blanks, and always several that are plain to see."),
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
    seat_names=LONE_SEAT,
    timing=None,
    options=(BOARD, PICTURES, level_option("easy"), CARD_FOR_PUZZLE, _TECHNIQUE, NOTES),
    ways=(
        Way(later("Small"), later("A 6×6 board, with very large numbers."), {BOARD.key: "6"}),
        *(
            Way(LEVEL_NAMES[each], blurb, {"level": each.value, _TECHNIQUE.key: _ANY})
            for each, blurb in _LEVELS.items()
        ),
    ),
    contest=False,
    needs_one_solution=False,
)
