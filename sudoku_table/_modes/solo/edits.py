"""The changes to a snapshot. Each is one step of undo."""

from collections.abc import Iterable

from msgspec.structs import replace

from sudoku_table._modes.board import BoardState
from sudoku_table._modes.solo.state import Snapshot
from sudoku_table._rules.actions import IllegalAction
from sudoku_table._rules.hints import HintGiven
from sudoku_table._rules.notes import no_notes, notes_of
from sudoku_table._rules.solo_actions import Highlight
from sudoku_table._sudoku.grid import Grid, NoteGrid, blanks
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, DIGITS_IN, Candidate, Position, bit
from sudoku_table._text import tr


def first_snapshot(starters: Grid, automatic: bool, seat: int) -> Snapshot:
    return with_automatic_notes(Snapshot(BoardState.of(starters), seat=seat), automatic)


def position_of(snapshot: Snapshot, digits: Grid | None = None) -> Position:
    """The true candidates of each cell, whatever the player's notes say."""
    return position_without(digits or snapshot.board.digits, snapshot.ruled_out)


def position_without(digits: Grid, ruled_out: frozenset[Candidate]) -> Position:
    position = Position(digits)
    for cell, digit in ruled_out:
        position.masks[cell] &= ~bit(digit)
    return position


def with_number(snapshot: Snapshot, cell: int, digit: int, tidy: bool) -> Snapshot:
    """Put `digit` in `cell`; 0 rubs it out. `tidy` also removes it from its peers' notes."""
    board = snapshot.board
    board.check_not_starter(cell)
    if board.digits[cell] == digit:
        raise IllegalAction(tr("That is in the cell already."))
    # Eliminations may depend on the number that is being removed.
    ruled_out = frozenset() if board.digits[cell] else snapshot.ruled_out
    snapshot = replace(
        snapshot,
        board=board.with_cell(cell, digit, snapshot.seat if digit else None),
        ruled_out=ruled_out,
    )
    return _tidied(_restored(snapshot), [cell] if tidy or snapshot.noting == "automatic" else [])


def with_numbers(snapshot: Snapshot, digits: Grid, owners: tuple[int, ...]) -> Snapshot:
    """Fill the blanks from `digits`. With no `owners`, the numbers are the current seat's."""
    seat = snapshot.seat
    for cell in blanks(snapshot.board.digits):
        if digits[cell]:
            writing = replace(snapshot, seat=owners[cell] if owners else seat)
            snapshot = with_number(writing, cell, digits[cell], tidy=True)
    return replace(snapshot, seat=seat)


def with_own_notes(snapshot: Snapshot, notes: NoteGrid) -> Snapshot:
    """Copy in the player's notes exactly as written, with no tidying."""
    empty = blanks(snapshot.board.digits)
    written = {cell: own for cell, own in enumerate(notes_of(notes)) if own and cell in empty}
    tidied = frozenset(each for each in snapshot.tidied if each.cell not in written)
    return _with_notes(
        replace(snapshot, tidied=tidied, filled=snapshot.filled - {*written}), written
    )


def with_note_in_all(snapshot: Snapshot, cells: Iterable[int], digit: int) -> Snapshot:
    """Write the note in every empty cell or, if all have it, rub it out. 0 rubs out all notes."""
    notes = {cell: snapshot.board.notes[cell] for cell in cells if not snapshot.board.digits[cell]}
    if not notes:
        raise IllegalAction(tr("Pencil notes go in empty cells. Choose some first."))
    if not digit and snapshot.noting == "automatic":
        return with_true_notes(snapshot, notes)
    having = {cell for cell, written in notes.items() if digit in written}
    if not digit:
        changed = dict.fromkeys(notes, frozenset[int]())
    elif len(having) == len(notes) or (having and snapshot.noting == "automatic"):
        changed = {cell: written - {digit} for cell, written in notes.items()}
    else:
        changed = {cell: written | {digit} for cell, written in notes.items()}
    # Never restore a note that the player has just set, or a lone note to a cell that has none.
    tidied = {(c, d) for c, d in snapshot.tidied if c in changed and (d == digit or not changed[c])}
    filled = snapshot.filled - {cell for cell in changed if not changed[cell]}
    return _with_notes(replace(snapshot, tidied=snapshot.tidied - tidied, filled=filled), changed)


def with_true_notes(snapshot: Snapshot, cells: Iterable[int]) -> Snapshot:
    """Set the notes of `cells` to their true candidates.

    A note that only a player's number rules out counts as tidied, so that it can come back.
    """
    board, cells = snapshot.board, set(cells)
    possible, now = position_of(snapshot, board.starters), position_of(snapshot)
    notes = {
        cell: frozenset(DIGITS_IN[now.masks[cell]]) for cell in cells if not board.digits[cell]
    }
    away = {
        each
        for each in possible.candidates(cells, ALL_DIGITS)
        if each.digit not in notes.get(each.cell, ())
    }
    others = {each for each in snapshot.tidied if each.cell not in cells}
    snapshot = replace(snapshot, tidied=frozenset(others | away), filled=snapshot.filled | cells)
    return _with_notes(snapshot, notes)


def with_all_notes(snapshot: Snapshot) -> Snapshot:
    noting = snapshot.noting if snapshot.noting == "automatic" else "filled"
    return with_true_notes(replace(snapshot, noting=noting), blanks(snapshot.board.starters))


def without_notes(snapshot: Snapshot) -> Snapshot:
    if not any(snapshot.board.notes[cell] for cell in blanks(snapshot.board.digits)):
        raise IllegalAction(tr("There are no notes to rub out."))
    cells = {key: pen for key, pen in snapshot.highlights.items() if not key[1]}
    board = replace(snapshot.board, notes=no_notes(snapshot.board.geometry))
    return Snapshot(board, snapshot.ruled_out, highlights=cells, seat=snapshot.seat)


def with_automatic_notes(snapshot: Snapshot, on: bool) -> Snapshot:
    """Turn automatic notes on or off.

    Notes that were filled in keep their crossings-out. Notes written by hand are replaced.
    """
    board = snapshot.board
    if not on:
        return replace(snapshot, noting="filled") if snapshot.noting == "automatic" else snapshot
    cells = [
        cell
        for cell in blanks(board.starters)
        if snapshot.noting == "by hand" or not board.notes[cell]
    ]
    filled = with_true_notes(replace(snapshot, noting="automatic"), cells)
    return _tidied(filled, [cell for cell in blanks(board.starters) if board.digits[cell]])


def with_hint_made(snapshot: Snapshot, given: HintGiven) -> Snapshot:
    hint = given.hint
    removes = hint.drawing.removes
    snapshot = replace(snapshot, ruled_out=snapshot.ruled_out | {*hint.already_out, *removes})
    if hint.places:
        return with_number(snapshot, *hint.places, tidy=True)
    notes = snapshot.board.notes
    left = {cell: notes[cell] - {d for c, d in removes if c == cell} for cell, _ in removes}
    # A cell with no notes gets its true ones, or the step would leave nothing to see.
    bare = [cell for cell in left if not left[cell]]
    return with_true_notes(_with_notes(snapshot, left), [*bare, *given.mends])


def with_highlight(snapshot: Snapshot, action: Highlight) -> Snapshot:
    board, digit = snapshot.board, action.digit
    keys = [
        (c, digit)
        for c in action.cells
        if not digit or (digit in board.notes[c] and not board.digits[c])
    ]
    if not keys:
        raise IllegalAction(tr("There is no such note there to mark."))
    if all(snapshot.highlights.get(key) is action.pen for key in keys):
        return replace(
            snapshot, highlights={k: pen for k, pen in snapshot.highlights.items() if k not in keys}
        )
    return replace(snapshot, highlights=snapshot.highlights | dict.fromkeys(keys, action.pen))


def _with_notes(snapshot: Snapshot, changed: dict[int, frozenset[int]]) -> Snapshot:
    notes = tuple(changed.get(cell, old) for cell, old in enumerate(snapshot.board.notes))
    return replace(snapshot, board=replace(snapshot.board, notes=notes))


def _tidied(snapshot: Snapshot, cells: list[int]) -> Snapshot:
    for cell in cells:
        digit, notes = snapshot.board.digits[cell], snapshot.board.notes
        changed = {
            peer: notes[peer] - {digit}
            for peer in snapshot.board.geometry.peers[cell]
            if digit in notes[peer]
        }
        away = snapshot.tidied | {Candidate(peer, digit) for peer in changed}
        snapshot = _with_notes(replace(snapshot, tidied=away), changed)
    return snapshot


def _restored(snapshot: Snapshot) -> Snapshot:
    """Put back every tidied note that no number rules out any more."""
    position, notes = Position(snapshot.board.digits), snapshot.board.notes
    back = {each for each in snapshot.tidied if position.masks[each.cell] & bit(each.digit)}
    changed = {cell: notes[cell] | {d for c, d in back if c == cell} for cell, _ in back}
    return _with_notes(replace(snapshot, tidied=snapshot.tidied - back), changed)
