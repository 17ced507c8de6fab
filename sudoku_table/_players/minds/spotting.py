"""Which numbers a person could find next, and how hard they are to spot."""

from functools import lru_cache
from typing import NamedTuple

from sudoku_table._sudoku.grid import Grid, geometry_of
from sudoku_table._sudoku.techniques.finders import steps
from sudoku_table._sudoku.techniques.singles import digits_with_one_place
from sudoku_table._sudoku.techniques.step import DIGITS_IN, Candidate, Position, Technique

# How easy each kind of single is to notice.
_LAST_IN_A_UNIT = 4.0
_HIDDEN_IN = {"box": 1.0, "row": 0.5, "column": 0.5}
_NAKED = 0.3
_USUAL_VISIBILITY = 12.0
_USUAL_BLANKS = 25

# Efforts are in paces, so 1 is the time that a usual single takes.
_EFFORT_UP_TO = {
    Technique.CLAIMING: 1.5,
    Technique.HIDDEN_PAIR: 2.5,
    Technique.HIDDEN_TRIPLE: 3.5,
    Technique.XY_WING: 5.0,
    Technique.FINNED_SWORDFISH: 7.0,
    Technique.GROUPED_CHAIN: 10.0,
}
_SHARE_FOR_LESSER_STEPS = 0.2


class Openings(NamedTuple):
    """The numbers that can be found, each with its visibility, and the effort to find one."""

    singles: dict[Candidate, float]
    effort: float


@lru_cache(maxsize=512)
def openings(grid: Grid, hardest: Technique) -> Openings | None:
    """The numbers that techniques up to `hardest` can find next; None if there are none."""
    position = Position(grid)
    singles = _singles(position.masks)
    efforts = []
    if not singles:
        for step in steps(position, hardest):
            efforts.append(next(e for top, e in _EFFORT_UP_TO.items() if step.technique <= top))
            if singles := _singles(position.masks):
                break
        else:
            return None
    # The fewer singles there are, and the more blanks they hide among, the longer the search.
    scarcity = _USUAL_VISIBILITY / sum(singles.values())
    effort = (scarcity * grid.count(0) / _USUAL_BLANKS) ** 0.3
    if efforts:
        effort += max(efforts) + _SHARE_FOR_LESSER_STEPS * (sum(efforts) - max(efforts))
    return Openings(singles, effort)


def _singles(masks: list[int]) -> dict[Candidate, float]:
    """Every single with its visibility. The technique finders give only the first."""
    found = {cell: (mask, _NAKED) for cell, mask in enumerate(masks) if mask.bit_count() == 1}
    for unit in geometry_of(masks).units:
        if alone := digits_with_one_place(masks, unit):
            last = not any(masks[cell] & ~(alone & -alone) for cell in unit.cells)
            visibility = _LAST_IN_A_UNIT if last else _HIDDEN_IN[unit.kind]
            for cell in unit.cells:
                if masks[cell] & alone and visibility > found.get(cell, (0, 0))[1]:
                    found[cell] = masks[cell] & alone, visibility
    return {
        Candidate(cell, DIGITS_IN[mask][0]): visibility
        for cell, (mask, visibility) in found.items()
    }
