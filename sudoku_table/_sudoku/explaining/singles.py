"""Words for the steps that place a number."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import unit_name
from sudoku_table._sudoku.explaining.witnesses import because, blockers
from sudoku_table._sudoku.grid import DIGITS, UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import Candidate, Position, Step
from sudoku_table._text import listed, tr


def hidden_single(step: Step, position: Position) -> Reasoning:
    (unit,), ((cell, digit),) = step.units, step.evidence
    others = [other for other in unit.cells if other != cell]
    so = tr("So {digit} goes in {cell}.", digit=digit, cell=cell_name(cell))
    if all(position.digits[other] for other in others):
        where = tr("Look at {unit}. It has only one empty cell.", unit=unit_name(unit))
        missing = tr(
            "The only number missing from {unit} is {digit}.", unit=unit_name(unit), digit=digit
        )
        return Reasoning(where, unit.cells, [missing, so], tuple(others))
    witnesses, unexplained = blockers(position, digit, others)
    where = tr("Look at {unit}. One missing number has only one place to go.", unit=unit_name(unit))
    only = tr("In {unit}, {digit} has only one place", unit=unit_name(unit), digit=digit)
    why = [because(only, [Candidate(each, digit) for each in witnesses], bool(unexplained)), so]
    return Reasoning(where, unit.cells, why, witnesses)


def naked_single(step: Step, position: Position) -> Reasoning:
    ((cell, digit),) = step.evidence
    holders: dict[int, int] = {}
    # The fullest unit comes first, so that the witnesses are close together.
    for unit in sorted(UNITS_OF[cell], key=lambda u: sum(not position.digits[c] for c in u.cells)):
        for other in unit.cells:
            if position.digits[other]:
                holders.setdefault(position.digits[other], other)
    removed = [other for other in DIGITS if other != digit and other not in holders]
    why = []
    if holders:
        why.append(
            tr("Its row, column and box already hold {digits}.", digits=listed(sorted(holders)))
        )
    if removed:
        why.append(tr("Earlier reasoning removed {digits} from its notes.", digits=listed(removed)))
    why.append(tr("The only number left for {cell} is {digit}.", cell=cell_name(cell), digit=digit))
    where = tr("Look at {cell}. Only one number can go there.", cell=cell_name(cell))
    return Reasoning(where, (cell,), why, tuple(sorted(holders.values())))
