"""Sudoku as exact cover, with a whole position packed into one integer.

A solution meets every constraint exactly once: each cell holds a digit, and each row, column and
box holds each digit. A constraint is a field of bits: one for each of the moves that
could meet it, and a guard bit on top that stays set until it is met. A move therefore has a bit
in four fields. Playing it is one AND, which clears its four fields and every move that competes
for them.

Subtracting 1 from every open field at once borrows from the guard of exactly the empty ones, and
`field & (field - 1)` drops a field's lowest move. So a few operations on the whole integer find
every constraint with no move, one move or two, without a Python loop over constraints.
"""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_

from sudoku_table._sudoku.grid import MOST_DIGITS, Geometry, Grid

Cover = int
"""A packed position. 0 is solved."""

Move = int
"""A digit in a cell, encoded as `cell * MOST_DIGITS + digit - 1` on a board of any size."""

DEAD_END: Cover = -1


def move_of(cell: int, digit: int) -> Move:
    return cell * MOST_DIGITS + digit - 1


def digits_by_cell(moves: Iterable[Move]) -> dict[int, int]:
    return {move // MOST_DIGITS: move % MOST_DIGITS + 1 for move in moves}


class Packing:
    """The bit layout for one board size, and the operations on packed positions."""

    def __init__(self, geometry: Geometry) -> None:
        self._geometry, self._side = geometry, geometry.side
        self._field_bits = bits = geometry.side + 1
        self._whole_field = (1 << bits) - 1
        fields = range(4 * len(geometry.cells))
        self._guards = sum(1 << (field * bits + geometry.side) for field in fields)
        self._empty: Cover = (1 << len(fields) * bits) - 1
        places = {
            move_of(cell, digit): self._bit_places(cell, digit - 1)
            for cell in geometry.cells
            for digit in geometry.digits
        }
        self._move_bits = [0] * (max(places) + 1)
        self._survivors = self._move_bits.copy()
        # The move that owns an integer's highest bit, by its `bit_length()`.
        self._top_move = [0] * (len(fields) * bits + 1)
        cleared_with = [self._whole_field << field * bits for field in fields]
        for move, own in places.items():
            self._move_bits[move] = sum(1 << place for place in own)
            for place in own:
                self._top_move[place + 1] = move
                cleared_with[place // bits] |= self._move_bits[move]
        for move, own in places.items():
            cleared = reduce(or_, (cleared_with[place // bits] for place in own))
            self._survivors[move] = self._empty ^ cleared

    def _bit_places(self, cell: int, digit: int) -> tuple[int, ...]:
        geometry, side, bits = self._geometry, self._side, self._field_bits
        (row, column), box, count = divmod(cell, side), geometry.box_of(cell), side * side
        return (
            (3 * count + cell) * bits + digit,
            (2 * count + box * side + digit) * bits + geometry.boxes[box].cells.index(cell),
            (count + row * side + digit) * bits + column,
            (column * side + digit) * bits + row,
        )

    def cover_of(self, grid: Grid) -> Cover:
        """Pack a grid; `DEAD_END` if two of its digits clash."""
        cover, move_bits, survivors = self._empty, self._move_bits, self._survivors
        for cell, digit in enumerate(grid):
            if digit:
                move = move_of(cell, digit)
                if not cover & move_bits[move]:
                    return DEAD_END
                cover &= survivors[move]
        return cover

    def cover_after(self, moves: Iterable[Move]) -> Cover:
        """Pack moves that are known not to clash."""
        cover, survivors = self._empty, self._survivors
        for move in moves:
            cover &= survivors[move]
        return cover

    def play(self, cover: Cover, move: Move) -> Cover:
        return cover & self._survivors[move]

    def forbid(self, cover: Cover, move: Move) -> Cover:
        return cover & ~self._move_bits[move]

    def play_singles(self, cover: Cover, played: list[Move]) -> Cover:
        """Play forced moves, adding them to `played`, until none is left or a constraint fails."""
        top_move, survivors_of, shift = self._top_move, self._survivors, self._side
        while cover:
            guards = cover & self._guards
            ones = guards >> shift
            lowered = cover - ones
            if lowered & guards != guards:
                return DEAD_END
            single_guards = guards ^ (((cover & lowered) - ones) & guards)
            if not single_guards:
                break
            forced = cover & (single_guards - (single_guards >> shift))
            while forced:
                move = top_move[forced.bit_length()]
                played.append(move)
                survivors = survivors_of[move]
                cover &= survivors
                forced &= survivors
        return cover

    def fewest_moves(self, cover: Cover, turn: int = 0) -> list[Move]:
        """The moves of an open constraint that has the fewest. `turn` varies how ties break."""
        guards = cover & self._guards
        ones = guards >> self._side
        rest, tightest = cover, 0
        while not tightest:
            rest &= rest - ones
            tightest = guards ^ ((rest - ones) & guards)
        if turn:
            tightest = tightest & ((1 << turn % tightest.bit_length()) - 1) or tightest
        start = tightest.bit_length() - self._field_bits
        field, top_move = cover >> start & self._whole_field, self._top_move
        return [top_move[start + bit + 1] for bit in range(self._side) if field >> bit & 1]


@cache
def packing_for(geometry: Geometry) -> Packing:
    return Packing(geometry)
