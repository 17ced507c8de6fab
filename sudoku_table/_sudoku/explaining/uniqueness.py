"""Words for the steps that rest on there being one solution."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    cells_name,
    cells_of,
    digits_of,
    so_remove,
    unit_name,
)
from sudoku_table._sudoku.grid import cell_name
from sudoku_table._sudoku.techniques.step import Position, Step
from sudoku_table._text import listed, tr


def unique_rectangle(step: Step, position: Position) -> Reasoning:
    corners, others = sorted(cells_of(step.evidence)), cells_of(step.groups[1])
    pair, removed = digits_of(step.evidence), step.removes[0].digit
    if step.units:
        (needed,) = set(pair) - {removed}
        way_out = tr(
            "The {digit} of {unit} is in {cells}, so the other of those two cannot be "
            "{other_digit}.",
            digit=needed,
            unit=unit_name(step.units[0]),
            cells=cells_name(others, "or"),
            other_digit=removed,
        )
    elif len(others) == 1:
        way_out = tr("Only {cell} can be something else, so it must be.", cell=cell_name(others[0]))
    else:
        way_out = tr(
            "The only way out is {digit:a} in {cells}.",
            digit=removed,
            cells=cells_name(others, "or"),
        )
    why = [
        tr(
            "If {cells} held only {digits}, those could change places, and the puzzle would have "
            "two solutions.",
            cells=cells_name(corners),
            digits=listed(pair),
        ),
        way_out,
        so_remove(step),
    ]
    where = tr(
        "Look for a rectangle of four cells that all have the notes {digits}.", digits=listed(pair)
    )
    return Reasoning(where, tuple(corners), why)


def bug_plus_one(step: Step, position: Position) -> Reasoning:
    assert step.places
    cell, digit = step.places
    why = [
        tr("Every empty cell has two notes, except {cell}.", cell=cell_name(cell)),
        tr(
            "Without its {digit}, each note would appear twice in every row, column and box.",
            digit=digit,
        ),
        tr("Such a grid has two solutions or none, and this puzzle has one."),
        tr("So {digit} goes in {cell}.", digit=digit, cell=cell_name(cell)),
    ]
    return Reasoning(tr("Look for the only cell that has three notes."), (cell,), why)
