"""Saying why some rows make no grid."""

from collections import Counter
from collections.abc import Iterator

from sudoku_table._formats.cells import NUMBERS
from sudoku_table._formats.found import Unread, other_size, out_of_line, wrong_count, wrong_height
from sudoku_table._formats.nines import substantial, with_unmarked_blanks
from sudoku_table._formats.rows import Row

_OTHER_SIDES = (4, 6, 8, 12, 16, 25)


def faults_in(rows: list[Row]) -> Iterator[Unread]:
    commented = [row for row in rows if not NUMBERS.isdisjoint(row.cells) and row.doubtful]
    solid = substantial(rows) or (commented if len(commented) > 5 else [])
    sparse = [row for row in rows if not row.doubtful and " " in row.text and row.cells[1:]]
    if not solid and len(sparse) > 3:
        yield out_of_line(rows[0].line)
    elif side := other_side(rows):
        yield other_size(rows[0].line, side)
    elif len(solid) > 1 and all(len(row.cells) < 20 or row.fielded for row in solid):
        yield wrong_height(solid[0].line, solid[-1].line, len(solid))
    else:
        numbered = (row for row in solid if any(map(str.isdigit, row.cells)))
        yield from (wrong_count(row.line, len(row.cells)) for row in numbered)


def other_side(rows: list[Row]) -> int | None:
    firm = [row for row in rows if not row.doubtful]
    if len(firm) < 4 or with_unmarked_blanks(rows):
        return None
    side, count = Counter(len(row.cells) for row in firm).most_common(1)[0]
    square = len(firm) == side or (side >= 16 and len(firm) % side == 0) or len(rows) == side
    return side if side in _OTHER_SIDES and square and len(firm) != 9 and count > 3 else None
