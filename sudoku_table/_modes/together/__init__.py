"""Solve Together: solving alone, with a colour for each player."""

from typing import TYPE_CHECKING

from sudoku_table._modes.common_options import BOARD, CARD_FOR_PUZZLE, PICTURES, level_option
from sudoku_table._modes.loading import loaded_later
from sudoku_table._modes.solo import NOTES
from sudoku_table._rules.mode import ModeInfo, Way
from sudoku_table._rules.options import Toggle
from sudoku_table._text import later

if TYPE_CHECKING:
    from sudoku_table._modes.together.play import (
        apply,
        deadline,
        deal,
        must_think,
        outcome,
        start,
        think,
    )
    from sudoku_table._modes.together.showing import view

__all__ = ["INFO", "apply", "deadline", "deal", "must_think", "outcome", "start", "think", "view"]
__getattr__ = loaded_later(
    __name__, play=("deal", "start", "apply", "deadline", "outcome", "must_think", "think")
)

TURNS = Toggle(
    key="turns",
    label=later("Take turns"),
    default=True,
    help=later("The turn moves on after each number. Otherwise, press your name to write."),
)

INFO = ModeInfo(
    key="together",
    title=later("Solve Together"),
    credit=later("with no clock and no loser"),
    blurb=later("One puzzle, and a colour each."),
    in_brief=(),
    seats=range(2, 7),
    timing=None,
    options=(BOARD, PICTURES, level_option("easy"), CARD_FOR_PUZZLE, TURNS, NOTES),
    ways=(
        Way(later("Take turns"), later("A number each, round the table.")),
        Way(
            later("Play freely"),
            later("Press your name, and write what you see."),
            {"turns": False},
        ),
        Way(
            later("With a child"),
            later("A 4×4 board with pictures, one each in turn."),
            {BOARD.key: "4", PICTURES.key: "pictures"},
        ),
    ),
    needs_one_solution=False,
    contest=False,
)
