"""Sudoku as exact cover, with a whole position packed into one integer.

A solution meets 324 constraints exactly once: each cell holds a digit, and each row, column and
box holds each digit. A constraint is a field of ten bits: one for each of the nine moves that
could meet it, and a guard bit on top that stays set until it is met. A move therefore has a bit
in four fields. Playing it is one AND, which clears its four fields and every move that competes
for them.

Subtracting 1 from every open field at once borrows from the guard of exactly the empty ones, and
`field & (field - 1)` drops a field's lowest move. So a few operations on the whole integer find
every constraint with no move, one move or two, without a Python loop over constraints.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from sudoku_table._sudoku.grid import CELLS, Grid, box_of

Cover = int
"""A packed position. 0 is solved."""

Move = int
"""`cell * 9 + digit - 1`."""

DEAD_END: Cover = -1

_FIELD_BITS = 10
_GUARD_SHIFT = 9
_FIELDS = range(324)
_WHOLE_FIELD = (1 << _FIELD_BITS) - 1
_GUARDS = sum(1 << (field * _FIELD_BITS + _GUARD_SHIFT) for field in _FIELDS)
_EMPTY_BOARD: Cover = (1 << len(_FIELDS) * _FIELD_BITS) - 1


def _bit_places(move: Move) -> tuple[int, ...]:
    cell, digit = divmod(move, 9)
    row, column = divmod(cell, 9)
    return (
        (243 + cell) * _FIELD_BITS + digit,
        (162 + box_of(cell) * 9 + digit) * _FIELD_BITS + row % 3 * 3 + column % 3,
        (81 + row * 9 + digit) * _FIELD_BITS + column,
        (column * 9 + digit) * _FIELD_BITS + row,
    )


def _build_tables() -> tuple[list[Move], list[int], list[int]]:
    places = [_bit_places(move) for move in range(729)]
    move_bits = [sum(1 << place for place in own) for own in places]
    move_by_length = [0] * (len(_FIELDS) * _FIELD_BITS + 1)
    cleared_with = [_WHOLE_FIELD << field * _FIELD_BITS for field in _FIELDS]
    for move, own in enumerate(places):
        for place in own:
            move_by_length[place + 1] = move
            cleared_with[place // _FIELD_BITS] |= move_bits[move]
    survivors = [
        _EMPTY_BOARD ^ reduce(or_, (cleared_with[place // _FIELD_BITS] for place in own))
        for own in places
    ]
    return move_by_length, move_bits, survivors


# The first table names the move that owns an integer's highest bit, given its `bit_length()`.
_TOP_MOVE, _MOVE_BITS, _SURVIVORS = _build_tables()


def move_of(cell: int, digit: int) -> Move:
    return cell * 9 + digit - 1


def cover_of(grid: Grid) -> Cover:
    """Pack a grid; `DEAD_END` if two of its digits clash."""
    cover = _EMPTY_BOARD
    for cell in CELLS:
        if digit := grid[cell]:
            move = move_of(cell, digit)
            if not cover & _MOVE_BITS[move]:
                return DEAD_END
            cover &= _SURVIVORS[move]
    return cover


def cover_after(moves: Iterable[Move]) -> Cover:
    """Pack moves that are known not to clash."""
    cover = _EMPTY_BOARD
    for move in moves:
        cover &= _SURVIVORS[move]
    return cover


def play(cover: Cover, move: Move) -> Cover:
    return cover & _SURVIVORS[move]


def forbid(cover: Cover, move: Move) -> Cover:
    return cover & ~_MOVE_BITS[move]


def play_singles(cover: Cover, played: list[Move]) -> Cover:
    """Play forced moves, adding them to `played`, until none is left or a constraint fails."""
    while cover:
        guards = cover & _GUARDS
        ones = guards >> _GUARD_SHIFT
        lowered = cover - ones
        if lowered & guards != guards:
            return DEAD_END
        single_guards = guards ^ (((cover & lowered) - ones) & guards)
        if not single_guards:
            break
        forced = cover & (single_guards - (single_guards >> _GUARD_SHIFT))
        while forced:
            move = _TOP_MOVE[forced.bit_length()]
            played.append(move)
            survivors = _SURVIVORS[move]
            cover &= survivors
            forced &= survivors
    return cover


def fewest_moves(cover: Cover, turn: int = 0) -> list[Move]:
    """The moves of an open constraint that has fewest. `turn` varies the choice among equals."""
    guards = cover & _GUARDS
    ones = guards >> _GUARD_SHIFT
    rest, tightest = cover, 0
    while not tightest:
        rest &= rest - ones
        tightest = guards ^ ((rest - ones) & guards)
    if turn:
        tightest = tightest & ((1 << turn % tightest.bit_length()) - 1) or tightest
    start = tightest.bit_length() - _FIELD_BITS
    field = cover >> start & _WHOLE_FIELD
    return [_TOP_MOVE[start + bit + 1] for bit in range(9) if field >> bit & 1]
