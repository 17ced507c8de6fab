"""Saying which part of a stored game is wrong, in a player's words instead of the decoder's."""

import re

from sudoku_table._errors import SudokuTableError
from sudoku_table._text import sentences, tr

_GRIDS = {"puzzle", "starters", "solution", "card", "sealed", "sheets"}


def fault_in_words(error: Exception) -> str:
    """msgspec gives the place only inside its message, as in "… - at `$.entries[3].at`"."""
    cause, _, place = str(error).rpartition(" - at `$")
    names = {*re.findall(r"\.(\w+)", place), *re.findall(r"field `(\w+)`", str(error))}
    if entry := re.match(r"\.entries\[(\d+)", place):
        words = tr("Action {number} has been changed or lost.", number=int(entry[1]) + 1)
    elif names & _GRIDS:
        words = tr("Its puzzle has been changed or lost.")
    elif "setup" in names:
        words = tr("Its players or its rules have been changed or lost.")
    else:
        words = tr("Something in it has been changed or lost.")
    return sentences(words, cause if isinstance(error.__cause__, SudokuTableError) else "")
