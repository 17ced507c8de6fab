"""Hint text for chains, one link at a time."""

from itertools import pairwise

from sudoku_table._sudoku.explaining.phrases import (
    cells_of,
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import ExplanationBuilder
from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Candidate, Position
from sudoku_table._text import later, plural, tr

Group = tuple[Candidate, ...]


def chain(tell: ExplanationBuilder, position: Position) -> None:
    step = tell.step
    first, last = step.groups[0], step.groups[-1]
    tell.look(
        tr("Follow the notes from {cell}.", cell=tell.geometry.cell_name(first[0].cell)),
        cells_of(first),
    )
    tell.denied += first
    words = plural(
        "Suppose that {cells} is not {digit}.",
        "Suppose that {cells} are not {digit}.",
        len(first),
        cells=tell.cells(cells_of(first)),
        digit=_digit(tell, first),
    )
    tell.say(words, link=0)
    for number, (start, end) in enumerate(pairwise(step.groups), 1):
        if number % 2:
            _strong_link(tell, start, end, position, number)
        else:
            _weak_link(tell, start, end, number)
    tell.supposed, tell.denied = [], []
    if first[0].digit == last[0].digit == step.removes[0].digit:
        tell.conclude_from_either(
            cells_of((*first, *last)),
            later("So {cells} is {digit}: if it is not in {first}, it is in {last}."),
            first=_either(tell, first),
            last=_either(tell, last),
        )
        return
    words = tr(
        "So either {cells} is {digit}, or else {other_cells} is {other_digit}.",
        cells=_either(tell, first),
        digit=_digit(tell, first),
        other_cells=_either(tell, last),
        other_digit=_digit(tell, last),
    )
    tell.say(words)
    for end in (first, last):
        _say_how_it_rules_out(tell, end)
    tell.supposed, tell.denied = [], []
    tell.say(tr("Cross out {notes}, as it is ruled out either way.", notes=tell.removed()))


def forcing_chain(tell: ExplanationBuilder, position: Position) -> None:
    (supposed,), (*forced, dead_end) = tell.step.removes, tell.step.consequences
    where = tr(
        "Try {digit} in {cell}.",
        digit=tell.name_of(supposed.digit),
        cell=tell.geometry.cell_name(supposed.cell),
    )
    tell.look(where, [supposed.cell])
    tell.supposed.append(supposed)
    name, value = tell.cell(supposed.cell), tell.name_of(supposed.digit)
    tell.say(tr("Suppose that {cell} is {digit}.", cell=name, digit=value), link=0)
    for number, (note, unit) in enumerate(forced, 1):
        tell.supposed.append(note)
        tell.denied = [each for each in _rivals(position, note, unit) if each != note]
        name, value = tell.cell(note.cell), tell.name_of(note.digit)
        if unit:
            words = tr(
                "Then {cell} is {digit}, as the other places for {digit} in {unit} are now "
                "blocked.",
                cell=name,
                digit=value,
                unit=unit_name(unit),
            )
            tell.say(words, unit, link=number)
        else:
            words = tr(
                "Then {cell} is {digit}, the only number left for it.", cell=name, digit=value
            )
            tell.say(words, link=number)
    (cell, digit), unit = dead_end
    tell.denied = _rivals(position, *dead_end)
    if unit:
        words = tr(
            "Cross out {notes}, as it would leave {unit} no place for {digit}.",
            notes=tell.removed(),
            unit=unit_name(unit),
            digit=tell.name_of(digit),
        )
        tell.say(words, unit)
    else:
        words = tr(
            "Cross out {notes}, as it would leave {cell} no number at all.",
            cell=tell.cell(cell),
            notes=tell.removed(),
        )
        tell.say(words)


def _rivals(position: Position, note: Candidate, unit: Unit | None) -> list[Candidate]:
    """The candidates for the note's digit in `unit` or, with no unit, all those in its cell."""
    if unit:
        return [Candidate(cell, note.digit) for cell in position.places(unit, note.digit)]
    return list(position.candidates([note.cell], ALL_DIGITS))


def _say_how_it_rules_out(tell: ExplanationBuilder, group: Group) -> None:
    """Add a page that says how one end of the chain rules out the removed notes."""
    removes = tell.step.removes
    tell.supposed, tell.denied = list(group), list(removes)
    cells = cells_of((*group, *removes))
    words = tr(
        "If {cells} is {digit}, that rules out {notes}.",
        cells=_either(tell, group),
        digit=_digit(tell, group),
        notes=tell.removed(),
    )
    tell.say(words, *tell.shared_units(cells)[:1] if cells[1:] else ())


def _either(tell: ExplanationBuilder, group: Group) -> str:
    return tell.either(cells_of(group))


def _digit(tell: ExplanationBuilder, group: Group) -> object:
    return tell.name_of(group[0].digit)


def _weak_link(tell: ExplanationBuilder, start: Group, end: Group, number: int) -> None:
    cells, name, digit = cells_of((*start, *end)), tell.cells(cells_of(end)), _digit(tell, end)
    tell.denied += end
    if len(cells) == 1:
        words = tr(
            "Then {cell} is not {digit}, as it is {other_digit}.",
            cell=name,
            digit=digit,
            other_digit=_digit(tell, start),
        )
        tell.say(words, link=number)
        return
    unit = tell.shared_units(cells)[0]
    words = plural(
        "Then {cells} is not {digit}, as {other_cells} is {digit} in {unit}.",
        "Then {cells} are not {digit}, as {other_cells} is {digit} in {unit}.",
        len(end),
        cells=name,
        digit=digit,
        other_cells=_either(tell, start),
        unit=unit_name(unit),
    )
    tell.say(words, unit, link=number)


def _strong_link(
    tell: ExplanationBuilder, start: Group, end: Group, position: Position, number: int
) -> None:
    cells, name, digit = set(cells_of((*start, *end))), _either(tell, end), _digit(tell, end)
    tell.supposed += end
    if len(cells) == 1:
        words = tr("Then {cell} is {digit}, its only other note.", cell=name, digit=digit)
        tell.say(words, link=number)
        return
    unit = next(
        unit
        for unit in tell.shared_units(cells)
        if set(position.places(unit, end[0].digit)) <= cells
    )
    words = tr(
        "Then {cells} is {digit}, as {unit} has no other place.",
        cells=name,
        digit=digit,
        unit=unit_name(unit),
    )
    tell.say(words, unit, link=number)
