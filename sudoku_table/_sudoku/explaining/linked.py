"""Words for wings and chains, which are followed along the lines on the board."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    cells_of,
    crossed_out,
    digits_of,
    listed,
    unit_name,
)
from sudoku_table._sudoku.grid import UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Candidate, Position, Step


def pincer_wing(step: Step, position: Position) -> Reasoning:
    pivot, *pincers = cells = cells_of(step.evidence)
    shared = step.removes[0].digit
    options = listed(DIGITS_IN[position.masks[pivot]], "or")
    cases = [
        f"If it is {digit}, then {cell_name(pincer)} must be {shared}."
        for pincer in pincers
        for digit in DIGITS_IN[position.masks[pincer]]
        if digit != shared
    ]
    return Reasoning(
        f"Look at the three outlined cells. Try each note of {cell_name(pivot)} in turn.",
        tuple(sorted(cells)),
        f"The cell at {cell_name(pivot)} must be {options}. "
        f"{' '.join(cases)} So one of the marked {shared}s is right, and whichever it is, "
        f"it shares a row, column or box with {crossed_out(step)}.",
    )


def w_wing(step: Step, position: Position) -> Reasoning:
    (one, removed), (_, bridging), *_, (other, _) = step.evidence
    (unit,) = step.units
    return Reasoning(
        f"Look at two cells with the same notes, and at {bridging} in {unit_name(unit)}.",
        tuple(sorted({one, other, *unit.cells})),
        f"The cells at {cell_name(one)} and {cell_name(other)} can each be only "
        f"{listed(sorted((removed, bridging)), 'or')}. If both were {bridging}, there would be no "
        f"place left for {bridging} in {unit_name(unit)} (follow the dashed lines). So at least "
        f"one of them is {removed}, and either one rules out {crossed_out(step)}.",
    )


def chain(step: Step, position: Position) -> Reasoning:
    first, last = step.links[0].start, step.links[-1].end
    region = tuple(sorted(cells_of(step.evidence)))
    digits = digits_of(step.evidence)
    notes = f"{digits[0]}s" if len(digits) == 1 else "notes"
    where = f"Follow the {notes} through the outlined cells, starting at {cell_name(first.cell)}."
    if groups := [node for node in _nodes(step) if len(node) > 1]:
        return Reasoning(where, region, _grouped_why(step, groups))
    return Reasoning(
        where,
        region,
        f"Suppose {cell_name(first.cell)} is not {first.digit}, and follow the lines. A solid line "
        "means the next note must then be right; a dashed line means the next must be wrong. You "
        f"end with {last.digit} in {cell_name(last.cell)}. So one end of the chain or the other is "
        f"right, and either one rules out {crossed_out(step)}.",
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
    likewise = ", and other groups too" if len(groups) > 1 else ""
    return (
        f"Treat the marked {digit}s in {line} of {unit_name(box)} as one note{likewise}. "
        "If one end of the chain is wrong, a solid line makes the next note right, a dashed line "
        "the next wrong, and so on until the far end is right. So one end or the other is right, "
        f"and either one rules out {crossed_out(step)}."
    )
