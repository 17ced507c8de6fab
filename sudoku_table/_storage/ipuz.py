"""A position as an ipuz file, which other puzzle programs open."""

import json
from collections.abc import Sequence

from sudoku_table._sudoku.grid import Grid, geometry_of


def ipuz_of(starters: Grid, position: Grid, notes: Sequence[frozenset[int]]) -> str:
    side = geometry_of(starters).side

    def in_rows(cells: Sequence[object]) -> list[Sequence[object]]:
        return [cells[at : at + side] for at in range(0, len(cells), side)]

    pairs = zip(position, notes, strict=True)
    saved = [str(digit) if digit else list(map(str, sorted(noted))) or 0 for digit, noted in pairs]
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "boxes": True,
        "charset": "123456789"[:side],
        "puzzle": in_rows([str(digit) if digit else 0 for digit in starters]),
        "saved": in_rows(saved),
    }
    return json.dumps(fields) + "\n"
