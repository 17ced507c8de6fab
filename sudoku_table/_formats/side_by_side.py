"""Grids that stand beside each other, so that a line holds a row of each."""

from itertools import chain, groupby, product
from operator import attrgetter

from sudoku_table._formats.cells import NUMBERS, grid_of
from sudoku_table._formats.rows import Paragraph, Row
from sudoku_table._sudoku.grid import Grid, clashes

_WIDE = 18
_FEWEST_NUMBERS = 10
_GAPS = range(5)


def sides_of(paragraphs: list[Paragraph]) -> list[list[Paragraph]]:
    """The paragraphs of each grid from left to right, or none if they are not side by side."""
    paragraphs = [_with_lists_joined(paragraph) for paragraph in paragraphs]
    rows = list(chain.from_iterable(paragraphs))
    wide = [row for row in rows if len(row.cells) >= _WIDE]
    if not wide or len(rows) < 9:
        return []
    starts = _starts_in_sheet(rows) if wide[0].fielded else _starts_in_text(rows)
    sides = [
        [list(filter(None, (_part(row, start) for row in paragraph))) for paragraph in paragraphs]
        for start in starts
    ]
    top = next(row.line for row in rows if len(row.cells) > 9 or row.fielded)
    if len(sides) > 1 and _are_puzzles([_first_grid(side, top) for side in sides]):
        return [list(filter(None, side)) for side in sides]
    return []


def _with_lists_joined(rows: Paragraph) -> Paragraph:
    """A program may print a list from each grid on a line. Nine lists are a grid of their own."""
    if len(rows) < _WIDE or rows[0].line != rows[1].line:
        return rows
    lines = [list(line) for _, line in groupby(rows, attrgetter("line"))]
    if len(lines) % 9 or any(len(line) >= 9 for line in lines):
        return rows
    return [Row(line[0].line, "", [c or "." for row in line for c in row.cells]) for line in lines]


def _starts_in_text(rows: list[Row]) -> range:
    widths = [len(row.cells) for row in rows if len(row.cells) > 9]
    return range(0) if any(width % 9 for width in widths) else range(0, max(widths), 9)


def _starts_in_sheet(rows: list[Row]) -> range:
    """The one margin and gap, if there is just one, that leave no filled column outside a grid."""
    if len({len(row.cells) for row in rows if any(row.cells)}) > 1 and not _are_trimmed(rows):
        return range(0)
    filled = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    if not filled:
        return range(0)
    width = max(len(row.cells) for row in rows)
    fits = [
        starts
        for margin, gap in product(range(max(0, filled[0] - 8), filled[0] + 1), _GAPS)
        if (starts := range(margin, filled[-1] + 1, 9 + gap))[-1] + 9 <= width
        and all((at - margin) % starts.step < 9 for at in filled)
    ]
    return fits[0] if len(fits) == 1 else range(0)


def _are_trimmed(rows: list[Row]) -> bool:
    """Editors trim the tabs that end each line."""
    return all("\t" in row.text and not row.text.endswith("\t") for row in rows)


def _part(row: Row, start: int) -> Row | None:
    cells = row.cells[start : start + 9]
    if row.fielded:
        cells += [""] * (9 - len(cells))
        return Row(row.line, ",".join(cells), cells, fielded=True, doubtful=not any(cells))
    return row._replace(text="".join(cells), cells=cells) if cells else None


def _first_grid(side: list[Paragraph], line: int) -> Grid:
    rows = [row for row in chain.from_iterable(side) if row.line >= line and not row.doubtful]
    marks = "".join(cell if cell in NUMBERS else "." for row in rows[:9] for cell in row.cells)
    return grid_of(marks.ljust(81, "."))


def _are_puzzles(grids: list[Grid]) -> bool:
    """Notes beside a grid have few numbers, and wrapped puzzles clash when they are cut so."""
    filled = all(81 - grid.count(0) >= _FEWEST_NUMBERS for grid in grids)
    return filled and 2 * sum(bool(clashes(grid)) for grid in grids) <= len(grids)
