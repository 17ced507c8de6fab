"""Hint text for the steps that rely on the puzzle having one solution."""

from sudoku_table._sudoku.explaining.phrases import (
    cells_of,
    digits_of,
)
from sudoku_table._sudoku.explaining.telling import ExplanationBuilder
from sudoku_table._sudoku.techniques.step import Position
from sudoku_table._text import later, tr


def unique_rectangle(tell: ExplanationBuilder, position: Position) -> None:
    step = tell.step
    corners, others = sorted(cells_of(step.evidence)), cells_of(step.groups[1])
    pair = digits_of(step.evidence)
    tell.look(
        tr("Four cells in a rectangle have the notes {digits}.", digits=tell.names(pair)), corners
    )
    words = tr(
        "If {cells} were all {digits}, the two numbers could swap places.",
        cells=tell.cells(corners),
        digits=tell.names(pair, "or"),
    )
    tell.say(words)
    tell.say(tr("That would give two solutions, so one of the four must be something else."))
    if step.units:
        (needed,) = set(pair) - {step.removes[0].digit}
        tell.say_the_places(step.units[0], needed, others)
        words = tr(
            "Cross out {notes}, as one of them is {digit}, and the other cannot also be {digits}.",
            notes=tell.removed(),
            digit=tell.name_of(needed),
            digits=tell.names(pair, "or"),
        )
        tell.say(words)
    elif len(others) == 1:
        words = tr(
            "Cross out {notes}, as {cell} is the only one of the four that can be something else.",
            notes=tell.removed(),
            cell=tell.cell(others[0]),
        )
        tell.say(words)
    else:
        tell.conclude_from_either(
            others, later("So {cells} is {digit}, the only other note in the four.")
        )


def bug_plus_one(tell: ExplanationBuilder, position: Position) -> None:
    assert tell.step.places
    cell, digit = tell.step.places
    tell.look(tr("Only one cell has three notes."), [cell])
    tell.say(tr("Every empty cell has two notes, except {cell}.", cell=tell.cell(cell)))
    tell.denied = [tell.step.places]
    words = tr(
        "If {cell} were not {digit}, every note on the board would appear exactly twice "
        "in its row, its column and its box.",
        digit=tell.name_of(digit),
        cell=tell.cell(cell),
    )
    tell.say(words)
    tell.say(
        tr("Any solution would then have a twin, with every empty cell taking its other note.")
    )
    tell.denied = []
    words = tr(
        "Put {digit} in {cell}, as this puzzle has only one solution.",
        digit=tell.name_of(digit),
        cell=tell.cell(cell),
    )
    tell.say(words)
