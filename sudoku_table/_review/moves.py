"""Which moves were right, and how long each took. This needs no replay."""

from collections.abc import Iterator

from msgspec import Struct

from sudoku_table._rules.actions import Clear, Entry, Note, Place, TakeBack, Undo
from sudoku_table._rules.mode import ModeInfo
from sudoku_table._rules.record import Record
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.view import View
from sudoku_table._sudoku.grid import Grid


class Effort(Struct, frozen=True):
    """How many numbers a seat placed, how many were right, and the milliseconds that they took.

    `right` is None in a game that has no right answer.
    """

    moves: int
    right: int | None
    time: int


def timed(record: Record) -> Iterator[tuple[Entry, int]]:
    """Each entry, with the milliseconds of thought that led to it."""
    since = 0
    for entry in record.entries:
        yield entry, entry.at - since
        if entry.action.ends_thought:
            since = entry.at


def taken_back(info: ModeInfo, record: Record) -> set[int]:
    """The indexes of the entries that were withdrawn, and so count as nobody's mistake.

    In a contest these are the moves taken back, and the disks lifted or replaced in their own turn.
    """
    undone: set[int] = set()
    # For each change that can still be undone, this turn's disks that were then on the board.
    turn: list[dict[tuple[int | None, int], int]] = [{}]
    for number, entry in enumerate(record.entries if info.contest else ()):
        before = turn[-1]
        match entry.action:
            case TakeBack(entries):
                undone |= set(range(number - entries, number))
                turn = [{}]
                continue
            case Place(cell):
                turn.append(before | {(entry.seat, cell): number})
            case Clear(cell):
                turn.append({key: n for key, n in before.items() if key != (entry.seat, cell)})
            case Note():
                turn.append(before)
            case Undo():
                turn = turn[:-1] or turn
            case action if action.ends_thought:
                turn = [{}]
                continue
        undone |= set(before.values()) - set(turn[-1].values())
        undone -= set(turn[-1].values())
    return undone


def answers(info: ModeInfo, setup: Setup, final: View, seat: int | None) -> Grid:
    """The right numbers for `seat`. Of several solutions, the one that the player found is used."""
    if not setup.deal.unique and final.outcome and final.outcome.winners:
        return tuple(square.digit for square in final.squares)
    return info.deal_rules.answers(setup, seat)


def efforts(info: ModeInfo, record: Record, final: View) -> tuple[Effort, ...]:
    undone = taken_back(info, record)
    moves = [
        (entry.seat, entry.action, took)
        for number, (entry, took) in enumerate(timed(record))
        if isinstance(entry.action, Place) and number not in undone
    ]

    def effort(seat: int) -> Effort:
        own = [(move, took) for mover, move, took in moves if mover == seat]
        solution = answers(info, record.setup, final, seat)
        right = sum(move.digit == solution[move.cell] for move, _ in own)
        judged = info.deal_rules.has_solution
        return Effort(len(own), right if judged else None, sum(took for _, took in own))

    return tuple(map(effort, record.setup.seats))
