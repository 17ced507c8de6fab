"""A position as an ipuz file, which other puzzle programs open."""

import json
from collections.abc import Sequence

from sudoku_table._sudoku.grid import CELLS, Grid


def ipuz_of(starters: Grid, position: Grid, notes: Sequence[frozenset[int]]) -> str:
    def in_rows(cells: Sequence[object]) -> list[Sequence[object]]:
        return [cells[at : at + 9] for at in range(0, len(CELLS), 9)]

    pairs = zip(position, notes, strict=True)
    saved = [str(digit) if digit else list(map(str, sorted(noted))) or 0 for digit, noted in pairs]
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "boxes": True,
        "puzzle": in_rows([str(digit) if digit else 0 for digit in starters]),
        "saved": in_rows(saved),
    }
    return json.dumps(fields) + "\n"
