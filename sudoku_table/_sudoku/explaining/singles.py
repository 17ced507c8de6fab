"""Words for the steps that place a number."""

from collections.abc import Iterable

from sudoku_table._sudoku.explaining.phrases import (
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import Telling
from sudoku_table._sudoku.grid import CELLS, DIGITS, PEERS, UNITS_OF, cell_name
from sudoku_table._sudoku.techniques.step import Candidate, Position
from sudoku_table._text import listed, plural, tr


def blockers(position: Position, digit: int, cells: Iterable[int]) -> tuple[list[int], list[int]]:
    """A few filled cells that keep `digit` out of the blanks among `cells`.

    Also the blanks that lost it to an earlier step, and not to any filled cell.
    """
    unexplained = frozenset(cell for cell in cells if not position.digits[cell])
    holders = [cell for cell in CELLS if position.digits[cell] == digit]
    witnesses = []
    while useful := [holder for holder in holders if PEERS[holder] & unexplained]:
        witnesses.append(max(useful, key=lambda holder: len(PEERS[holder] & unexplained)))
        unexplained -= PEERS[witnesses[-1]]
    return sorted(witnesses), sorted(unexplained)


def hidden_single(tell: Telling, position: Position) -> None:
    (unit,), ((cell, digit),) = tell.step.units, tell.step.evidence
    others, name = [other for other in unit.cells if other != cell], unit_name(unit)
    if all(position.digits[other] for other in others):
        tell.look(tr("Only one cell of {unit} is empty.", unit=name), unit.cells)
        words = tr(
            "Put {digit} in {cell}: it is the only number missing from {unit}.",
            digit=digit,
            cell=tell.cell(cell),
            unit=name,
        )
        tell.say(words, unit)
        return
    tell.look(tr("One number has only one place in {unit}.", unit=name), unit.cells)
    witnesses, unexplained = blockers(position, digit, others)
    if unexplained:
        cells = tell.cells(unexplained)
        tell.say(
            tr("An earlier step ruled {digit} out of {cells}.", digit=digit, cells=cells), unit
        )
    if witnesses:
        words = plural(
            "Put {digit} in {cell}: {numbers} keeps it out of the rest of {unit}.",
            "Put {digit} in {cell}: {numbers} keep it out of the rest of {unit}.",
            len(witnesses),
            digit=digit,
            cell=tell.cell(cell),
            numbers=tell.ringed([Candidate(each, digit) for each in witnesses]),
            unit=name,
        )
    else:
        words = tr(
            "Put {digit} in {cell}: it has no other place in {unit}.",
            digit=digit,
            cell=tell.cell(cell),
            unit=name,
        )
    tell.say(words, unit, witnesses=witnesses)


def naked_single(tell: Telling, position: Position) -> None:
    ((cell, digit),) = tell.step.evidence
    holders: dict[int, int] = {}
    # The fullest unit comes first, so that the witnesses are close together.
    for unit in sorted(UNITS_OF[cell], key=lambda u: sum(not position.digits[c] for c in u.cells)):
        for other in unit.cells:
            if position.digits[other]:
                holders.setdefault(position.digits[other], other)
    witnesses = sorted(holders.values())
    tell.look(tr("Only one number fits {cell}.", cell=cell_name(cell)), [cell])
    if removed := [other for other in DIGITS if other != digit and other not in holders]:
        digits, name = listed(removed), tell.cell(cell)
        tell.say(tr("An earlier step ruled {digit} out of {cells}.", digit=digits, cells=name))
    words = tr(
        "Put {digit} in {cell}: its row, column and box have all the other numbers.",
        digit=digit,
        cell=tell.cell(cell),
    )
    tell.say(words, witnesses=witnesses)
