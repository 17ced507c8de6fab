"""A digit with one place left, and a cell with one digit left."""

from sudoku_table._sudoku.grid import UNITS, UNITS_OF
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position, Step, Technique, bit


def hidden_single(position: Position) -> Step | None:
    masks = position.masks
    for unit in UNITS:
        seen = repeated = 0
        for cell in unit.cells:
            repeated |= seen & masks[cell]
            seen |= masks[cell]
        if alone := seen ^ repeated:
            only = position.candidates(unit.cells, bit(DIGITS_IN[alone][0]))
            return Step(Technique.HIDDEN_SINGLE, (unit,), only, places=only[0])
    return None


def naked_single(position: Position) -> Step | None:
    for cell, mask in enumerate(position.masks):
        if mask.bit_count() == 1:
            only = position.candidates((cell,), mask)
            return Step(Technique.NAKED_SINGLE, UNITS_OF[cell], only, places=only[0])
    return None
