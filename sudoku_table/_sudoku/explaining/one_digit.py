"""Words for fish and the other patterns in one number."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    cells_in,
    cells_name,
    lines_name,
    so_remove,
    unit_name,
)
from sudoku_table._sudoku.grid import Unit, cell_name
from sudoku_table._sudoku.techniques.step import Position, Step
from sudoku_table._text import tr


def fish(step: Step, position: Position) -> Reasoning:
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover = step.units[:size], step.units[size:]
    why = [
        tr(
            "Each of {lines} needs {digit:a}, and has places for it only in {crossing}.",
            lines=lines_name(base),
            digit=digit,
            crossing=lines_name(cover),
        ),
        tr(
            "However they fall, those are the {digit}s of {crossing}.",
            digit=digit,
            crossing=lines_name(cover),
        ),
        so_remove(step),
    ]
    return Reasoning(_look_at(digit, lines_name(base)), cells_in(base), why)


def finned_fish(step: Step, position: Position) -> Reasoning:
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover, box = step.units[:size], step.units[size:-1], step.units[-1]
    fin = {cell for cell, _ in step.evidence}.difference(cells_in(cover))
    why = [
        tr(
            "In {lines}, {digit} fits only in {crossing}, apart from a “fin” in {cells}.",
            lines=lines_name(base),
            digit=digit,
            crossing=lines_name(cover),
            cells=cells_name(fin),
        ),
        tr("If the fin holds {digit}, {box} can have no other.", digit=digit, box=unit_name(box)),
        tr(
            "If not, {lines} hold the {digit}s of {crossing}.",
            lines=lines_name(base),
            digit=digit,
            crossing=lines_name(cover),
        ),
        so_remove(step),
    ]
    return Reasoning(_look_at(digit, lines_name(base)), cells_in(base), why)


def joined_pairs(step: Step, position: Position) -> Reasoning:
    (one, other, joint), digit = step.units, step.evidence[0].digit
    first, near, other_near, last = (cell for cell, _ in step.evidence)
    why = [
        _two_places(one, digit, first, near),
        _two_places(other, digit, other_near, last),
        tr(
            "The cells in {cells} share {unit}, so they cannot both be {digit}.",
            cells=cells_name((near, other_near)),
            unit=unit_name(joint),
            digit=digit,
        ),
        tr("That puts {digit:a} in {cells}.", digit=digit, cells=cells_name((first, last), "or")),
        so_remove(step),
    ]
    return Reasoning(_look_at_both(digit, one, other), cells_in((one, other)), why)


def empty_rectangle(step: Step, position: Position) -> Reasoning:
    box, row, column, line = step.units
    (near, digit), (far, _) = step.links[0][:2]
    why = [
        tr(
            "In {box}, {digit} must go in {row} or {column}.",
            box=unit_name(box),
            digit=digit,
            row=row,
            column=column,
        ),
        _two_places(line, digit, near, far),
        tr(
            "With {digit} in {cells}, there would be another in {cell}, and the two would leave "
            "the box no place.",
            digit=digit,
            cells=cells_name((cell for cell, _ in step.removes), "or"),
            cell=cell_name(near),
        ),
        so_remove(step),
    ]
    return Reasoning(_look_at_both(digit, box, line), cells_in((box, line)), why)


def _look_at(digit: int, lines: str) -> str:
    return tr("Look at where {digit} can go in {lines}.", digit=digit, lines=lines)


def _look_at_both(digit: int, one: Unit, other: Unit) -> str:
    return tr(
        "Look at where {digit} can go in {unit} and in {other_unit}.",
        digit=digit,
        unit=unit_name(one),
        other_unit=unit_name(other),
    )


def _two_places(unit: Unit, digit: int, *cells: int) -> str:
    return tr(
        "The {digit} of {unit} is in {cells}.",
        digit=digit,
        unit=unit_name(unit),
        cells=cells_name(cells, "or"),
    )
