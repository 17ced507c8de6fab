"""Which columns of a table are cells, among labels, borders, margins and further grids."""

from collections.abc import Iterator
from itertools import product

from sudoku_table._formats.cells import NUMBERS

Columns = list[list[int]]
"""The nine columns of each grid, from left to right."""

HEADINGS = (list("123456789"), list("012345678"))
_LABELS = ("123456789", "012345678", "abcdefghi", "abcdefghj")


def ways_across(rows: list[list[str]]) -> Iterator[Columns]:
    """`rows` have numbers, and are all as wide. Only a column with no cells is left out."""
    width = len(rows[0])
    if width == 9:
        yield [list(range(9))]
        return
    # The corner above the rows' labels may hold anything.
    rows = [row for row in rows if list(filter(None, row))[-9:] not in HEADINGS] or rows
    columns = [
        "".join(cell or " " for cell in column).lower() for column in zip(*rows, strict=True)
    ]
    labels = {at for at, column in enumerate(columns) if _is_labels(column)}
    needed = {
        at for at, column in enumerate(columns) if len(set(column)) > 1 or column[0] in NUMBERS
    } - labels
    if not needed:
        return
    found: list[Columns] = []
    for between_boxes, between_grids, margin in product(
        (0, 1), range(5), range(max(0, min(needed) - 8), min(needed) + 1)
    ):
        span = 9 + 2 * between_boxes
        starts = range(margin, max(needed) + 1, span + between_grids)
        grids = [[start + n + between_boxes * (n // 3) for n in range(9)] for start in starts]
        used = {at for grid in grids for at in grid}
        if grids[-1][-1] < width and needed <= used and not labels & used and grids not in found:
            found.append(grids)
            yield grids


def _is_labels(column: str) -> bool:
    """Some may be missing, since a row with a letter and no numbers is not among them."""
    for labels in _LABELS:
        rest = iter(labels * (len(column) // 7))
        if len(column) >= 7 and all(mark in rest for mark in column):
            return True
    return False
