"""The marks that stand for cells, and grids made of them."""

from collections.abc import Iterable

from sudoku_table._sudoku.grid import Grid
from sudoku_table._sudoku.solver import solve

NUMBERS = frozenset("123456789")
BLANKS = frozenset("0._-*xX?")

# In search nodes. A file may need many verdicts, and a published puzzle takes far fewer.
_BUDGET = 5_000
_VALUES = bytes(int(chr(code)) if chr(code) in NUMBERS else 0 for code in range(256))


def grid_of(marks: str) -> Grid:
    """One character a cell. Anything but 1 to 9 is a blank."""
    return tuple(marks.encode("ascii", "replace").translate(_VALUES))


def strays_among(marks: Iterable[str]) -> set[str]:
    """The marks that are no cell. Any one letter is a blank, if nothing else is."""
    others = set(marks) - NUMBERS
    strays = others - BLANKS - {""}
    if len(others) == 1 and all(len(mark) == 1 and mark.isalpha() for mark in strays):
        return set()
    return strays


def has_one_solution(grid: Grid) -> bool:
    """This settles a doubt, since a wrong reading next to never makes a sound puzzle."""
    return solve(grid, _BUDGET).solutions == "one"


def extends(later: Grid, earlier: Grid) -> bool:
    """Whether `later` holds every number of `earlier`."""
    return all(not old or old == new for old, new in zip(earlier, later, strict=True))


def added_to(starters: Grid, position: Grid) -> Grid:
    return tuple(0 if old else new for old, new in zip(starters, position, strict=True))
