"""Words for the steps seen in one unit: locked candidates, pairs, triples and quads."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import (
    COUNTS,
    cells_of,
    crossed_out,
    digits_of,
    listed,
    unit_name,
)
from sudoku_table._sudoku.explaining.witnesses import blockers
from sudoku_table._sudoku.techniques.step import Position, Step


def locked(step: Step, position: Position) -> Reasoning:
    (source, target), digit = step.units, step.evidence[0].digit
    elsewhere = (cell for cell in source.cells if cell not in target.cells)
    witnesses, unexplained = blockers(position, digit, elsewhere)
    cause = _cause(f"{digit}{'s' if len(witnesses) > 1 else ''}", witnesses, bool(unexplained))
    return Reasoning(
        f"Look at where {digit} can go in {unit_name(source)}.",
        source.cells,
        f"In {unit_name(source)}, {digit} can go only where it is marked{cause}. "
        f"Those cells are all in {unit_name(target)}, so one of them will be that "
        f"{target.kind}’s {digit}. It cannot have another, so remove {crossed_out(step)}.",
        witnesses,
    )


def naked_subset(step: Step, position: Position) -> Reasoning:
    (unit,), digits = step.units, digits_of(step.evidence)
    count = COUNTS[len(digits)]
    return Reasoning(
        f"Look in {unit_name(unit)} for {count} cells with only {count} numbers between them.",
        unit.cells,
        f"In {unit_name(unit)}, the {count} cells with marked notes can hold nothing but "
        f"{listed(digits, 'or')}. Whichever way round they go, those cells use up these {count} "
        f"numbers. No other cell in the {unit.kind} can have them, so remove {crossed_out(step)}.",
    )


def hidden_subset(step: Step, position: Position) -> Reasoning:
    (unit,), digits = step.units, digits_of(step.evidence)
    count = COUNTS[len(digits)]
    elsewhere = set(unit.cells).difference(cells_of(step.evidence))
    found = [blockers(position, digit, elsewhere) for digit in digits]
    witnesses = tuple(sorted(cell for each in found for cell in each.witnesses))
    ringed = "numbers" if len(witnesses) > 1 else "number"
    cause = _cause(ringed, witnesses, any(each.unexplained for each in found))
    return Reasoning(
        f"Look in {unit_name(unit)} for {count} numbers that fit in only {count} cells.",
        unit.cells,
        f"In {unit_name(unit)}, {listed(digits)} fit only in the {count} cells where they are "
        f"marked{cause}. These {count} numbers will fill those {count} cells and leave no room "
        f"for anything else, so remove {crossed_out(step)}.",
        witnesses,
    )


def _cause(ringed: str, witnesses: tuple[int, ...], earlier: bool) -> str:
    causes = [f"the ringed {ringed}"] if witnesses else []
    if earlier:
        causes.append("notes removed earlier")
    return f", because of {listed(causes)}" if causes else ""
