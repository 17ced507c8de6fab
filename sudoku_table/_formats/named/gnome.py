"""GNOME Sudoku's save, which lists only the cells that hold something."""

from typing import Annotated

import msgspec

from sudoku_table._formats.cells import SavedCell, saved_game
from sudoku_table._formats.found import Found, Unread

_Place = Annotated[int, msgspec.Meta(ge=0, le=8)]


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
