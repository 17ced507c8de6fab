"""Which moves were right, and how long each took. This needs no replay."""

from collections.abc import Iterator

from msgspec import Struct

from sudoku_table._rules import actions
from sudoku_table._rules.actions import Entry, Place
from sudoku_table._rules.record import Record
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.view import View
from sudoku_table._sudoku.grid import Grid

# Thought about the next move starts afresh after these. Notes and buzzing are part of the thought.
_FRESH_START = (Place, actions.Begin, actions.EndTurn, actions.Buy, actions.Automatic)


class Effort(Struct, frozen=True):
    """One seat's numbers placed. `right` is None in a game that has no right answer."""

    moves: int
    right: int | None
    time: int


def timed(record: Record) -> Iterator[tuple[Entry, int]]:
    """Each entry, with the milliseconds of thought that led to it."""
    since = 0
    for entry in record.entries:
        yield entry, entry.at - since
        if isinstance(entry.action, _FRESH_START):
            since = entry.at


def solution_reached(setup: Setup, final: View) -> Grid:
    """Where a puzzle has several solutions, the right one is the one that the player found."""
    digits = tuple(square.digit for square in final.squares)
    found = not setup.deal.unique and final.outcome and final.outcome.winners
    return digits if found else setup.deal.solution


def efforts(record: Record, final: View) -> tuple[Effort, ...]:
    setup = record.setup
    solution = solution_reached(setup, final)
    moves = [(e.seat, e.action, t) for e, t in timed(record) if isinstance(e.action, Place)]

    def effort(seat: int) -> Effort:
        own = [(move, took) for mover, move, took in moves if mover == seat]
        right = sum(move.digit == solution[move.cell] for move, _ in own)
        return Effort(len(own), None if setup.deal.sheets else right, sum(t for _, t in own))

    return tuple(map(effort, setup.seats))
