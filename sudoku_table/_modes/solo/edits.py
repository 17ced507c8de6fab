"""The changes to a snapshot. Each is one step of undo."""

from collections.abc import Iterable

from msgspec.structs import replace

from sudoku_table._modes.solo.state import Snapshot
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.hints import Hint
from sudoku_table._sudoku.grid import PEERS, Grid, blanks
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position, bit
from sudoku_table._text import tr


def position_of(snapshot: Snapshot) -> Position:
    """What is really possible, whatever the player's notes say."""
    position = Position(snapshot.board.digits)
    for cell, digit in snapshot.ruled_out:
        position.masks[cell] &= ~bit(digit)
    return position


def _with_notes(snapshot: Snapshot, changed: dict[int, frozenset[int]]) -> Snapshot:
    notes = tuple(changed.get(cell, old) for cell, old in enumerate(snapshot.board.notes))
    return replace(snapshot, board=replace(snapshot.board, notes=notes))


def with_number(snapshot: Snapshot, cell: int, digit: int, tidy: bool) -> Snapshot:
    """A `digit` of 0 rubs the number out. `tidy` takes it from the notes that can see it."""
    board = snapshot.board
    board.check_not_starter(cell)
    if board.digits[cell] == digit:
        raise IllegalAction(tr("That cell already has your {digit}.", digit=digit))
    # An elimination may have rested on the number that is going.
    ruled_out = frozenset() if board.digits[cell] else snapshot.ruled_out
    snapshot = Snapshot(board.with_cell(cell, digit, 0 if digit else None), ruled_out)
    return _with_notes(snapshot, {p: board.notes[p] - {digit} for p in PEERS[cell]} if tidy else {})


def with_numbers(snapshot: Snapshot, digits: Grid) -> Snapshot:
    for cell in blanks(snapshot.board.digits):
        if digits[cell]:
            snapshot = with_number(snapshot, cell, digits[cell], tidy=True)
    return snapshot


def with_note_in_all(snapshot: Snapshot, cells: Iterable[int], digit: int) -> Snapshot:
    """Write the note in every empty cell or, if all have it, rub it out. 0 rubs out all notes."""
    notes = {cell: snapshot.board.notes[cell] for cell in cells if not snapshot.board.digits[cell]}
    if not notes:
        raise IllegalAction(tr("Pencil notes go in empty cells. Choose some first."))
    if not digit:
        return _with_notes(snapshot, dict.fromkeys(notes, frozenset()))
    if all(digit in written for written in notes.values()):
        return _with_notes(snapshot, {cell: written - {digit} for cell, written in notes.items()})
    return _with_notes(snapshot, {cell: written | {digit} for cell, written in notes.items()})


def with_all_notes(snapshot: Snapshot) -> Snapshot:
    masks = position_of(snapshot).masks
    empty = blanks(snapshot.board.digits)
    return _with_notes(snapshot, {cell: frozenset(DIGITS_IN[masks[cell]]) for cell in empty})


def with_hint_made(snapshot: Snapshot, hint: Hint) -> Snapshot:
    removes = hint.drawing.removes
    snapshot = replace(snapshot, ruled_out=snapshot.ruled_out | {*hint.already_out, *removes})
    if hint.places:
        return with_number(snapshot, *hint.places, tidy=True)
    # A cell with no notes gets its true ones, or the step would leave nothing to see.
    masks, notes = position_of(snapshot).masks, snapshot.board.notes
    left = {
        cell: notes[cell] - {d for c, d in removes if c == cell}
        or frozenset(DIGITS_IN[masks[cell]])
        for cell, _ in removes
    }
    return _with_notes(snapshot, left)
