"""Hint text for wings and almost locked sets."""

from sudoku_table._sudoku.explaining.phrases import (
    cells_of,
    digits_of,
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import EITHER_WAY, ExplanationBuilder
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Position
from sudoku_table._text import later, plural, tr


def pincer_wing(tell: ExplanationBuilder, position: Position) -> None:
    pivot, *pincers = cells = cells_of(tell.step.evidence)
    shared, options = tell.step.removes[0].digit, DIGITS_IN[position.masks[pivot]]
    tell.look(tr("Try each note of {cell} in turn.", cell=tell.geometry.cell_name(pivot)), [pivot])
    digits = tell.names(options, "or")
    tell.say(tr("{cells} can hold only {digits}.", cells=tell.cell(pivot), digits=digits))
    for pincer in pincers:
        (digit,) = set(DIGITS_IN[position.masks[pincer]]) - {shared}
        words = tr(
            "If {cell} is {digit}, then {other_cell} has only {other_digit} left.",
            cell=tell.cell(pivot),
            digit=tell.name_of(digit),
            other_cell=tell.cell(pincer),
            other_digit=tell.name_of(shared),
        )
        tell.say(words)
    tell.conclude_from_either(
        cells if shared in options else pincers,
        later("So {cells} is {digit}, whichever number {cell} takes."),
        cell=tell.cell(pivot),
    )


def w_wing(tell: ExplanationBuilder, position: Position) -> None:
    (one, removed), (_, bridging), *_, (other, _) = tell.step.evidence
    (unit,) = tell.step.units
    places, digits = position.places(unit, bridging), tell.names(sorted((removed, bridging)), "or")
    tell.look(tr("Two cells have the same two notes."), (one, other))
    tell.say(tr("{cells} can hold only {digits}.", cells=tell.cells((one, other)), digits=digits))
    tell.say_the_places(unit, bridging, places)
    words = tr(
        "{cells} cannot both be {digit}, as that would block {other_cells} "
        "and leave {unit} no {digit}.",
        cells=tell.cells((one, other)),
        digit=tell.name_of(bridging),
        other_cells=tell.cells(places),
        unit=unit_name(unit),
    )
    tell.say(words, unit)
    tell.conclude_from_either((one, other), later("So {cells} is {digit}, its only other note."))


def almost_locked_sets(tell: ExplanationBuilder, position: Position) -> None:
    step = tell.step
    shared, removed = step.links[0].start.digit, step.removes[0].digit
    tell.look(tr("Two groups of cells each have one note to spare."), cells_of(step.evidence))
    for group in step.groups:
        cells, digits = tell.cells(cells_of(group)), tell.names(digits_of(group))
        words = plural(
            "{cells} will take {n:words} of {digits}.",
            "{cells} will take {n:words} different numbers out of {digits}.",
            len(members := cells_of(group)),
            cells=cells,
            digits=digits,
        )
        tell.say(words, *tell.shared_units(members)[:1] if members[1:] else ())
    holders = [[cell for cell, digit in group if digit == shared] for group in step.groups]
    words = tr(
        "There cannot be {digit:a} both in {cells} and in {other_cells}, "
        "as they share a row, column or box.",
        digit=tell.name_of(shared),
        cells=tell.either(holders[0]),
        other_cells=tell.either(holders[1]),
    )
    tell.say(words)
    for group, own in zip(step.groups, holders, strict=True):
        tell.denied = [note for note in group if note.digit == shared]
        words = tr(
            "If there is no {digit} in {holders}, then {cells} must use {digits}.",
            holders=tell.either(own),
            digit=tell.name_of(shared),
            cells=tell.cells(cells_of(group)),
            digits=tell.names(each for each in digits_of(group) if each != shared),
        )
        tell.say(words)
    tell.denied = []
    takers = (cell for group in step.groups for cell, digit in group if digit == removed)
    tell.conclude_from_either(takers, EITHER_WAY)
