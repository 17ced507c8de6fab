"""A block of rows as a puzzle, or as a grid of pencil marks."""

from collections import Counter
from itertools import chain

from sudoku_table._formats.cells import NUMBERS, grid_of, strays_among
from sudoku_table._formats.columns import nine_columns
from sudoku_table._formats.found import Found, Unread, out_of_line, stray_mark, wrong_count
from sudoku_table._formats.lost_row import unless_a_row_is_lost
from sudoku_table._formats.rows import Row
from sudoku_table._text import later, tr

FROM_PENCIL_MARKS = later(
    "This is a pencil-mark grid, where starters cannot be told from a player's entries. "
    "Every filled cell was taken as a starter."
)
_FEWEST_GROUPS = 4


def read_rows(rows: list[Row], title: str) -> Found | Unread:
    """Nine rows, or any rows that hold 81 cells between them."""
    table = nine_columns(rows) if len(rows) == 9 else [row.cells for row in rows]
    if table is None:
        return _misfit(rows)
    line, cells = rows[0].line, list(chain.from_iterable(table))
    strays = strays_among(cells)
    if not strays:
        found = Found(grid_of("".join(cell or "." for cell in cells)), line, title=title)
        return unless_a_row_is_lost(found, rows, table) if len(rows) == 9 else found
    if _are_pencil_marks(cells):
        singles = "".join(cell if len(cell) == 1 else "." for cell in cells)
        return Found(grid_of(singles), line, title=title, remark=tr(FROM_PENCIL_MARKS))
    stray = min(sorted(strays), key=cells.count)
    return stray_mark(next(row.line for row in rows if stray in row.cells), stray)


def _are_pencil_marks(cells: list[str]) -> bool:
    groups = sum(len(cell) > 1 for cell in cells)
    return groups >= _FEWEST_GROUPS and all(cell and set(cell) <= NUMBERS for cell in cells)


def _misfit(rows: list[Row]) -> Unread:
    usual, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    marks = set(chain.from_iterable(row.cells for row in rows))
    if count < 7 and marks <= NUMBERS:
        return out_of_line(rows[0].line)
    odd = next((row for row in rows if len(row.cells) != (usual if count > 4 else 9)), rows[0])
    if len(odd.cells) == 9:
        odd = next(row for row in rows if len(row.cells) != 9)
    return wrong_count(odd.line, len(odd.cells))
