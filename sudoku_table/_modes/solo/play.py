"""The moves of solving alone."""

from msgspec.structs import replace

from sudoku_table._modes.solo import edits
from sudoku_table._modes.solo.state import (
    Aside,
    Snapshot,
    SoloState,
    first_snapshot,
    last_right_position,
    redone,
    undone,
    wrong_cells,
)
from sudoku_table._rules import actions, solo_actions
from sudoku_table._rules.actions import Action, Entry, IllegalAction
from sudoku_table._rules.events import Events, Placed
from sudoku_table._rules.hints import HintFound
from sudoku_table._rules.outcome import Ending, Outcome
from sudoku_table._rules.setup import Setup
from sudoku_table._sudoku.grid import CELLS, clashes
from sudoku_table._text import tr


def start(setup: Setup) -> SoloState:
    return SoloState(setup, first_snapshot(setup.deal))


def outcome(state: SoloState) -> Outcome | None:
    return state.outcome


def deadline(state: SoloState) -> Entry | None:
    return None


def apply(state: SoloState, entry: Entry) -> tuple[SoloState, Events]:
    if isinstance(entry.action, actions.Stop | actions.Resign):
        return _finished(state, entry.at, Ending.AGREED), ()
    before = state.board.digits
    state = _acted(state, entry.action)
    digits = state.board.digits
    new = [Placed(cell, digits[cell]) for cell in CELLS if digits[cell] not in (0, before[cell])]
    if all(digits) and not clashes(digits):
        state = _finished(state, entry.at, Ending.COMPLETE)
    return state, tuple(new)


def _acted(state: SoloState, action: Action) -> SoloState:
    match action:
        case solo_actions.Undo():
            return replace(undone(state), aside=Aside())
        case solo_actions.Redo():
            return replace(redone(state), aside=Aside())
        case solo_actions.GoBack():
            back = Aside(
                tr("This is the last position where all was right. Redo goes forward again.")
            )
            return replace(last_right_position(state)[0], aside=back)
        case solo_actions.Check():
            return replace(state, aside=Aside(wrong=wrong_cells(state)))
        case solo_actions.Dismiss():
            return replace(state, aside=Aside())
        case solo_actions.AskHint():
            return _hint_pressed(state)
        case HintFound(hint) if state.aside.thinking:
            return replace(state, aside=Aside(hint=hint), hints=state.hints + 1)
    return _written(state, _edited(state, action))


def _edited(state: SoloState, action: Action) -> Snapshot:
    snapshot = state.snapshot
    match action:
        case actions.Place(cell, digit):
            return edits.with_number(
                snapshot, cell, digit, isinstance(action, solo_actions.PlaceAndTidy)
            )
        case actions.Clear(cell) if snapshot.board.digits[cell]:
            return edits.with_number(snapshot, cell, 0, tidy=False)
        case actions.Note() | actions.Clear():
            return replace(snapshot, board=snapshot.board.with_pencil(action))
        case solo_actions.NoteInAll(cells, digit):
            return edits.with_note_in_all(snapshot, cells, digit)
        case solo_actions.CarryOver(digits):
            return edits.with_numbers(snapshot, digits)
        case solo_actions.FillNotes():
            return edits.with_all_notes(snapshot)
        case solo_actions.Restart():
            return first_snapshot(state.setup.deal)
    raise IllegalAction(tr("That is not a move when solving alone."))


def _written(state: SoloState, snapshot: Snapshot, remark: str = "") -> SoloState:
    if snapshot == state.snapshot:
        return replace(state, aside=Aside(remark))
    earlier = (state.snapshot, state.earlier)
    return replace(state, snapshot=snapshot, earlier=earlier, later=None, aside=Aside(remark))


def _hint_pressed(state: SoloState) -> SoloState:
    hint = state.aside.hint
    if hint is None:
        return replace(state, aside=Aside(thinking=True))
    if not state.aside.explained:
        return replace(state, aside=Aside(hint=hint, explained=True))
    return _written(state, edits.with_hint_made(state.snapshot, hint), hint.done)


def _finished(state: SoloState, now: int, reason: Ending) -> SoloState:
    solved = reason is Ending.COMPLETE
    right = state.board.owners.count(0) - len(wrong_cells(state))
    result = Outcome(reason, (right,), (0,) if solved else ())
    return replace(state, finished_at=now, outcome=result, aside=Aside())
