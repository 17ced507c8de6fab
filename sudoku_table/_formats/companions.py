"""Joining to a puzzle the grids that follow it: its solution, its position, its pencil marks."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from sudoku_table._formats.cells import added_to, extends
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.nine_rows import FROM_PENCIL_MARKS
from sudoku_table._sudoku.grid import with_digit
from sudoku_table._text import tr

SADMAN_STATE = "State"
_SOLUTION = re.compile(r"solution|solved|answer", re.I)


class Move(NamedTuple):
    """A number entered in the puzzle above, as Simple Sudoku lists them."""

    cell: int
    digit: int


def with_companions(items: Iterable[Found | Unread | Move]) -> Iterator[Found | Unread]:
    # Two are held back, since a position is known for one only by the pencil marks after it.
    held: list[Found] = []
    among_solutions = False
    for item in items:
        if isinstance(item, Found):
            is_full = 0 not in item.starters
            among_solutions = is_full and (among_solutions or bool(_SOLUTION.search(item.title)))
            if among_solutions and held and 0 in held[-1].starters:
                continue
        if isinstance(item, Unread):
            yield from held
            held.clear()
            yield item
        elif isinstance(item, Move):
            if held and item.cell < 81 and not held[-1].starters[item.cell]:
                held[-1] = replace(held[-1], entries=with_digit(held[-1].entries, *item))
        elif not (held and _joins(item, held)):
            held.append(item)
            if len(held) > 2:
                yield held.pop(0)
    yield from held


def _joins(grid: Found, held: list[Found]) -> bool:
    last = held[-1]
    if grid.remark and grid.remark == tr(FROM_PENCIL_MARKS):
        if last.remark or not extends(grid.starters, last.starters):
            return False
        if len(held) == 2 and not held[0].remark and extends(last.starters, held[0].starters):
            held[:] = [_at_position(held[0], last)]
        return True
    if grid.title == SADMAN_STATE:
        held[-1] = _at_position(last, grid)
        return True
    if 0 not in last.starters and 0 in grid.starters and extends(last.starters, grid.starters):
        held[-1] = grid
        return True
    return 0 not in grid.starters and 0 in last.starters and extends(grid.starters, last.starters)


def _at_position(puzzle: Found, position: Found) -> Found:
    return replace(puzzle, entries=added_to(puzzle.starters, position.starters))
