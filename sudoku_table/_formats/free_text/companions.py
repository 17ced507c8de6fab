"""Merging a puzzle with the grids that follow it: its solution, position or pencil marks."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from sudoku_table._formats.cells import added_to
from sudoku_table._formats.found import Found, PencilMarks, Unread
from sudoku_table._formats.named.sections import Progressed
from sudoku_table._sudoku.grid import is_part_of

_SOLUTION = re.compile(r"solution|solved|answer", re.I)


def with_companions(items: Iterable[Found | Unread | Progressed]) -> Iterator[Found | Unread]:
    # Hold two back: a grid is recognised as a position only from the pencil marks after it.
    held: list[Found] = []
    among_solutions = False
    for item in items:
        if isinstance(item, Unread):
            yield from held
            yield item
            held.clear()
        elif isinstance(item, Progressed):
            held[-1:] = [_with_progress(puzzle, item) for puzzle in held[-1:]]
        else:
            among_solutions = 0 not in item.starters and (
                among_solutions or bool(_SOLUTION.search(item.title))
            )
            if not (
                held
                and ((among_solutions and 0 in held[-1].starters) or _merge_into_held(item, held))
            ):
                held.append(item)
            if len(held) > 2:
                yield held.pop(0)
    yield from held


def _merge_into_held(grid: Found, held: list[Found]) -> bool:
    """Merge `grid` into `held` if it belongs with the last puzzle there. True if it does."""
    last = held[-1]
    if isinstance(grid, PencilMarks):
        if isinstance(last, PencilMarks) or not is_part_of(last.starters, grid.starters):
            return False
        if len(held) == 2 and is_part_of(held[0].starters, last.starters):
            held[:] = [replace(held[0], entries=added_to(held[0].starters, last.starters))]
        # A cell with one note looks filled, but the grids above say that it is not.
        pairs = zip(grid.notes, grid.starters, strict=False)
        notes = (noted or ((digit,) if digit else ()) for noted, digit in pairs)
        held[-1] = _with_progress(held[-1], Progressed(notes=tuple(notes)))
        return True
    if 0 not in last.starters and 0 in grid.starters and is_part_of(grid.starters, last.starters):
        held[-1] = grid
        return True
    return (
        0 not in grid.starters and 0 in last.starters and is_part_of(last.starters, grid.starters)
    )


def _with_progress(puzzle: Found, since: Progressed) -> Found:
    position = tuple(since.numbers.get(cell, entry) for cell, entry in enumerate(puzzle.entries))
    entries = added_to(puzzle.starters, position)
    pairs = zip(since.notes or puzzle.notes, map(max, puzzle.starters, entries), strict=False)
    notes = tuple(() if digit else noted for noted, digit in pairs)
    return replace(puzzle, entries=entries, notes=notes if any(notes) else ())
