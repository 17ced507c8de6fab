"""The changes to a page. Each is one step of undo."""

from collections.abc import Iterable

from msgspec.structs import replace

from sudoku_table._modes.solo.state import Page
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.hints import Hint
from sudoku_table._sudoku.grid import PEERS, Grid, blanks
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position, bit
from sudoku_table._text import tr


def position_of(page: Page) -> Position:
    """What is really possible, whatever the player's notes say."""
    position = Position(page.board.digits)
    for cell, digit in page.ruled_out:
        position.masks[cell] &= ~bit(digit)
    return position


def _with_notes(page: Page, changed: dict[int, frozenset[int]]) -> Page:
    notes = tuple(changed.get(cell, old) for cell, old in enumerate(page.board.notes))
    return replace(page, board=replace(page.board, notes=notes))


def with_number(page: Page, cell: int, digit: int, tidy: bool) -> Page:
    """A `digit` of 0 rubs the number out. `tidy` takes it from the notes that can see it."""
    board = page.board
    board.check_not_starter(cell)
    if board.digits[cell] == digit:
        raise IllegalAction(tr("That cell already has your {digit}.", digit=digit))
    # An elimination may have rested on the number that is going.
    ruled_out = frozenset() if board.digits[cell] else page.ruled_out
    page = Page(board.with_cell(cell, digit, 0 if digit else None), ruled_out)
    return _with_notes(page, {p: board.notes[p] - {digit} for p in PEERS[cell]} if tidy else {})


def with_numbers(page: Page, digits: Grid) -> Page:
    for cell in blanks(page.board.digits):
        if digits[cell]:
            page = with_number(page, cell, digits[cell], tidy=True)
    return page


def with_note_in_all(page: Page, cells: Iterable[int], digit: int) -> Page:
    """Write the note in every empty cell or, if all have it, rub it out. 0 rubs out all notes."""
    notes = {cell: page.board.notes[cell] for cell in cells if not page.board.digits[cell]}
    if not notes:
        raise IllegalAction(tr("Pencil notes go in empty cells. Choose some first."))
    if not digit:
        return _with_notes(page, dict.fromkeys(notes, frozenset()))
    if all(digit in written for written in notes.values()):
        return _with_notes(page, {cell: written - {digit} for cell, written in notes.items()})
    return _with_notes(page, {cell: written | {digit} for cell, written in notes.items()})


def with_all_notes(page: Page) -> Page:
    masks = position_of(page).masks
    empty = blanks(page.board.digits)
    return _with_notes(page, {cell: frozenset(DIGITS_IN[masks[cell]]) for cell in empty})


def with_hint_made(page: Page, hint: Hint) -> Page:
    removes = hint.drawing.removes
    page = replace(page, ruled_out=page.ruled_out | {*hint.already_out, *removes})
    if hint.places:
        return with_number(page, *hint.places, tidy=True)
    # A cell with no notes gets its true ones, or the step would leave nothing to see.
    masks, notes = position_of(page).masks, page.board.notes
    left = {
        cell: notes[cell] - {d for c, d in removes if c == cell}
        or frozenset(DIGITS_IN[masks[cell]])
        for cell, _ in removes
    }
    return _with_notes(page, left)
