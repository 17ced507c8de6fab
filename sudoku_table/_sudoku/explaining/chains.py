"""Words for chains, a link at a time."""

from itertools import pairwise

from sudoku_table._sudoku.explaining.explanation import HintPage, Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    cells_name,
    cells_of,
    notes_name,
    so_remove,
    unit_name,
)
from sudoku_table._sudoku.grid import UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import Candidate, Consequence, Position, Step
from sudoku_table._text import plural, sentences, tr

Group = tuple[Candidate, ...]


def chain(step: Step, position: Position) -> Reasoning:
    first, last = step.groups[0], step.groups[-1]
    suppose = tr("Suppose that {claim}.", claim=_is_not(first))
    walk = [
        HintPage(
            sentences(suppose * (number == 1), _link(start, end, number % 2 == 1, position)),
            number,
            cells_of((*start, *end)),
        )
        for number, (start, end) in enumerate(pairwise(step.groups), 1)
    ]
    either = tr("Either {claim}, or else {other_claim}.", claim=_is(first), other_claim=_is(last))
    where = tr("Follow the notes from {cell}.", cell=cell_name(first[0].cell))
    return Reasoning(
        where, tuple(sorted(cells_of(step.evidence))), [either, so_remove(step)], (), tuple(walk)
    )


def forcing_chain(step: Step, position: Position) -> Reasoning:
    (supposed,), (*forced, dead_end) = step.removes, step.consequences
    suppose = tr("Suppose that {claim}.", claim=_is((supposed,)))
    walk = [
        HintPage(
            sentences(suppose * (number == 1), _forced(each)),
            number,
            (link.start.cell, link.end.cell),
        )
        for number, (each, link) in enumerate(zip(forced, step.links, strict=True), 1)
    ]
    (cell, digit), unit = dead_end
    if unit:
        stuck = tr(
            "With {notes}, {unit} is left with no place for {digit}.",
            notes=notes_name([supposed]),
            unit=unit_name(unit),
            digit=digit,
        )
    else:
        stuck = tr(
            "With {notes}, no number is left for {cell}.",
            notes=notes_name([supposed]),
            cell=cell_name(cell),
        )
    where = tr(
        "Try {digit} in {cell}, and see what follows.",
        digit=supposed.digit,
        cell=cell_name(supposed.cell),
    )
    region = tuple(sorted({supposed.cell, cell, *cells_of(step.evidence)}))
    return Reasoning(where, region, [stuck, so_remove(step)], (), tuple(walk))


def _is(group: Group) -> str:
    #: A claim, as in "Then row 1, column 2 is 5".
    return tr("{cells} is {digit}", cells=cells_name(cells_of(group), "or"), digit=group[0].digit)


def _is_not(group: Group) -> str:
    #: A claim, as in "Then row 1, column 2 is not 5".
    return plural(
        "{cells} is not {digit}",
        "{cells} are not {digit}",
        len(group),
        cells=cells_name(cells_of(group)),
        digit=group[0].digit,
    )


def _link(start: Group, end: Group, strong: bool, position: Position) -> str:
    cells, digit = set(cells_of((*start, *end))), end[0].digit
    if len(cells) == 1:
        if strong:
            return tr("Then {claim}, its only other note.", claim=_is(end))
        return tr("Then {claim}.", claim=_is_not(end))
    units = [unit for unit in UNITS_OF[end[0].cell] if cells <= set(unit.cells)]
    if not strong:
        return tr(
            "Then {claim}, as {unit} has its {digit}.",
            claim=_is_not(end),
            unit=unit_name(units[-1]),
            digit=digit,
        )
    unit = next(unit for unit in units[::-1] if set(position.places(unit, digit)) <= cells)
    return tr(
        "Then {claim}, as {unit} has no other place for it.", claim=_is(end), unit=unit_name(unit)
    )


def _forced(consequence: Consequence) -> str:
    claim, unit = _is((consequence.forced,)), consequence.unit
    if unit:
        return tr(
            "Then {claim}, as {unit} has no other place for it.", claim=claim, unit=unit_name(unit)
        )
    return tr("Then {claim}, the only number left for it.", claim=claim)
