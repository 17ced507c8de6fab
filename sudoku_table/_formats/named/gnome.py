"""GNOME Sudoku's save file, which lists only non-empty cells, and its clipboard format."""

import re
from itertools import chain
from typing import Annotated

import msgspec

from sudoku_table._formats.cells import SavedCell, saved_game
from sudoku_table._formats.found import Found, Unread

_Place = Annotated[int, msgspec.Meta(ge=0, le=8)]
_COPIED = re.compile(r"#(?<!\S#)([!-q]{5})([!-q]{17,72})(?!\S)")


class _GnomeCell(msgspec.Struct):
    position: tuple[_Place, _Place]
    value: int
    fixed: bool
    earmarks: list[int] = []


class _GnomeSave(msgspec.Struct):
    cells: list[_GnomeCell]


def read_gnome(text: str) -> Found | Unread:
    save = msgspec.json.decode(text[text.index("{") : text.rindex("}") + 1], type=_GnomeSave)
    cells = [SavedCell()] * 81
    for each in save.cells:
        row, column = each.position
        cells[9 * row + column] = SavedCell(each.value, each.fixed, each.earmarks)
    return saved_game(cells, 1)


def with_copy_spelled_out(text: str) -> str:
    """`text` with each puzzle in GNOME Sudoku's clipboard format expanded to 81 cells."""
    return _COPIED.sub(_spelled_out, text)


def _spelled_out(copied: re.Match[str]) -> str:
    """Decode one copied puzzle.

    Each character holds two numbers: first the count of each digit, then rows and columns.
    """
    counts, places = (
        [divmod(ord(sign) - 33, 9)[::-1] for sign in part] for part in copied.groups()
    )
    digits = "".join(map(str.__mul__, "123456789", chain(*counts)))
    if not len(digits) == len(places) == len({*places}):
        return copied[0]
    given = dict(zip(places, digits, strict=True))
    return "".join(given.get(divmod(cell, 9), ".") for cell in range(81))
