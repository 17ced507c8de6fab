"""Words for the steps seen in one unit: locked candidates, pairs, triples and quads."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    cells_name,
    cells_of,
    digits_of,
    so_remove,
    unit_name,
)
from sudoku_table._sudoku.explaining.witnesses import because, blockers
from sudoku_table._sudoku.techniques.step import Candidate, Position, Step
from sudoku_table._text import listed, plural, tr


def locked(step: Step, position: Position) -> Reasoning:
    (source, target), digit = step.units, step.evidence[0].digit
    elsewhere = (cell for cell in source.cells if cell not in target.cells)
    witnesses, unexplained = blockers(position, digit, elsewhere)
    only = tr(
        "In {unit}, {digit} can go only in {cells}",
        unit=unit_name(source),
        digit=digit,
        cells=cells_name(cells_of(step.evidence), "or"),
    )
    why = [
        because(only, [Candidate(cell, digit) for cell in witnesses], bool(unexplained)),
        tr(
            "One of those will be the {digit} of {unit}, which cannot have another.",
            unit=unit_name(target),
            digit=digit,
        ),
        so_remove(step),
    ]
    where = tr("Look at where {digit} can go in {unit}.", digit=digit, unit=unit_name(source))
    return Reasoning(where, source.cells, why, witnesses)


def naked_subset(step: Step, position: Position) -> Reasoning:
    (unit,), digits = step.units, digits_of(step.evidence)
    where = plural(
        "Look in {unit} for {n:words} cells with only {n:words} numbers between them.",
        "",
        len(digits),
        unit=unit_name(unit),
    )
    why = [
        tr(
            "The cells in {cells} can hold nothing but {digits}.",
            cells=cells_name(cells_of(step.evidence)),
            digits=listed(digits, "or"),
        ),
        plural(
            "Whichever way round they go, they use up those {n:words} numbers for {unit}.",
            "",
            len(digits),
            unit=unit_name(unit),
        ),
        so_remove(step),
    ]
    return Reasoning(where, unit.cells, why)


def hidden_subset(step: Step, position: Position) -> Reasoning:
    (unit,), digits = step.units, digits_of(step.evidence)
    cells = cells_of(step.evidence)
    found = [blockers(position, digit, set(unit.cells).difference(cells)) for digit in digits]
    where = plural(
        "Look in {unit} for {n:words} numbers that fit in only {n:words} cells.",
        "",
        len(digits),
        unit=unit_name(unit),
    )
    why = [
        tr(
            "In {unit}, {digits} fit only in {cells}.",
            unit=unit_name(unit),
            digits=listed(digits),
            cells=cells_name(cells),
        ),
        plural(
            "They will fill those {n:words} cells, and leave no room for anything else.",
            "",
            len(digits),
        ),
        so_remove(step),
    ]
    return Reasoning(
        where, unit.cells, why, tuple(sorted(cell for each in found for cell in each.witnesses))
    )
