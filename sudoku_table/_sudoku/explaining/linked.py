"""Words for wings and chains, which are followed along the lines on the board."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import cells_of, crossed_out, digits_of, unit_name
from sudoku_table._sudoku.grid import UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Candidate, Position, Step
from sudoku_table._text import listed, sentences, tr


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
    return Reasoning(
        tr(
            "Look at the three outlined cells. Try each note of {cell} in turn.",
            cell=cell_name(pivot),
        ),
        tuple(sorted(cells)),
        sentences(
            tr("The cell at {cell} must be {options}.", cell=cell_name(pivot), options=options),
            *cases,
            tr(
                "So one of the marked {digit}s is right, and whichever it is, it shares a row, "
                "column or box with {crossed_out}.",
                digit=shared,
                crossed_out=crossed_out(step),
            ),
        ),
    )


def w_wing(step: Step, position: Position) -> Reasoning:
    (one, removed), (_, bridging), *_, (other, _) = step.evidence
    (unit,) = step.units
    options = listed(sorted((removed, bridging)), "or")
    return Reasoning(
        tr(
            "Look at two cells with the same notes, and at {bridging} in {unit}.",
            bridging=bridging,
            unit=unit_name(unit),
        ),
        tuple(sorted({one, other, *unit.cells})),
        tr(
            "The cells at {cell} and {other_cell} can each be only {options}. "
            "If both were {bridging}, there would be no place left for {bridging} in {unit} "
            "(follow the dashed lines). So at least one of them is {removed}, "
            "and either one rules out {crossed_out}.",
            cell=cell_name(one),
            other_cell=cell_name(other),
            options=options,
            bridging=bridging,
            unit=unit_name(unit),
            removed=removed,
            crossed_out=crossed_out(step),
        ),
    )


def chain(step: Step, position: Position) -> Reasoning:
    first, last = step.links[0].start, step.links[-1].end
    region = tuple(sorted(cells_of(step.evidence)))
    digits = digits_of(step.evidence)
    if len(digits) == 1:
        where = tr(
            "Follow the {digit}s through the outlined cells, starting at {cell}.",
            digit=digits[0],
            cell=cell_name(first.cell),
        )
    else:
        where = tr(
            "Follow the notes through the outlined cells, starting at {cell}.",
            cell=cell_name(first.cell),
        )
    if groups := [node for node in _nodes(step) if len(node) > 1]:
        return Reasoning(where, region, _grouped_why(step, groups))
    return Reasoning(
        where,
        region,
        tr(
            "Suppose {first_cell} is not {first_digit}, and follow the lines. A solid line means "
            "the next note must then be right; a dashed line means the next must be wrong. "
            "You end with {last_digit} in {last_cell}. So one end of the chain or the other is "
            "right, and either one rules out {crossed_out}.",
            first_cell=cell_name(first.cell),
            first_digit=first.digit,
            last_digit=last.digit,
            last_cell=cell_name(last.cell),
            crossed_out=crossed_out(step),
        ),
    )


def _nodes(step: Step) -> list[list[Candidate]]:
    """A chain's evidence, cut before each candidate that its links pass through."""
    ends = [link.end for link in reversed(step.links)]
    nodes: list[list[Candidate]] = [[]]
    for candidate in step.evidence:
        if ends and candidate == ends[-1]:
            ends.pop()
            nodes.append([])
        nodes[-1].append(candidate)
    return nodes


def _grouped_why(step: Step, groups: list[list[Candidate]]) -> str:
    (cell, digit), (neighbour, _), *_ = groups[0]
    box, line = (unit for unit in UNITS_OF[cell] if neighbour in unit.cells)
    if len(groups) > 1:
        treat = tr(
            "Treat the marked {digit}s in {line} of {box} as one note, and other groups too.",
            digit=digit,
            line=line,
            box=unit_name(box),
        )
    else:
        treat = tr(
            "Treat the marked {digit}s in {line} of {box} as one note.",
            digit=digit,
            line=line,
            box=unit_name(box),
        )
    return sentences(
        treat,
        tr(
            "If one end of the chain is wrong, a solid line makes the next note right, "
            "a dashed line the next wrong, and so on until the far end is right. "
            "So one end or the other is right, and either one rules out {crossed_out}.",
            crossed_out=crossed_out(step),
        ),
    )
