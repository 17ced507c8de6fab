"""Choosing among readings of the same lines."""

from collections.abc import Callable
from typing import NamedTuple

from sudoku_table._formats.found import Found, Unread
from sudoku_table._sudoku.grid import Grid, clashes
from sudoku_table._sudoku.slips import has_unique_solution
from sudoku_table._text import tr

_GRIDS_WEIGHED = 3


class Proposal(NamedTuple):
    """One way to read some lines, and the evidence against it.

    `unread` counts the lines with numbers that it leaves out. `rank` says how unusual it is, and
    counts only where the rules of Sudoku cannot decide. A `suspect` reading is accepted only if it
    has one solution. `lines` are the line numbers of its last grid.
    """

    items: list[Found | Unread]
    unread: int
    rank: int
    suspect: bool
    lines: tuple[int, ...]

    @property
    def grids(self) -> tuple[Grid, ...]:
        return tuple(item.starters for item in self.items if isinstance(item, Found))

    @property
    def unsound(self) -> int:
        """How many of its first few grids lack a unique solution.

        A misread grid almost never has one.
        """
        return sum(not has_unique_solution(grid) for grid in self.grids[:_GRIDS_WEIGHED])


_EVIDENCE: tuple[Callable[[Proposal], int], ...] = (
    lambda each: each.unread,
    lambda each: len(each.items) - len(each.grids),
    lambda each: sum(bool(clashes(grid)) for grid in each.grids[:_GRIDS_WEIGHED]),
    lambda each: each.unsound,
    lambda each: each.rank if each.unsound else 0,
)


def chosen(proposals: list[Proposal]) -> Proposal | None:
    """The best proposal, or None. Each kind of evidence only breaks ties left by earlier kinds."""
    possible = [each for each in proposals if not (each.suspect and each.unsound)]
    for against in _EVIDENCE:
        if len({each.grids for each in possible}) > 1:
            least = min(map(against, possible))
            possible = [each for each in possible if against(each) == least]
    best = min(possible, key=lambda each: each.rank, default=None)
    if best and len({each.grids for each in possible}) > 1:
        line = best.lines[0]
        tie = tr(
            "the grid at line {line} can be read in more than one way; mark its empty cells with 0",
            line=line,
        )
        return best._replace(items=[Unread(line, tie)])
    return best
