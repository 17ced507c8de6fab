"""Words for wings, and for almost locked sets."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    cells_name,
    cells_of,
    digits_of,
    so_remove,
    unit_name,
)
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position, Step
from sudoku_table._text import listed, plural, tr


def pincer_wing(step: Step, position: Position) -> Reasoning:
    pivot, *pincers = cells = cells_of(step.evidence)
    shared = step.removes[0].digit
    options = listed(DIGITS_IN[position.masks[pivot]], "or")
    cases = [
        tr(
            "If it is {digit}, then {cell} must be {other_digit}.",
            digit=digit,
            cell=cell_name(pincer),
            other_digit=shared,
        )
        for pincer in pincers
        for digit in DIGITS_IN[position.masks[pincer]]
        if digit != shared
    ]
    why = [
        tr("The cell in {cell} must be {options}.", cell=cell_name(pivot), options=options),
        *cases,
        tr("Whichever it is, one of these cells is {digit}.", digit=shared),
        so_remove(step),
    ]
    where = tr("Look at {cell}, and try each of its notes in turn.", cell=cell_name(pivot))
    return Reasoning(where, tuple(sorted(cells)), why)


def w_wing(step: Step, position: Position) -> Reasoning:
    (one, removed), (_, bridging), *_, (other, _) = step.evidence
    (unit,) = step.units
    why = [
        tr(
            "The cells in {cells} can each be only {options}.",
            cells=cells_name((one, other)),
            options=listed(sorted((removed, bridging)), "or"),
        ),
        tr(
            "If both were {digit}, {unit} would have no place for {digit}.",
            digit=bridging,
            unit=unit_name(unit),
        ),
        tr("At least one of them is {digit}.", digit=removed),
        so_remove(step),
    ]
    where = tr(
        "Look at two cells with the same notes, and at {digit} in {unit}.",
        digit=bridging,
        unit=unit_name(unit),
    )
    return Reasoning(where, tuple(sorted({one, other, *unit.cells})), why)


def almost_locked_sets(step: Step, position: Position) -> Reasoning:
    shared, removed = step.links[0].start.digit, step.removes[0].digit
    sets = [
        plural(
            "The cell in {cells} can hold {digits}, and leaves out just one of them.",
            "The {n:words} cells in {cells} can hold {digits}, and leave out just one of them.",
            len(cells_of(group)),
            cells=cells_name(cells_of(group)),
            digits=listed(digits_of(group)),
        )
        for group in step.groups
    ]
    why = [
        *sets,
        tr(
            "The two sets cannot both have {digit}, since every {digit} of one sees every {digit}"
            " of the other.",
            digit=shared,
        ),
        tr(
            "The set that leaves out {digit} must have {other_digit}.",
            digit=shared,
            other_digit=removed,
        ),
        so_remove(step),
    ]
    first, second = (cell_name(group[0].cell) for group in step.groups)
    where = tr(
        "Look at the cells round {cell}, and round {other_cell}.", cell=first, other_cell=second
    )
    return Reasoning(where, tuple(sorted(cells_of(step.evidence))), why)
