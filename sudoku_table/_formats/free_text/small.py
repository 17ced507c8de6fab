"""4×4 and 6×6 grids, in rows or on one line. They are taken out before the rest is read."""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from sudoku_table._formats.cells import BLANKS, grid_of
from sudoku_table._formats.found import Found, Unread, wrong_height
from sudoku_table._formats.free_text.cutting import MARKS, respelled, separator_in, title_in
from sudoku_table._formats.source import Line
from sudoku_table._sudoku.grid import CLASSIC, SIDES, Grid, clashes
from sudoku_table._sudoku.slips import has_unique_solution

Other = TypeVar("Other")

_SIDES = SIDES[:-1]
_SIDE_BY_COUNT = {count: side for side in _SIDES for count in (side, side * side)}
_FIELD = re.compile(r"(?<![\w.*?-])(?:[0-6._*?xX-]{36}|[0-4._*?xX-]{16})(?![\w.*?-])")
_BRACKETS = re.compile(r"^[ \[({]+|[\])}][\])},; ]*$|[\[\]]")
_RULE = re.compile(r"[^\w.*?,;\t]*|\W*(?:--|==)\W*")
_LIKE_A_FIGURE = re.compile(r"\s*[0-9]+(?:[.-][0-9]+)?\s*")
_MOST_LINES_HELD, _LONGEST_LINE = 6000, 250


class _Row(NamedTuple):
    """A line that may be a row of a small grid."""

    line: int
    text: str
    marks: str


def with_small_grids_read(
    lines: Iterable[Line | Other],
) -> Iterator[Line | Other | Found | Unread]:
    held: list[Line] = []
    rows: list[_Row] = []
    for line in lines:
        # A bank of 9×9 puzzles can be a million such lines, so skip the regular expressions.
        if not rows and isinstance(line, tuple) and _is_a_full_size_line(line[1]):
            yield line
            continue
        short = isinstance(line, tuple) and len(line[1]) <= _LONGEST_LINE
        number, text = line if short and isinstance(line, tuple) else (0, "")
        ruled = short and bool(_RULE.fullmatch(text))
        marks = _marks_in(text) if short and not ruled else ""
        side = len(rows[0].marks) if rows else 0
        full = len(held) > _MOST_LINES_HELD and not len(rows) % side
        if rows and (full or not (ruled or len(marks) == side)):
            yield from _grids_in(rows) or held
            held, rows = [], []
        if len(marks) in _SIDES:
            rows.append(_Row(number, text, marks))
        if rows:
            held.append((number, text))
        elif found := _on_one_line(number, text, marks):
            yield from found
        else:
            yield line
    if rows:
        yield from _grids_in(rows) or held


def _is_a_full_size_line(text: str) -> bool:
    return len(text) >= len(CLASSIC.cells) and _has_a_high_digit(text)


def _has_a_high_digit(text: str) -> bool:
    return "7" in text or "8" in text or "9" in text


def _marks_in(text: str) -> str:
    """A character for each cell, if the line is a small board's row or all of its cells."""
    if _has_a_high_digit(text):
        return ""
    bare = _BRACKETS.sub("", respelled(text))
    separator = separator_in(bare)
    parted = bare.strip()[1:-1] if separator == "|" else bare
    if parted.count(separator) in _SIDE_BY_COUNT:
        parted = parted.rstrip(" ").removesuffix(separator)
    fields = [field.strip(" \"'") or "." for field in parted.split(separator)]
    by_field = len(fields) in _SIDE_BY_COUNT and all(len(field) == 1 for field in fields)
    marks = fields if by_field else MARKS.findall(bare)
    side = _SIDE_BY_COUNT.get(len(marks), 0)
    return "".join(marks) if side and set(marks) <= {*BLANKS, *"123456"[:side]} else ""


def _on_one_line(line: int, text: str, marks: str) -> list[Found]:
    fields = [marks] if marks else _FIELD.findall(text) if len(text) < len(CLASSIC.cells) else []
    title = "" if marks or not fields else title_in(_FIELD.sub(" ", text))
    grids = filter(any, map(grid_of, fields))
    # Among other words, a run of digits that clashes is just a long number.
    return [Found.of(grid, line, title) for grid in grids if marks or not clashes(grid)]


def _grids_in(rows: list[_Row]) -> list[Found | Unread]:
    """The grids in `rows`. Empty if they are something else, such as a column of years."""
    side, figures = len(rows[0].marks), all(_LIKE_A_FIGURE.fullmatch(row.text) for row in rows)
    numbered = [at for at, row in enumerate(rows) if any(grid_of(row.marks))]
    if len(numbered) < 2:
        return []
    # A spreadsheet's empty rows at either end may be the grid's own, or a margin.
    starts = range(max(0, numbered[0] - side), numbered[0] + 1)
    ends = range(numbered[-1] + 1, min(len(rows), numbered[-1] + side) + 1)
    spans = [(a, b) for a, b in product(starts, ends) if not (b - a) % side]
    readings = [_read(rows[a:b]) for a, b in spans]
    readings = [each for each in readings if all(any(grid) for _, grid in each)]
    if readings[1:]:
        readings = [each for each in readings if has_unique_solution(each[0][1])]
    if len(readings) == 1 and not (figures and any(clashes(grid) for _, grid in readings[0])):
        return [Found.of(grid, line) for line, grid in readings[0]]
    like_a_grid = len(numbered) >= side - 1 and not figures
    return [wrong_height(rows[0].line, rows[-1].line, len(rows))] if like_a_grid else []


def _read(rows: list[_Row]) -> list[tuple[int, Grid]]:
    side = len(rows[0].marks)
    parts = (rows[at : at + side] for at in range(0, len(rows), side))
    return [(part[0].line, grid_of("".join(row.marks for row in part))) for part in parts]
