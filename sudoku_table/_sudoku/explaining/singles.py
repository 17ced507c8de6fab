"""Words for the steps that place a number."""

from sudoku_table._sudoku.explaining.explanation import Reasoning
from sudoku_table._sudoku.explaining.phrases import listed, unit_name
from sudoku_table._sudoku.explaining.witnesses import blockers
from sudoku_table._sudoku.grid import DIGITS, UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import Position, Step


def hidden_single(step: Step, position: Position) -> Reasoning:
    (unit,), ((cell, digit),) = step.units, step.evidence
    name = unit_name(unit)
    others = [other for other in unit.cells if other != cell]
    if all(position.digits[other] for other in others):
        where = f"Look at {name}. It has only one empty cell."
        why = (
            f"Every {unit.kind} holds each number from 1 to 9. The only one missing from {name} "
            f"is {digit}, so it goes in the last empty cell: {cell_name(cell)}."
        )
        return Reasoning(where, unit.cells, why, tuple(others))
    witnesses, unexplained = blockers(position, digit, others)
    ringed = f"The ringed {digit}s rule" if len(witnesses) > 1 else f"The ringed {digit} rules"
    if not unexplained:
        reason = (
            f"{ringed} out every empty cell there but one, "
            "because no row, column or box can hold a number twice."
        )
    elif witnesses:
        rest = "another" if len(unexplained) == 1 else "more"
        reason = (
            f"{ringed} out part of it, and earlier reasoning "
            f"removed the note {digit} from {rest} of its empty cells."
        )
    else:
        reason = f"Earlier reasoning removed the note {digit} from every empty cell there but one."
    where = f"Look at {name}. One missing number has only one place to go."
    why = (
        f"The number {digit} must go somewhere in {name}. {reason} "
        f"That leaves only {cell_name(cell)}."
    )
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
    sentences = [f"Think what could go in {cell_name(cell)}."]
    if holders:
        sentences.append(
            f"Between them, its row, column and box "
            f"already hold {listed(sorted(holders))} (ringed)."
        )
    if removed:
        sentences.append(f"Earlier reasoning removed {listed(removed)} from its notes.")
    sentences.append(f"The only number left is {digit}.")
    where = f"Look at {cell_name(cell)}. Only one number can go there."
    return Reasoning(where, (cell,), " ".join(sentences), tuple(sorted(holders.values())))
