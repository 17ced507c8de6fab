"""Hint text for hidden and naked singles."""

from collections.abc import Iterable

from sudoku_table._sudoku.explaining.phrases import (
    unit_name,
)
from sudoku_table._sudoku.explaining.telling import ExplanationBuilder
from sudoku_table._sudoku.techniques.step import Candidate, Position
from sudoku_table._text import later, plural, tr

# Each pair is indexed by `Telling.pictured`: the text for numbers, then the text for pictures.
_ONE_PLACE = (
    later("One number has only one place in {unit}."),
    later("One picture has only one place in {unit}."),
)
_ONE_FITS = (later("Only one number fits {cell}."), later("Only one picture fits {cell}."))


def blockers(position: Position, digit: int, cells: Iterable[int]) -> tuple[list[int], list[int]]:
    """A few filled cells that keep `digit` out of the blanks among `cells`.

    Also returns the blanks that lost `digit` to an earlier step, not to any filled cell.
    """
    unexplained = frozenset(cell for cell in cells if not position.digits[cell])
    holders = [cell for cell, held in enumerate(position.digits) if held == digit]
    peers, witnesses = position.geometry.peers, []
    while useful := [holder for holder in holders if peers[holder] & unexplained]:
        witnesses.append(max(useful, key=lambda holder: len(peers[holder] & unexplained)))
        unexplained -= peers[witnesses[-1]]
    return sorted(witnesses), sorted(unexplained)


def hidden_single(tell: ExplanationBuilder, position: Position) -> None:
    (unit,), ((cell, digit),) = tell.step.units, tell.step.evidence
    others, name = [other for other in unit.cells if other != cell], unit_name(unit)
    if all(position.digits[other] for other in others):
        tell.look(tr("Only one cell of {unit} is empty.", unit=name), unit.cells)
        words = tr(
            "Put {digit} in {cell}: it is the only one missing from {unit}.",
            digit=tell.name_of(digit),
            cell=tell.cell(cell),
            unit=name,
        )
        tell.say(words, unit)
        return
    tell.look(tr(_ONE_PLACE[tell.pictured], unit=name), unit.cells)
    witnesses, unexplained = blockers(position, digit, others)
    if unexplained:
        cells = tell.cells(unexplained)
        tell.say(
            tr(
                "An earlier step ruled {digit} out of {cells}.",
                digit=tell.name_of(digit),
                cells=cells,
            ),
            unit,
        )
    if witnesses:
        words = plural(
            "Put {digit} in {cell}: {numbers} keeps it out of the rest of {unit}.",
            "Put {digit} in {cell}: {numbers} keep it out of the rest of {unit}.",
            len(witnesses),
            digit=tell.name_of(digit),
            cell=tell.cell(cell),
            numbers=tell.ringed([Candidate(each, digit) for each in witnesses]),
            unit=name,
        )
    else:
        words = tr(
            "Put {digit} in {cell}: it has no other place in {unit}.",
            digit=tell.name_of(digit),
            cell=tell.cell(cell),
            unit=name,
        )
    tell.say(words, unit, witnesses=witnesses)


def naked_single(tell: ExplanationBuilder, position: Position) -> None:
    ((cell, digit),) = tell.step.evidence
    holders: dict[int, int] = {}
    # The fullest unit comes first, so that the witnesses are close together.
    for unit in sorted(
        position.geometry.units_of[cell], key=lambda u: sum(not position.digits[c] for c in u.cells)
    ):
        for other in unit.cells:
            if position.digits[other]:
                holders.setdefault(position.digits[other], other)
    witnesses = sorted(holders.values())
    tell.look(tr(_ONE_FITS[tell.pictured], cell=tell.geometry.cell_name(cell)), [cell])
    if removed := [
        other for other in position.geometry.digits if other != digit and other not in holders
    ]:
        digits, name = tell.names(removed), tell.cell(cell)
        tell.say(tr("An earlier step ruled {digit} out of {cells}.", digit=digits, cells=name))
    words = tr(
        "Put {digit} in {cell}: its row, column and box have all the others.",
        digit=tell.name_of(digit),
        cell=tell.cell(cell),
    )
    tell.say(words, witnesses=witnesses)
