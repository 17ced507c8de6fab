"""Noticing a grid that has lost a row, where a number in a title makes up the nine."""

import re
from itertools import chain, pairwise

from msgspec.structs import replace

from sudoku_table._formats.cells import NUMBERS, has_one_solution
from sudoku_table._formats.columns import Table
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.rows import Row, has_boxes
from sudoku_table._sudoku.grid import ROWS, Grid, Unit, clashes
from sudoku_table._text import tr

_TWO_DIGITS = re.compile(r"[0-9]{2}")
_MOST_CLASHES_OF_A_SLIP = 2


def unless_a_row_is_lost(found: Found, rows: list[Row], table: Table) -> Found | Unread:
    """A first or last row that is unlike the others counts only if the puzzle is then sound."""
    for inwards, unit in ((1, ROWS[0]), (-1, ROWS[-1])):
        row, *others = rows[::inwards]
        if row.fielded or has_boxes(row):
            continue
        unlike = _has_its_own_blanks(*table[::inwards]) or _is_a_number_apart(row, others)
        if unlike and not has_one_solution(found.starters):
            return _eight_rows(others[::inwards], row)
        if _is_a_number_astray(row, unit, found.starters):
            doubt = tr(
                "Line {line} may be a title. If it is, the grid has lost a row.", line=row.line
            )
            return replace(found, remark=doubt)
    return found


def _has_its_own_blanks(cells: list[str], *others: list[str]) -> bool:
    blanks = set(cells) - NUMBERS
    if blanks.issubset(others[0]):
        return False
    usual = set(chain.from_iterable(others)) - NUMBERS
    return bool(usual and blanks - usual)


def _is_a_number_apart(row: Row, others: list[Row]) -> bool:
    """It has words before it, or a gap beside it, that the other rows have not."""
    worded = row.doubtful and not all(other.doubtful for other in others)
    gap = abs(row.line - others[0].line)
    parted = gap > 1 and all(abs(a.line - b.line) < gap for a, b in pairwise(others))
    if not (worded or parted) or '"' in row.text:  # A program's string is no title.
        return False
    return "".join(row.cells).isdigit() and bool(_TWO_DIGITS.search(row.text))


def _is_a_number_astray(row: Row, unit: Unit, starters: Grid) -> bool:
    """A bare number looks just like a row. Only its many clashes hint that it is none."""
    numbers = row.text.strip().replace("0", "")
    # Looking for clashes in every grid would slow a large file.
    unusual = numbers.isdigit() and (len(numbers) > 7 or len(set(numbers)) < len(numbers))
    return unusual and len(clashes(starters).intersection(unit.cells)) > _MOST_CLASHES_OF_A_SLIP


def _eight_rows(rows: list[Row], title: Row) -> Unread:
    message = tr(
        "the grid at lines {first} to {last} has 8 rows, and line {line} does not fit as a ninth",
        first=rows[0].line,
        last=rows[-1].line,
        line=title.line,
    )
    return Unread(rows[0].line, message)
