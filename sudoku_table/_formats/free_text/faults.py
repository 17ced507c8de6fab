"""Explaining why some lines do not make a grid. If the cause is unclear, nothing is reported."""

from collections import Counter
from collections.abc import Iterator
from statistics import mode

from sudoku_table._formats.cells import BLANKS
from sudoku_table._formats.found import (
    Unread,
    other_size,
    out_of_line,
    stray_mark,
    wrong_count,
    wrong_height,
)
from sudoku_table._formats.free_text.cutting import Cut, outsiders
from sudoku_table._sudoku.grid import SIDES
from sudoku_table._text import tr

_OTHER_SIDES = (4, 6, 8, 12, 16, 25)
# A line of any other blank character may be a separator.
_EMPTY_ROWS = [{blank} for blank in ".0xX?"]
_LONGEST_NUMBER, _FEWEST_ROWS, _FEWEST_IN_A_LINE, _WIDEST_ROW = 6, 5, 12, 11


def rows_among(cuts: list[Cut]) -> list[Cut]:
    """The lines that look like rows: too long for a number in a title, and not separators."""
    return [
        each
        for each in cuts
        if (len(each.cells) > _LONGEST_NUMBER or "|" in each.text)
        and (each.has_number or {*each.cells} in _EMPTY_ROWS)
    ]


def faults_in(cuts: list[Cut]) -> Iterator[Unread]:
    numbered, odd = [each for each in cuts if each.has_number and each.cells], outsiders(cuts)
    rows = rows_among(cuts)
    rows = [row for row in rows if row.line not in odd or rows[0].line < row.line < rows[-1].line]
    widths = {len(row.cells) for row in rows}
    if (side := _other_side(numbered)) in SIDES:
        strays = ((each.line, mark) for each in numbered for mark in each.cells)
        marks = {*BLANKS, "", *map(str, range(1, side + 1))}
        yield from [stray_mark(*each, side) for each in strays if each[1] not in marks][:1]
    elif side:
        yield other_size(numbered[0].line, side)
    elif len(rows) >= _FEWEST_ROWS and max(widths) < 60 and widths != {27}:
        yield from filter(None, [_fault_in_rows(rows, cuts)])
    else:
        for row in rows:
            count, bare = len(row.cells), "".join(row.cells) == row.text.strip()
            fewest = _FEWEST_IN_A_LINE if "." in row.cells else 21
            if row.has_number and 81 != count >= (fewest if bare else 61):
                yield wrong_count(row.line, count)


def _other_side(numbered: list[Cut]) -> int:
    for cells in ((each.cells for each in numbered), (each.text.split() for each in numbered)):
        side, count = next(iter(Counter(map(len, cells)).most_common(1)), (0, 0))
        most = side in _OTHER_SIDES and 3 * count > 2 * len(numbered)
        if most and (count == side or (side > 9 and count % side == 0)):
            return side
    return 0


def _fault_in_rows(rows: list[Cut], cuts: list[Cut]) -> Unread | None:
    first, last = rows[0].line, rows[-1].line
    if sum({*"| "} < {*row.text} and len(row.cells) < 8 for row in rows) >= _FEWEST_ROWS:
        return out_of_line(first)
    usual = mode(len(row.cells) for row in rows)
    inside = [each for each in cuts if first <= each.line <= last + 1]
    empty = sum(len(each.fields) == usual and not any(each.fields) for each in inside)
    odd = [row for row in rows if len(row.cells) != usual] or (rows if usual % 9 else [])
    if odd and 0 in (len(rows) % 9, (len(rows) + empty) % 9):
        return wrong_count(odd[0].line, len(odd[0].cells))
    height = len(rows) + empty if (len(rows) + empty) % 9 else len(rows)
    like_a_grid = 9 <= usual <= _WIDEST_ROW or usual % 9 == 0 or rows[0].fields
    if like_a_grid and height % 9 == 0:
        return Unread(
            first, tr("no puzzle found in lines {first} to {last}", first=first, last=last)
        )
    return wrong_height(first, last, height) if like_a_grid else None
