"""Grids with one cell on each line, as from a table copied off a web page, or a printed list."""

import re
from collections.abc import Iterable, Iterator

from sudoku_table._formats.cells import NUMBERS, grid_of
from sudoku_table._formats.found import Unread
from sudoku_table._formats.source import Line
from sudoku_table._sudoku.slips import FEWEST_STARTERS, has_unique_solution
from sudoku_table._text import plural, tr

_LONE = re.compile(r"\s?+ *+(?:[\"']?([0-9._*?xX-]?|null|None)[\"']?|([][]))[,;]? *\t?")
_LONGEST_LINE = 20
_MOST_CELLS_HELD = 81 * 100


def with_lone_cells_joined(lines: Iterable[Line]) -> Iterator[Line | Unread]:
    """The lines, with each run of 81 one-cell lines joined into one."""
    held: list[Line] = []
    marks: list[str] = []
    cells = 0
    for line in lines:
        lone = _LONE.fullmatch(line[1]) if len(line[1]) <= _LONGEST_LINE else None
        if held and lone and lone[2]:
            continue  # A bracket, in a list of lists.
        if held and (not lone or cells == _MOST_CELLS_HELD or len(held) > 4 * _MOST_CELLS_HELD):
            yield from _joined(held, marks)
            held, marks, cells = [], [], 0
        if lone and (held or lone[1]):
            held.append(line)
            marks.append(lone[1])
            cells += bool(lone[1])
        else:
            yield line
    yield from _joined(held, marks)


def _joined(lines: list[Line], marks: list[str]) -> Iterable[Line | Unread]:
    cells = [(line[0], mark) for line, mark in zip(lines, marks, strict=True) if mark]
    numbers = sum(mark in NUMBERS for mark in marks)
    if len(cells) < FEWEST_STARTERS[9] or not numbers:
        return lines
    first, last = cells[0][0], cells[-1][0]
    if len(cells) % 81 == 0 and (numbers < len(cells) or numbers == 81):
        grids = (cells[at : at + 81] for at in range(0, len(cells), 81))
        return [(grid[0][0], "".join(_number_or_dot(mark) for _, mark in grid)) for grid in grids]
    if numbers < len(cells):
        message = plural(
            "lines {first} to {last} have {n} cells, one to a line",
            "",
            len(cells),
            first=first,
            last=last,
        )
        return [Unread(first, message)]
    if puzzle := _with_ends_restored("".join(map(_number_or_dot, marks)).rstrip(".")):
        return [(first, puzzle)]
    message = tr(
        "lines {first} to {last} have one number each, and it is not clear where the blanks are",
        first=first,
        last=last,
    )
    return [Unread(first, message)]


def _number_or_dot(mark: str) -> str:
    return mark if mark in NUMBERS else "."


def _with_ends_restored(middle: str) -> str | None:
    """Pad `middle` to 81 cells with blanks at the ends. None unless exactly one way fits.

    Where a blank is an empty line, those at either end look the same as a margin.
    """
    if len(middle) > 81 and not middle[1::2].strip("."):
        middle = middle[::2]  # Every cell is a paragraph.
    fits = [("." * before + middle).ljust(81, ".") for before in range(82 - len(middle))]
    if len(fits) > 1:
        fits = [puzzle for puzzle in fits if has_unique_solution(grid_of(puzzle))]
    return fits[0] if len(fits) == 1 else None
