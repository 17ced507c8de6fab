"""A game's record, which is its set-up and every entry since, and how it is replayed."""

from collections.abc import Iterator

from msgspec import Struct

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import TOO_LATE, Automatic, Entry, IllegalAction, TakeBack
from sudoku_table._rules.events import Events
from sudoku_table._rules.mode import Mode, State
from sudoku_table._rules.setup import Setup
from sudoku_table._text import tr


class Record(Struct, frozen=True):
    setup: Setup
    entries: tuple[Entry, ...]


def entered(mode: Mode[State], setup: Setup, state: State, entry: Entry) -> tuple[State, Events]:
    """Apply an entry, after the checks that are the same in every game."""
    if entry.seat is not None and entry.seat not in setup.seats:
        raise SudokuTableError(tr("There is no seat {seat}.", seat=entry.seat))
    try:
        entry.action.check(setup.geometry)
    except SudokuTableError as misfit:
        raise IllegalAction(str(misfit)) from misfit
    if mode.outcome(state) and not isinstance(entry.action, TakeBack):
        raise IllegalAction(tr("The game is over."))
    due = mode.deadline(state)
    if isinstance(entry.action, Automatic):
        if due is None or (due.at, type(due.action)) != (entry.at, type(entry.action)):
            raise IllegalAction(tr("That is not a move in this game."))
    elif due and entry.at >= due.at:
        raise IllegalAction(tr(TOO_LATE))
    return mode.apply(state, entry)


def replayed(mode: Mode[State], record: Record) -> Iterator[tuple[Entry, State, Events]]:
    """Yield each entry with its resulting state and events, checked as in live play."""
    state, now = mode.start(record.setup), 0
    for number, entry in enumerate(record.entries, 1):
        try:
            if entry.at < now:
                raise IllegalAction(tr("Something in it has been changed or lost."))
            state, events = entered(mode, record.setup, state, entry)
        except SudokuTableError as refusal:
            raise against_the_rules(number, refusal) from refusal
        now = entry.at
        yield entry, state, events


def against_the_rules(number: int, cause: SudokuTableError) -> SudokuTableError:
    return SudokuTableError(
        tr("Action {number} is against the rules. {cause}", number=number, cause=cause)
    )
