"""Pencil notes, which are shared and free."""

from collections.abc import Sequence

from sudoku_table._rules.actions import Clear, IllegalAction, Note
from sudoku_table._text import tr

Notes = tuple[frozenset[int], ...]
NO_NOTES: Notes = (frozenset(),) * 81


def pencilled(notes: Notes, digits: Sequence[int], action: Note | Clear) -> Notes:
    """The notes after `action`, on a board that holds `digits`."""
    cell = action.cell
    if digits[cell]:
        raise IllegalAction(tr("That cell is filled. Pencil notes go in empty cells."))
    if isinstance(action, Note):
        written = notes[cell] ^ {action.digit}
    elif notes[cell]:
        written = frozenset()
    else:
        raise IllegalAction(tr("That cell is already empty."))
    return (*notes[:cell], written, *notes[cell + 1 :])
