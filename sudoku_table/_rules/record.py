"""A game is its record: the set-up, and every entry since."""

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import TOO_LATE, Automatic, Entry, IllegalAction
from sudoku_table._rules.events import Events
from sudoku_table._rules.mode import Mode, State
from sudoku_table._rules.setup import Setup

FORMAT_VERSION = 1


class Record(Struct, frozen=True):
    format_version: int
    rules_version: int
    setup: Setup
    entries: tuple[Entry, ...]


def entered(mode: Mode[State], setup: Setup, state: State, entry: Entry) -> tuple[State, Events]:
    """Apply an entry, after the checks that are the same in every game."""
    if entry.seat is not None and entry.seat not in setup.seats:
        raise SudokuTableError(f"There is no seat {entry.seat}.")
    if mode.outcome(state):
        raise IllegalAction("The game is over.")
    due = mode.deadline(state)
    if isinstance(entry.action, Automatic):
        if due is None or (due.at, type(due.action)) != (entry.at, type(entry.action)):
            raise IllegalAction("No clock has run out.")
    elif due and entry.at >= due.at:
        raise IllegalAction(TOO_LATE)
    return mode.apply(state, entry)


def replay(mode: Mode[State], record: Record) -> State:
    """The state that a record leads to. Every entry is checked as if it were being played."""
    state, now = mode.start(record.setup), 0
    for entry in record.entries:
        if entry.at < now:
            raise SudokuTableError("The record's entries are not in order of time.")
        state, now = entered(mode, record.setup, state, entry)[0], entry.at
    return state
