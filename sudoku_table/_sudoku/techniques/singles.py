"""Singles: a digit with one place left, or a cell with one digit left."""

from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import (
    ALL_DIGITS,
    DIGITS_IN,
    Position,
    Step,
    Technique,
    bit,
)


def digits_with_one_place(masks: list[int], unit: Unit) -> int:
    seen = repeated = 0
    for cell in unit.cells:
        repeated |= seen & masks[cell]
        seen |= masks[cell]
    return seen ^ repeated


def hidden_single(position: Position) -> Step | None:
    masks = position.masks
    for unit in position.geometry.units:
        if alone := digits_with_one_place(masks, unit):
            only = position.candidates(unit.cells, bit(DIGITS_IN[alone][0]))
            return Step(Technique.HIDDEN_SINGLE, (unit,), only, places=only[0])
    return None


def cells_with_hidden_singles(position: Position) -> set[int]:
    masks, found = position.masks, set[int]()
    for unit in position.geometry.units:
        if alone := digits_with_one_place(masks, unit):
            found.update(cell for cell in unit.cells if masks[cell] & alone)
    return found


def naked_single(position: Position) -> Step | None:
    for cell, mask in enumerate(position.masks):
        if mask.bit_count() == 1:
            only = position.candidates((cell,), mask)
            return Step(
                Technique.NAKED_SINGLE, position.geometry.units_of[cell], only, places=only[0]
            )
    return None


def last_number(position: Position) -> Step | None:
    """Find a unit with one empty cell: the simplest kind of hidden single."""
    for unit in position.geometry.units:
        empty = [cell for cell in unit.cells if not position.digits[cell]]
        if len(empty) == 1 and (only := position.candidates(empty, ALL_DIGITS)):
            return Step(Technique.LAST_NUMBER, (unit,), only, places=only[0])
    return None
