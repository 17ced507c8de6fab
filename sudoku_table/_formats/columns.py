"""Finding the nine columns of cells among labels, borders and a sheet's empty columns."""

from collections.abc import Iterator
from itertools import chain

from sudoku_table._formats.cells import NUMBERS
from sudoku_table._formats.rows import Row
from sudoku_table._formats.space_blanks import cells_by_place

Table = list[list[str]]

_ROW_LABELS = ("123456789", "012345678", "abcdefghi", "abcdefghj")


def nine_columns(rows: list[Row]) -> Table | None:
    tables = (table for table in _readings(rows) if table)
    return next((table for table in tables if all(len(cells) == 9 for cells in table)), None)


def _readings(rows: list[Row]) -> Iterator[Table | None]:
    table = [row.cells for row in rows]
    yield table
    if any(row.fielded for row in rows):
        yield [_without_empty_end(cells) for cells in table]
        table = _with_trimmed_tabs(rows)
        yield table
    elif set(chain.from_iterable(table)) <= NUMBERS:
        yield cells_by_place(rows)
    for border in "*-":
        yield [[cell for cell in cells if cell != border] for cells in table]
    if bare := _without_labels(table):
        yield bare
        yield _filled_columns(bare)
        if all(cells[:1] == ["."] for cells in bare):
            yield [cells[1:] for cells in bare]
    yield _without_bullets(table)
    # Last, or the labels of a grid whose ninth column is empty would pass for cells.
    yield _filled_columns(table)


def _without_bullets(table: Table) -> Table | None:
    """A bullet before every row looks like a blank, and so does a full stop after each."""
    before = all(cells[:1] == ["."] for cells in table)
    after = all(cells[-1:] == ["."] for cells in table)
    return None if before == after else [cells[1:] if before else cells[:-1] for cells in table]


def _without_empty_end(cells: list[str]) -> list[str]:
    """A list's last comma is no cell, where nothing else in the row is empty."""
    return cells[:9] if all(cells[:9]) and not any(cells[9:]) else cells


def _with_trimmed_tabs(rows: list[Row]) -> Table:
    """Editors trim the tabs that end each line, and clipboards those that end the text."""
    width = max(9, *(len(row.cells) for row in rows))
    tabbed = any("\t" in row.text for row in rows)
    all_trimmed = not any(row.text.endswith("\t") for row in rows) and any(
        "" in row.cells for row in rows
    )
    return [
        row.cells + [""] * (width - len(row.cells))
        if not any(row.cells) or (tabbed and (all_trimmed or (row is rows[-1] and "" in row.cells)))
        else row.cells
        for row in rows
    ]


def _filled_columns(table: Table) -> Table | None:
    """A sheet may have empty columns round its grid, and between its boxes."""
    width = len(table[0])
    if any(len(cells) != width for cells in table):
        return None
    filled = [at for at in range(width) if any(cells[at] for cells in table)]
    if not filled:
        return None
    span = range(filled[0], filled[-1] + 1)
    spaced = [at for at in span if (at - span[0]) % 4 != 3]
    if len(span) == 11 and set(filled) <= set(spaced):
        kept = spaced
    else:
        kept = list(range(9) if span[0] == 0 and len(span) < 9 <= width else span)
    return [[cells[at] for at in kept] for cells in table]


def _without_labels(table: Table) -> Table | None:
    while all(len(cells) > 10 and not cells[0] for cells in table):
        table = [cells[1:] for cells in table]
    if not all(table):
        return None
    before, after = (
        "".join(cells[end] for cells in table).lower() in _ROW_LABELS for end in (0, -1)
    )
    if not before and not after:
        return None
    return [cells[int(before) : -1 if after else None] for cells in table]
