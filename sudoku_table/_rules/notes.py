"""Pencil notes, which all players share and which cost no move."""

from collections.abc import Sequence
from itertools import chain

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Clear, IllegalAction, Note
from sudoku_table._sudoku.grid import Geometry, NoteGrid
from sudoku_table._text import tr

Notes = tuple[frozenset[int], ...]


def check_notes(geometry: Geometry, notes: NoteGrid) -> None:
    if len(notes) not in (0, len(geometry.cells)) or not set(chain(*notes)) <= set(geometry.digits):
        raise SudokuTableError(tr("That is not a move in this game."))


def no_notes(geometry: Geometry) -> Notes:
    return (frozenset(),) * len(geometry.cells)


def notes_of(grid: NoteGrid) -> Notes:
    """Convert a `NoteGrid` to `Notes`. An empty one gives an empty tuple."""
    return tuple(map(frozenset, grid))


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
