"""Hint text for steps within one unit: locked candidates, pairs, triples and quads."""

from sudoku_table._sudoku.explaining.phrases import (
    cells_of,
    digits_of,
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import ExplanationBuilder
from sudoku_table._sudoku.techniques.step import Position
from sudoku_table._text import plural, tr


def locked(tell: ExplanationBuilder, position: Position) -> None:
    (source, target), digit = tell.step.units, tell.step.evidence[0].digit
    cells = cells_of(tell.step.evidence)
    tell.look_for(digit, [source], unit_name(source))
    tell.say_the_places(source, digit, cells)
    words = tr(
        "Cross out {notes}, as {cells} will be the {digit} of {unit}.",
        cells=tell.either(cells),
        notes=tell.removed(),
        digit=tell.name_of(digit),
        unit=unit_name(target),
    )
    tell.say(words, target)


def naked_subset(tell: ExplanationBuilder, position: Position) -> None:
    (unit,), digits = tell.step.units, digits_of(tell.step.evidence)
    cells, name = cells_of(tell.step.evidence), unit_name(unit)
    where = plural(
        "In {unit}, {n:words} cells share {n:words} numbers.", "", len(digits), unit=name
    )
    tell.look(where, unit.cells)
    options = tell.names(digits, "or")
    tell.say(tr("{cells} can hold only {digits}.", cells=tell.cells(cells), digits=options), unit)
    words = tr(
        "Cross out {notes}, as {cells} will use up {digits} in {unit}.",
        notes=tell.removed(),
        cells=tell.cells(cells),
        digits=tell.names(digits),
        unit=name,
    )
    tell.say(words, unit)


def hidden_subset(tell: ExplanationBuilder, position: Position) -> None:
    (unit,), digits = tell.step.units, digits_of(tell.step.evidence)
    cells, name = cells_of(tell.step.evidence), unit_name(unit)
    where = plural(
        "In {unit}, {n:words} numbers share {n:words} cells.", "", len(digits), unit=name
    )
    tell.look(where, unit.cells)
    words = tr(
        "{digits} fit only {cells} in {unit}.",
        digits=tell.names(digits),
        cells=tell.cells(cells),
        unit=name,
    )
    tell.say(words, unit)
    words = tr(
        "Cross out all but {digits} in {cells}, as those numbers need those cells.",
        digits=tell.names(digits),
        cells=tell.cells(cells),
    )
    tell.say(words, unit)
