"""Words for the steps that place a number."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import unit_name
from sudoku_table._sudoku.explaining.witnesses import blockers
from sudoku_table._sudoku.grid import DIGITS, UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import Position, Step
from sudoku_table._text import later, listed, plural, sentences, tr

_HOLDS_EACH = {
    "row": later("Every row holds each number from 1 to 9."),
    "column": later("Every column holds each number from 1 to 9."),
    "box": later("Every box holds each number from 1 to 9."),
}


def hidden_single(step: Step, position: Position) -> Reasoning:
    (unit,), ((cell, digit),) = step.units, step.evidence
    others = [other for other in unit.cells if other != cell]
    if all(position.digits[other] for other in others):
        where = tr("Look at {unit}. It has only one empty cell.", unit=unit_name(unit))
        missing = tr(
            "The only one missing from {unit} is {digit}, "
            "so it goes in the last empty cell: {cell}.",
            unit=unit_name(unit),
            digit=digit,
            cell=cell_name(cell),
        )
        why = sentences(tr(_HOLDS_EACH[unit.kind]), missing)
        return Reasoning(where, unit.cells, why, tuple(others))
    witnesses, unexplained = blockers(position, digit, others)
    where = tr("Look at {unit}. One missing number has only one place to go.", unit=unit_name(unit))
    why = sentences(
        tr("The number {digit} must go somewhere in {unit}.", digit=digit, unit=unit_name(unit)),
        _ruled_out(digit, len(witnesses), len(unexplained)),
        tr("That leaves only {cell}.", cell=cell_name(cell)),
    )
    return Reasoning(where, unit.cells, why, witnesses)


def _ruled_out(digit: int, ringed: int, unexplained: int) -> str:
    if not unexplained:
        return plural(
            "The ringed {digit} rules out every empty cell there but one, because no row, "
            "column or box can hold a number twice.",
            "The ringed {digit}s rule out every empty cell there but one, because no row, "
            "column or box can hold a number twice.",
            ringed,
            digit=digit,
        )
    if not ringed:
        return tr(
            "Earlier reasoning removed the note {digit} from every empty cell there but one.",
            digit=digit,
        )
    if unexplained == 1:
        return plural(
            "The ringed {digit} rules out part of it, "
            "and earlier reasoning removed the note {digit} from another of its empty cells.",
            "The ringed {digit}s rule out part of it, "
            "and earlier reasoning removed the note {digit} from another of its empty cells.",
            ringed,
            digit=digit,
        )
    return plural(
        "The ringed {digit} rules out part of it, "
        "and earlier reasoning removed the note {digit} from more of its empty cells.",
        "The ringed {digit}s rule out part of it, "
        "and earlier reasoning removed the note {digit} from more of its empty cells.",
        ringed,
        digit=digit,
    )


def naked_single(step: Step, position: Position) -> Reasoning:
    ((cell, digit),) = step.evidence
    holders: dict[int, int] = {}
    # The fullest unit comes first, so that the witnesses are close together.
    for unit in sorted(UNITS_OF[cell], key=lambda u: sum(not position.digits[c] for c in u.cells)):
        for other in unit.cells:
            if position.digits[other]:
                holders.setdefault(position.digits[other], other)
    removed = [other for other in DIGITS if other != digit and other not in holders]
    why = [tr("Think what could go in {cell}.", cell=cell_name(cell))]
    if holders:
        why.append(
            tr(
                "Between them, its row, column and box already hold {digits} (ringed).",
                digits=listed(sorted(holders)),
            )
        )
    if removed:
        why.append(tr("Earlier reasoning removed {digits} from its notes.", digits=listed(removed)))
    why.append(tr("The only number left is {digit}.", digit=digit))
    where = tr("Look at {cell}. Only one number can go there.", cell=cell_name(cell))
    return Reasoning(where, (cell,), sentences(*why), tuple(sorted(holders.values())))
