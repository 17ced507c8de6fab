"""Almost locked sets: cells of one unit that hold one digit more than there are cells."""

from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from sudoku_table._sudoku.techniques.chains import members
from sudoku_table._sudoku.techniques.step import (
    ALL_DIGITS,
    DIGITS_IN,
    Candidate,
    Link,
    Position,
    Step,
    Technique,
    bit,
)

_MOST_CELLS = 4


class _AlmostLockedSet(NamedTuple):
    """An almost locked set. Each set of cells is a bit mask.

    For each digit, `places` are its cells in the set, and `seeing` the cells that see all of those.
    """

    cells: int
    digits: int
    places: dict[int, int]
    seeing: dict[int, int]


def almost_locked_sets(position: Position) -> Step | None:
    """Find two sets that cannot both hold some digit, so one must hold all its other digits.

    The step's link joins that digit in the two groups. The pair with the fewest cells is chosen.
    """
    holding = {
        d: sum(1 << cell for cell, mask in enumerate(position.masks) if mask & bit(d))
        for d in position.geometry.digits
    }
    found = []
    for one, other in combinations(_sets(position), 2):
        if (common := one.digits & other.digits).bit_count() < 2 or one.cells & other.cells:
            continue
        for shared in (d for d in DIGITS_IN[common] if not one.places[d] & ~other.seeing[d]):
            for digit in DIGITS_IN[common ^ bit(shared)]:
                if targets := one.seeing[digit] & other.seeing[digit] & holding[digit]:
                    found.append(
                        (
                            (one.cells | other.cells).bit_count(),
                            one.cells,
                            other.cells,
                            shared,
                            digit,
                            targets,
                        )
                    )
    if not found:
        return None
    _, first, second, shared, digit, targets = min(found)
    groups = tuple(position.candidates(members(cells), ALL_DIGITS) for cells in (first, second))
    start, end = (next(each for each in group if each.digit == shared) for group in groups)
    removes = tuple(Candidate(cell, digit) for cell in members(targets))
    return Step(
        Technique.ALMOST_LOCKED_SETS,
        (),
        sum(groups, ()),
        None,
        removes,
        (Link(start, end, False),),
        groups,
    )


def _sets(position: Position) -> list[_AlmostLockedSet]:
    masks, sets = position.masks, {}
    seen_from = [sum(1 << peer for peer in peers) for peers in position.geometry.peers]
    for unit in position.geometry.units:
        empty = [cell for cell in unit.cells if masks[cell]]
        for size in range(1, _MOST_CELLS + 1):
            for cells in combinations(empty, size):
                if (digits := reduce(or_, (masks[cell] for cell in cells))).bit_count() == size + 1:
                    where = {
                        d: [cell for cell in cells if masks[cell] & bit(d)]
                        for d in DIGITS_IN[digits]
                    }
                    sets[cells] = _AlmostLockedSet(
                        sum(1 << cell for cell in cells),
                        digits,
                        {d: sum(1 << cell for cell in each) for d, each in where.items()},
                        {
                            d: reduce(and_, (seen_from[cell] for cell in each))
                            for d, each in where.items()
                        },
                    )
    return list(sets.values())
