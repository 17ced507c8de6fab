"""The filled cells that show why a digit cannot go somewhere."""

from collections.abc import Iterable
from typing import NamedTuple

from sudoku_table._sudoku.explaining.phrases import notes_name
from sudoku_table._sudoku.grid import CELLS, PEERS
from sudoku_table._sudoku.techniques.step import Candidate, Position
from sudoku_table._text import listed, sentence, tr


class Blockers(NamedTuple):
    """`unexplained` cells lost the digit to an earlier step, not to any filled cell."""

    witnesses: tuple[int, ...]
    unexplained: frozenset[int]


def blockers(position: Position, digit: int, cells: Iterable[int]) -> Blockers:
    """A few filled cells that keep `digit` out of the blanks among `cells`."""
    unexplained = frozenset(cell for cell in cells if not position.digits[cell])
    holders = [cell for cell in CELLS if position.digits[cell] == digit]
    witnesses = []
    while useful := [holder for holder in holders if PEERS[holder] & unexplained]:
        witnesses.append(max(useful, key=lambda holder: len(PEERS[holder] & unexplained)))
        unexplained -= PEERS[witnesses[-1]]
    return Blockers(tuple(sorted(witnesses)), unexplained)


def because(claim: str, witnesses: list[Candidate], earlier: bool) -> str:
    """The claim as a sentence, with the numbers on the board and the `earlier` steps behind it."""
    causes = [notes_name(witnesses)] if witnesses else []
    causes += [tr("notes removed earlier")] * earlier
    if causes:
        return tr("{claim}, because of {causes}.", claim=claim, causes=listed(causes))
    return sentence(claim)
