"""Naming things on the board in plain words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from sudoku_table._sudoku.grid import Geometry, Unit, geometry_for, third_of
from sudoku_table._sudoku.techniques.step import Candidate
from sudoku_table._text import later, listed, plural, tr

Naming = Callable[[int], object]
"""Maps a digit to its name in a text: the digit itself, or the name of its picture."""

_BOX_NAMES = (
    later("the top-left box"),
    later("the top-middle box"),
    later("the top-right box"),
    later("the middle-left box"),
    later("the centre box"),
    later("the middle-right box"),
    later("the bottom-left box"),
    later("the bottom-middle box"),
    later("the bottom-right box"),
)


def unit_name(unit: Unit) -> str:
    if unit.kind != "box":
        return str(unit)
    geometry = geometry_for(len(unit.cells))
    band, along = divmod(unit.number - 1, geometry.boxes_in_a_band)
    place = 3 * third_of(band, geometry.bands) + third_of(along, geometry.boxes_in_a_band)
    return tr(_BOX_NAMES[place])


def lines_name(lines: Sequence[Unit]) -> str:
    numbers = listed(sorted(line.number for line in lines))
    if lines[0].kind == "row":
        return plural("row {numbers}", "rows {numbers}", len(lines), numbers=numbers)
    return plural("column {numbers}", "columns {numbers}", len(lines), numbers=numbers)


def cells_name(
    geometry: Geometry, cells: Iterable[int], joiner: Literal["and", "or"] = "and"
) -> str:
    """Name cells, grouping those in one line: "row 2, columns 4 and 6"."""
    places = sorted(divmod(cell, geometry.side) for cell in set(cells))
    by_row, by_column = defaultdict(list), defaultdict(list)
    for row, column in places:
        by_row[row + 1].append(column + 1)
        by_column[column + 1].append(row + 1)
    if len(by_column) < len(by_row):
        parts = [
            plural(
                "column {column}, row {rows}",
                "column {column}, rows {rows}",
                len(rows),
                column=column,
                rows=listed(rows, joiner),
            )
            for column, rows in sorted(by_column.items())
        ]
    else:
        parts = [
            plural(
                "row {row}, column {columns}",
                "row {row}, columns {columns}",
                len(columns),
                row=row,
                columns=listed(columns, joiner),
            )
            for row, columns in by_row.items()
        ]
    return listed(parts, joiner, "; ")


def notes_name(geometry: Geometry, notes: Iterable[Candidate], name_of: Naming) -> str:
    """Name notes: "the 5s in row 2, columns 4 and 6", or "the 1 and 2 in row 3, column 3"."""
    cells_by_digit: dict[int, list[int]] = defaultdict(list)
    for cell, digit in sorted(notes):
        cells_by_digit[digit].append(cell)
    digits_by_cells: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for digit, cells in sorted(cells_by_digit.items()):
        digits_by_cells[tuple(cells)].append(digit)
    parts = [
        notes_in(
            listed(map(name_of, digits)),
            cells_name(geometry, cells),
            1 if digits[1:] else len(cells),
        )
        for cells, digits in digits_by_cells.items()
    ]
    return listed(parts, separator="; ")


def notes_in(digits: str, cells: str, count: int = 1) -> str:
    #: A name for {notes} or {numbers}, as in "the 1 and 2 in A".
    return plural(
        "the {digits} in {cells}", "the {digits}s in {cells}", count, digits=digits, cells=cells
    )


def digits_of(candidates: Iterable[Candidate]) -> list[int]:
    return sorted({candidate.digit for candidate in candidates})


def cells_of(candidates: Iterable[Candidate]) -> tuple[int, ...]:
    """The candidates' distinct cells, in order of first appearance."""
    return tuple(dict.fromkeys(candidate.cell for candidate in candidates))


def cells_in(units: Iterable[Unit]) -> tuple[int, ...]:
    return tuple(sorted({cell for unit in units for cell in unit.cells}))
