"""sudoku.coach's saved state: JSON, compressed with zlib and encoded in base32hex."""

import zlib
from base64 import b32hexdecode
from itertools import zip_longest
from typing import Any

import msgspec

from sudoku_table._formats.cells import SavedCell, are_plain_boxes, grid_of, notes_in, saved_game
from sudoku_table._formats.found import Found, Unread, damaged, other_size, variant
from sudoku_table._sudoku.grid import SIDES

_MOST_UNPACKED_BYTES = 1_000_000


class _State(msgspec.Struct, rename="camel"):
    given_digits: str = ""
    grid_size: int = 9
    user_digits: str = ""
    user_cell_candidates: str = ""
    user_box_candidates: str = ""
    regions: Any = None
    given_constraints: list[dict[str, Any]] = []


def read_coach(packed: str, line: int) -> Found | Unread:
    try:
        data = b32hexdecode(packed + "0" * (-len(packed) % 8), casefold=True)
        text = zlib.decompressobj().decompress(data, _MOST_UNPACKED_BYTES)
        return _puzzle(msgspec.json.decode(text, type=_State), line)
    except (ValueError, TypeError, zlib.error, RecursionError):
        return damaged(line, "sudoku.coach")


def _puzzle(state: _State, line: int) -> Found | Unread:
    if (side := state.grid_size) not in SIDES:
        return other_size(line, side)
    if state.given_constraints:
        return variant(line, str(state.given_constraints[0].get("type")))
    if state.regions is not None and not are_plain_boxes(state.regions, side):
        return variant(line, "Jigsaw")
    # Bit n stands for the note n, so bit 0 is unused.
    notes = (
        [int(mask or 0) >> 1 for mask in each.split("-")]
        for each in (state.user_cell_candidates, state.user_box_candidates)
    )
    numbers = grid_of(state.given_digits), grid_of(state.user_digits)
    cells = [
        SavedCell(starter or entry, bool(starter), notes_in(centre | corner))
        for starter, entry, centre, corner in zip_longest(*numbers, *notes, fillvalue=0)
    ]
    return saved_game(cells, line, side=side)
