"""The moves of solving alone."""

from msgspec.structs import replace

from sudoku_table._modes.solo import edits
from sudoku_table._modes.solo.state import (
    Aside,
    Page,
    State,
    first_page,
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


def start(setup: Setup) -> State:
    return State(setup, first_page(setup.deal))


def outcome(state: State) -> Outcome | None:
    return state.outcome


def deadline(state: State) -> Entry | None:
    return None


def apply(state: State, entry: Entry) -> tuple[State, Events]:
    if isinstance(entry.action, actions.Stop | actions.Resign):
        return _finished(state, entry.at, Ending.AGREED), ()
    before = state.board.digits
    state = _acted(state, entry.action)
    digits = state.board.digits
    new = [Placed(cell, digits[cell]) for cell in CELLS if digits[cell] not in (0, before[cell])]
    if all(digits) and not clashes(digits):
        state = _finished(state, entry.at, Ending.COMPLETE)
    return state, tuple(new)


def _acted(state: State, action: Action) -> State:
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


def _edited(state: State, action: Action) -> Page:
    page = state.page
    match action:
        case actions.Place(cell, digit):
            return edits.with_number(
                page, cell, digit, isinstance(action, solo_actions.PlaceAndTidy)
            )
        case actions.Clear(cell) if page.board.digits[cell]:
            return edits.with_number(page, cell, 0, tidy=False)
        case actions.Note() | actions.Clear():
            return replace(page, board=page.board.with_pencil(action))
        case solo_actions.NoteInAll(cells, digit):
            return edits.with_note_in_all(page, cells, digit)
        case solo_actions.CarryOver(digits):
            return edits.with_numbers(page, digits)
        case solo_actions.FillNotes():
            return edits.with_all_notes(page)
        case solo_actions.Restart():
            return first_page(state.setup.deal)
    raise IllegalAction(tr("That is not a move when solving alone."))


def _written(state: State, page: Page, remark: str = "") -> State:
    if page == state.page:
        return replace(state, aside=Aside(remark))
    earlier = (state.page, state.earlier)
    return replace(state, page=page, earlier=earlier, later=None, aside=Aside(remark))


def _hint_pressed(state: State) -> State:
    hint = state.aside.hint
    if hint is None:
        return replace(state, aside=Aside(thinking=True))
    if not state.aside.explained:
        return replace(state, aside=Aside(hint=hint, explained=True))
    return _written(state, edits.with_hint_made(state.page, hint), hint.done)


def _finished(state: State, now: int, reason: Ending) -> State:
    solved = reason is Ending.COMPLETE
    right = state.board.owners.count(0) - len(wrong_cells(state))
    result = Outcome(reason, (right,), (0,) if solved else ())
    return replace(state, finished_at=now, outcome=result, aside=Aside())
