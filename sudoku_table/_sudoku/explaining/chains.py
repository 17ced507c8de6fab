"""Words for chains, a link at a time."""

from itertools import pairwise

from sudoku_table._sudoku.explaining.phrases import (
    cells_of,
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import Telling
from sudoku_table._sudoku.grid import Unit
from sudoku_table._sudoku.techniques.step import ALL_DIGITS, Candidate, Position
from sudoku_table._text import plural, tr

Group = tuple[Candidate, ...]


def chain(tell: Telling, position: Position) -> None:
    step = tell.step
    first, last = step.groups[0], step.groups[-1]
    tell.look(
        tr("Follow the notes from {cell}.", cell=tell.geometry.cell_name(first[0].cell)),
        cells_of(first),
    )
    tell.denied += first
    tell.say(tr("Suppose that {claim}.", claim=_is_not(tell, first)), link=0)
    for number, (start, end) in enumerate(pairwise(step.groups), 1):
        if number % 2:
            _strong_link(tell, start, end, position, number)
        else:
            _weak_link(tell, start, end, number)
    tell.supposed, tell.denied = [], []
    if first[0].digit == last[0].digit == step.removes[0].digit:
        because = tr(
            "since if {claim}, {other_claim}",
            claim=_is_not(tell, first),
            other_claim=_is(tell, last),
        )
        tell.conclude_from_either(cells_of((*first, *last)), because)
        return
    one, other = _is(tell, first), _is(tell, last)
    tell.say(tr("So either {claim}, or else {other_claim}.", claim=one, other_claim=other))
    for end in (first, last):
        _say_how_it_rules_out(tell, end)
    tell.supposed, tell.denied = [], []
    tell.say(tr("Cross out {notes}, as it is ruled out either way.", notes=tell.removed()))


def forcing_chain(tell: Telling, position: Position) -> None:
    (supposed,), (*forced, dead_end) = tell.step.removes, tell.step.consequences
    where = tr(
        "Try {digit} in {cell}.",
        digit=tell.name_of(supposed.digit),
        cell=tell.geometry.cell_name(supposed.cell),
    )
    tell.look(where, [supposed.cell])
    tell.supposed.append(supposed)
    tell.say(tr("Suppose that {claim}.", claim=_is(tell, (supposed,))), link=0)
    for number, (note, unit) in enumerate(forced, 1):
        tell.supposed.append(note)
        tell.denied = [each for each in _rivals(position, note, unit) if each != note]
        claim = _is(tell, (note,))
        if unit:
            words = tr(
                "Then {claim}, as the other places for {digit} in {unit} are now blocked.",
                claim=claim,
                digit=tell.name_of(note.digit),
                unit=unit_name(unit),
            )
            tell.say(words, unit, link=number)
        else:
            tell.say(tr("Then {claim}, the only number left for it.", claim=claim), link=number)
    (cell, digit), unit = dead_end
    tell.denied = _rivals(position, *dead_end)
    if unit:
        stuck = tr("{unit} no place for {digit}", unit=unit_name(unit), digit=tell.name_of(digit))
    else:
        stuck = tr("{cell} no number at all", cell=tell.cell(cell))
    #: {stuck} is such as "row 3 no place for 5".
    words = tr("Cross out {notes}, as it would leave {stuck}.", notes=tell.removed(), stuck=stuck)
    tell.say(words, *[unit] if unit else [])


def _rivals(position: Position, note: Candidate, unit: Unit | None) -> list[Candidate]:
    """All the places for its number in `unit`, or without one, all the notes of its cell."""
    if unit:
        return [Candidate(cell, note.digit) for cell in position.places(unit, note.digit)]
    return list(position.candidates([note.cell], ALL_DIGITS))


def _say_how_it_rules_out(tell: Telling, group: Group) -> None:
    """One end of the chain, and what it does to the notes that go."""
    removes = tell.step.removes
    tell.supposed, tell.denied = list(group), list(removes)
    cells = cells_of((*group, *removes))
    words = tr("If {claim}, that rules out {notes}.", claim=_is(tell, group), notes=tell.removed())
    tell.say(words, *tell.shared_units(cells)[:1] if cells[1:] else ())


def _is(tell: Telling, group: Group) -> str:
    return tell.holds(cells_of(group), group[0].digit)


def _is_not(tell: Telling, group: Group) -> str:
    #: A claim, as in "Then A is not 5".
    return plural(
        "{cells} is not {digit}",
        "{cells} are not {digit}",
        len(group),
        cells=tell.cells(cells_of(group)),
        digit=tell.name_of(group[0].digit),
    )


def _weak_link(tell: Telling, start: Group, end: Group, number: int) -> None:
    cells, claim = cells_of((*start, *end)), _is_not(tell, end)
    tell.denied += end
    if len(cells) == 1:
        words = tr(
            "Then {claim}, as it is {digit}.", claim=claim, digit=tell.name_of(start[0].digit)
        )
        tell.say(words, link=number)
        return
    unit = tell.shared_units(cells)[0]
    words = tr(
        "Then {claim}, as {other_claim} in {unit}.",
        claim=claim,
        other_claim=_is(tell, start),
        unit=unit_name(unit),
    )
    tell.say(words, unit, link=number)


def _strong_link(tell: Telling, start: Group, end: Group, position: Position, number: int) -> None:
    cells, claim = set(cells_of((*start, *end))), _is(tell, end)
    tell.supposed += end
    if len(cells) == 1:
        tell.say(tr("Then {claim}, its only other note.", claim=claim), link=number)
        return
    unit = next(
        unit
        for unit in tell.shared_units(cells)
        if set(position.places(unit, end[0].digit)) <= cells
    )
    words = tr("Then {claim}, as {unit} has no other place.", claim=claim, unit=unit_name(unit))
    tell.say(words, unit, link=number)
