"""Saying which part of a stored game is wrong, in a player's words instead of the decoder's."""

import re

from sudoku_table._errors import SudokuTableError
from sudoku_table._text import later, sentences, tr

_PARTS = {
    #: These end the sentence "Something in it has been changed or lost: …".
    "version": later("its version"),
    "key": later("its identity"),
    "started": later("the date when it was started"),
    "played": later("the date when it was last played"),
    "time": later("the time on its clock"),
    "entries": later("its moves"),
    "setup": later("its set-up"),
    "mode": later("which game it is"),
    "rules": later("the version of its rules"),
    "players": later("its players"),
    "first": later("who starts"),
    "options": later("its options"),
    "earlier": later("the earlier games of its series"),
    "puzzle": later("its puzzle"),
    "starters": later("its puzzle"),
    "solution": later("its solution"),
    "card": later("its card"),
    "sealed": later("its solution"),
    "sheets": later("its hidden grids"),
}


def fault_in_words(error: Exception) -> str:
    """msgspec gives the place only inside its message, as in "… - at `$.entries[3].at`"."""
    cause, _, place = str(error).rpartition(" - at `$")
    if entry := re.match(r"\.entries\[(\d+)", place):
        part = tr("action {number}", number=int(entry[1]) + 1)
    else:
        names = re.findall(r"\.(\w+)", place) + re.findall(r"field `(\w+)`", str(error))
        part = next((tr(_PARTS[name]) for name in reversed(names[:2]) if name in _PARTS), "")
    if not part:
        return tr("Something in it has been changed or lost.")
    words = tr("Something in it has been changed or lost: {part}.", part=part)
    return sentences(words, cause if isinstance(error.__cause__, SudokuTableError) else "")
