"""The headers, sections and moves that SadMan, SudoCue and Simple Sudoku put round a grid."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from sudoku_table._formats.cells import NUMBERS, grid_of
from sudoku_table._formats.found import Unread, damaged
from sudoku_table._formats.source import Line
from sudoku_table._sudoku.grid import NoteGrid

_SECTION = re.compile(r"\W{0,12}\[(Puzzle|State|PencilMarks|Colou?rs)\]\W*", re.I)
_HEADER = re.compile(r"[\s\"]{0,12}#([ABCDHLNSU])(?!.*[0-9.]{20})(.*)")
_MOVE = re.compile(r"\W{0,12}(?:I([0-9]{2})([0-9])|E[0-9]{5,6})\W*")


class Progressed(Struct, frozen=True):
    """A player's numbers and notes, by cell, for the puzzle above."""

    numbers: dict[int, int] = {}
    notes: NoteGrid = ()


def with_sections_read(lines: Iterable[Line | Unread]) -> Iterator[Line | Progressed | Unread]:
    """The lines, with sections and moves parsed and headers dropped.

    The description header is kept as a title. "#Hard" is a comment, unless it is among headers.
    """
    rest, among_headers = iter(lines), False
    for line in rest:
        if not isinstance(line, tuple):
            yield line
            continue
        number, text = line
        header = _HEADER.match(text) if "#" in text else None
        among_headers = bool(header and (among_headers or not header[2][:1].islower()))
        if header and among_headers:
            if header[1] == "D":
                yield number, header[2]
        elif "[" in text and (section := _SECTION.fullmatch(text)):
            name = section[1].title()
            rows = filter(None, (row[1].strip(' "') for row in rest if isinstance(row, tuple)))
            yield (
                (number, "") if name == "Puzzle" else _section(name, list(islice(rows, 9)), number)
            )
        elif ("I" in text or "E" in text) and (move := _MOVE.fullmatch(text)):
            yield Progressed({int(move[1]): int(move[2])} if move[1] else {})
        else:
            yield number, text


def _section(name: str, rows: list[str], line: int) -> Progressed | Unread:
    if name == "State" and len(marks := "".join("".join(rows).split())) == 81:
        return Progressed(dict(enumerate(grid_of(marks))))
    if name == "Pencilmarks" and len(groups := ",".join(rows).split(",")) == 81:
        return Progressed(
            notes=tuple(tuple(sorted(map(int, NUMBERS.intersection(g)))) for g in groups)
        )
    return Progressed() if name.startswith("Colo") else damaged(line, "SadMan")
