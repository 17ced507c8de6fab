"""Hint text for fish and the other single-digit patterns."""

from collections.abc import Sequence

from sudoku_table._sudoku.explaining.phrases import (
    cells_in,
    cells_of,
    lines_name,
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import EITHER_WAY, ExplanationBuilder
from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import Candidate, Position
from sudoku_table._text import listed, plural, tr


def fish(tell: ExplanationBuilder, position: Position) -> None:
    step = tell.step
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover = step.units[:size], step.units[size:]
    _say_places_in_lines(tell, base)
    words = tr(
        "So {lines} each put {digit:a} in one of {other_lines}, and no two in the same one.",
        lines=lines_name(base),
        digit=tell.name_of(digit),
        other_lines=lines_name(cover),
    )
    tell.say(words, *cover)
    lines, cells = _affected_lines(tell, cover)
    words = plural(
        "Cross out {notes}, as {lines} will get its {digit} from {cells}.",
        "Cross out {notes}, as {lines} will get their {digit}s from {cells}.",
        len(lines),
        notes=tell.removed(),
        lines=lines_name(lines),
        digit=tell.name_of(digit),
        cells=tell.either(cells),
    )
    tell.say(words, *lines)


def finned_fish(tell: ExplanationBuilder, position: Position) -> None:
    step = tell.step
    size, digit = len(step.units) // 2, step.evidence[0].digit
    base, cover, box = step.units[:size], step.units[size:-1], step.units[-1]
    fin = [cell for cell in cells_of(step.evidence) if cell not in cells_in(cover)]
    _say_places_in_lines(tell, base)
    words = tr(
        "All of those lie in {lines}, except {cells}.",
        lines=lines_name(cover),
        cells=tell.cells(fin),
    )
    tell.say(words, *cover)
    tell.denied = [Candidate(cell, digit) for cell in fin]
    words = tr(
        "If {cells} is not {digit}, {lines} must put one {digit} in each of {other_lines}.",
        digit=tell.name_of(digit),
        cells=tell.either(fin),
        lines=lines_name(base),
        other_lines=lines_name(cover),
    )
    tell.say(words, *cover)
    tell.denied = []
    lines, cells = _affected_lines(tell, cover)
    words = tr(
        "Cross out {notes}: either {cells} is {digit} in {unit}, "
        "or {other_cells} is {digit} in {lines}.",
        notes=tell.removed(),
        cells=tell.either(fin),
        digit=tell.name_of(digit),
        unit=unit_name(box),
        other_cells=tell.either(cells),
        lines=lines_name(lines),
    )
    tell.say(words, box, *lines)


def _affected_lines(
    tell: ExplanationBuilder, cover: Sequence[Unit]
) -> tuple[list[Unit], list[int]]:
    """The lines that lose a note, and the pattern's cells in them."""
    lines = [line for line in cover if set(line.cells) & set(cells_of(tell.step.removes))]
    return lines, [cell for cell in cells_of(tell.step.evidence) if cell in cells_in(lines)]


def joined_pairs(tell: ExplanationBuilder, position: Position) -> None:
    (one, other, joint), digit = tell.step.units, tell.step.evidence[0].digit
    first, near, other_near, last = (cell for cell, _ in tell.step.evidence)
    _look_at_both(tell, one, other)
    tell.say_the_places(one, digit, (first, near))
    tell.say_the_places(other, digit, (other_near, last))
    words = tr(
        "{cells} cannot both be {digit}, as they share {unit}.",
        cells=tell.cells((near, other_near)),
        digit=tell.name_of(digit),
        unit=unit_name(joint),
    )
    tell.say(words, joint)
    tell.supposed = [Candidate(near, digit), Candidate(last, digit)]
    tell.denied = [Candidate(first, digit), Candidate(other_near, digit)]
    words = tr(
        "If {first} is not {digit}, then {near} is, so {other_near} is not, and so {last} is.",
        digit=tell.name_of(digit),
        first=tell.cell(first),
        near=tell.cell(near),
        other_near=tell.cell(other_near),
        last=tell.cell(last),
    )
    tell.say(words, one, other)
    tell.supposed, tell.denied = [], []
    tell.conclude_from_either((first, last), EITHER_WAY)


def empty_rectangle(tell: ExplanationBuilder, position: Position) -> None:
    box, row, column, line = tell.step.units
    (near, digit), (far, _) = tell.step.links[0][:2]
    targets = cells_of(tell.step.removes)
    _look_at_both(tell, box, line)
    tell.say_the_places(line, digit, (near, far))
    words = tr(
        "If {cells} is {digit}, then {cell} is not, and so {other_cell} is.",
        cells=tell.either(targets),
        digit=tell.name_of(digit),
        cell=tell.cell(far),
        other_cell=tell.cell(near),
    )
    tell.say(words)
    words = tr(
        "The {digit} of {unit} must go in {row} or {column}.",
        digit=tell.name_of(digit),
        unit=unit_name(box),
        row=row,
        column=column,
    )
    tell.say(words, box)
    own, other = (row, column) if targets[0] in row.cells else (column, row)
    words = tr(
        "Cross out {notes}, as it would take {line} while {cell} took {other_line}, "
        "leaving {unit} no {digit}.",
        notes=tell.removed(),
        line=own,
        cell=tell.cell(near),
        other_line=other,
        unit=unit_name(box),
        digit=tell.name_of(digit),
    )
    tell.say(words, row, column)


def _say_places_in_lines(tell: ExplanationBuilder, lines: Sequence[Unit]) -> None:
    digit, cells = tell.step.evidence[0].digit, cells_of(tell.step.evidence)
    tell.look_for(digit, lines, lines_name(lines))
    for line in lines:
        tell.say_the_places(line, digit, (cell for cell in line.cells if cell in cells))


def _look_at_both(tell: ExplanationBuilder, one: Unit, other: Unit) -> None:
    tell.look_for(tell.step.evidence[0].digit, (one, other), listed(map(unit_name, (one, other))))
