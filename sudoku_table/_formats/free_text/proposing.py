"""Proposing the possible readings of a table, each with its evidence."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, product
from statistics import mode

from sudoku_table._formats.cells import NUMBERS, grid_of, pencil_marks, strays_among
from sudoku_table._formats.found import Found, Unread, stray_mark
from sudoku_table._formats.free_text.choosing import Proposal, chosen
from sudoku_table._formats.free_text.cutting import (
    MARK,
    MARKS,
    Cut,
    outsiders,
    respelled,
    separator_in,
    title_in,
)
from sudoku_table._formats.free_text.layouts import Table
from sudoku_table._formats.free_text.nines import Nine, Part, TableRow, ways_down
from sudoku_table._sudoku.grid import clashes
from sudoku_table._text import tr

_ALSO_RULES = frozenset(("", "-", "*", "_"))
_FEWEST_GROUPS, _LONGEST_NUMBER = 4, 6
Columns = list[list[int]]
"""The nine columns of each grid, from left to right."""

HEADINGS = (list("123456789"), list("012345678"))
_LABELS = ("123456789", "012345678", "abcdefghi", "abcdefghj")


def proposals(cuts: list[Cut], table: Table) -> Iterator[Proposal]:
    numbered = [cells for cells in table if len(cells) >= 9 and _has_number(cells)]
    numbered = numbered or [row for row in table if len(row) == 9 and {*row} in ({"."}, {"0"})]
    if not numbered:
        return
    width = mode(map(len, numbered))
    for rank, columns in enumerate(ways_across([row for row in numbered if len(row) == width])):
        kept = list(chain(*columns))
        narrowed = [[row[at] for at in kept] if len(row) == width else [] for row in table]
        if reading := _reading(list(_rows(cuts, narrowed)), len(columns)):
            yield reading._replace(rank=reading.rank + rank)


def _has_number(cells: list[str]) -> bool:
    return not NUMBERS.isdisjoint("".join(cells))


def _rows(cuts: list[Cut], table: Table) -> Iterator[TableRow]:
    """Classify each line as a row, a title or either, leaving out those that must be separators."""
    full = [pair for pair in zip(cuts, table, strict=True) if _has_number(pair[1])]
    blanks = Counter(chain(*({*map(str.lower, cells)} - NUMBERS for _, cells in full)))
    usual = {blank for blank, rows in blanks.items() if 2 * rows >= max(blanks.values())}
    odd, under_a_row = outsiders(cuts), False
    for each, cells in zip(cuts, table, strict=True):
        if not cells and full and (row := _beside_words(each, *full[len(full) // 2], usual)):
            pass
        elif not cells:
            row = TableRow(each, [], Part.TITLE) if each.has_number or each.is_words else None
        elif each.line in odd or (cells[:9] in HEADINGS and not under_a_row):
            row = TableRow(each, cells, Part.ROW_OR_TITLE, each.line in odd)
        elif _has_number(cells):
            row = TableRow(each, cells, Part.ROW)
        elif (marks := {*map(str.lower, cells)}) <= (usual or {"."}) | {"0"}:
            part = Part.ROW_OR_RULE if marks <= _ALSO_RULES else Part.ROW
            row = TableRow(each, cells, part, not each.text)
        else:
            row = None
        if row:
            under_a_row = row.part is Part.ROW
            yield row


def _beside_words(cut: Cut, model: Cut, cells: list[str], blanks: set[str]) -> TableRow | None:
    """Find a first or last row that shares its line with words. It must be written like `model`."""
    if len(cells) != 9 or not any(map(str.isalpha, cut.text)):
        return None
    if "" in cells and model.fields:
        pattern = re.escape(separator_in(model.text)).join([f"({MARK}?)"] * 9)
    elif model.marks == cells:
        pattern = f"({MARK})".join(["", *map(re.escape, MARKS.split(model.text)[1:-1]), ""])
    else:
        return None
    text = respelled(cut.text)
    for place in (rf"(?<![\w.-]){pattern}[^\w.*?-]*$", rf"^[^\w.*?-]*?{pattern}(?![\w-]|\.\S)"):
        if (found := re.search(place, text)) and not strays_among(found.groups()) - {*cells}:
            row = list(found.groups())
            a_number = "".join(row).isdigit() and len(text.split()) < 9
            suspect = a_number or not {*row} - NUMBERS <= blanks or row in HEADINGS
            return TableRow(cut, row, Part.ROW_OR_TITLE, suspect, text[: found.start()])
    return None


def _reading(rows: list[TableRow], across: int) -> Proposal | None:
    onward, at = ways_down(rows), 0
    whole = Proposal([], 0, 0, False, ())
    while any(row.part is Part.ROW for row in rows[at:]):
        best = chosen([_proposal(rows, at, nine, across) for nine in onward(at)])
        if best is None:
            return None
        items, unread = whole.items + best.items, whole.unread + best.unread
        whole = Proposal(items, unread, whole.rank + best.rank, False, best.lines)
        at = max(place for place, row in enumerate(rows) if row.cut.line == best.lines[-1]) + 1
    found = [item for item in whole.items if isinstance(item, Found)]
    # Wrapped lines, and notes beside a grid, clash or are nearly empty when they are cut so.
    wrong = (bool(clashes(each.starters)) or each.starters.count(0) > 71 for each in found)
    if not whole.items or (across > 1 and 2 * sum(wrong) >= len(found)):
        return None
    return whole._replace(unread=whole.unread + _numbers_in(rows[at:]))


def _proposal(rows: list[TableRow], start: int, nine: Nine, across: int) -> Proposal:
    first, last = nine.rows[0], nine.rows[-1]
    before = [row for row in rows[start : nine.end] if row.cut.line < first.cut.line]
    named = [row.cut for row in before if row.cut.has_number and row.cells[:9] not in HEADINGS]
    named += [row.cut for row in before if row.cut.is_words]
    title = title_in(first.words.strip() or (named[-1].text if named else ""))
    items = [
        _puzzle(nine.rows, cells, "" if side else title)
        for side in range(across)
        for cells in [[cell for row in nine.rows for cell in row.cells[9 * side :][:9]]]
        if across == 1 or any(cells)
    ]
    edges = [row for row in (first, last) if row.part is Part.ROW_OR_RULE]
    # An empty line at the edge may be a margin, and one beside a broken row may stand in for it.
    near = rows[max(start, nine.end - 13) : nine.end + 2] if edges else []
    suspect = any(row.part is Part.TITLE and len(row.cut.cells) > _LONGEST_NUMBER for row in near)
    suspect |= any(row.suspect and (row.cut.text or row in edges) for row in nine.rows)
    lines = tuple(row.cut.line for row in nine.rows)
    return Proposal(items, _numbers_in(before), len(edges) + (first in edges), suspect, lines)


def _numbers_in(rows: list[TableRow]) -> int:
    return sum(
        row.part is Part.TITLE and row.cut.has_number and not row.cut.is_words for row in rows
    )


def _puzzle(rows: tuple[TableRow, ...], cells: list[str], title: str) -> Found | Unread:
    line, strays = rows[0].cut.line, strays_among(cells)
    if not strays:
        grid = grid_of("".join(cell or "." for cell in cells))
        # Repeated digits suggest that the top line is a date or a number, not a row.
        top = [digit for digit in grid[:9] if digit]
        if len({*top}) < len(top) and rows[0].cut.text.strip().isdigit():
            remark = tr("Line {line} may be a title. If it is, the grid has lost a row.", line=line)
            return Found(grid, line, title=title, remark=remark)
        return Found(grid, line, title=title)
    in_groups = all(row.cut.groups == row.cells or len(row.cut.groups) > 9 for row in rows)
    if in_groups and sum(len(cell) > 1 for cell in cells) >= _FEWEST_GROUPS:
        return pencil_marks(cells, line, title)
    stray = min(sorted(strays), key=cells.count)
    return stray_mark(rows[cells.index(stray) // 9].cut.line, stray)


def ways_across(rows: list[list[str]]) -> Iterator[Columns]:
    """The ways to pick each grid's nine columns. Only a column with no cells is left out.

    `rows` must all hold numbers, and have the same width.
    """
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
    """True if the column holds row labels.

    Some labels may be missing, since rows with no numbers have been filtered out.
    """
    for labels in _LABELS:
        rest = iter(labels * (len(column) // 7))
        if len(column) >= 7 and all(mark in rest for mark in column):
            return True
    return False
