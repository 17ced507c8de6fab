"""The open ipuz format."""

from html import unescape
from itertools import chain
from typing import Any

import msgspec

from sudoku_table._formats.cells import SavedCell, saved_game
from sudoku_table._formats.found import Found, Unread, damaged, other_size, tidy_title, variant
from sudoku_table._sudoku.grid import SIDES

_Value = int | str | None


class _IpuzCell(msgspec.Struct):
    given: _Value = None
    guess: _Value = None
    hints: list[_Value] = []


_Cell = _Value | list[_Value] | _IpuzCell


class _Ipuz(msgspec.Struct):
    puzzle: list[list[_Cell]]
    kind: list[str] = []
    saved: list[list[_Cell]] = []
    title: str = ""
    empty: _Value = 0
    charset: str = "123456789"
    boxes: bool = True
    cages: list[Any] = []
    zones: list[Any] = []


def read_ipuz(text: str) -> Found | Unread:
    """Read an ipuz puzzle, which may be wrapped in a call: `ipuz({...})`."""
    ipuz = msgspec.json.decode(text[text.index("{") : text.rindex("}") + 1], type=_Ipuz)
    kinds = [kind.partition("#")[0].partition("://")[2] for kind in ipuz.kind]
    if other := next((kind for kind in kinds if kind != "ipuz.org/sudoku"), None):
        return variant(1, other.rpartition("/")[2])
    extras = {"Killer Sudoku": ipuz.cages, "zones": ipuz.zones, "Latin square": not ipuz.boxes}
    if extra := next(filter(extras.get, extras), None):
        return variant(1, extra)
    side = len(ipuz.puzzle)
    if side not in SIDES and {len(row) for row in ipuz.puzzle} == {side}:
        return other_size(1, side)
    if {len(row) for row in (*ipuz.puzzle, *ipuz.saved)} != {side}:
        return damaged(1, "ipuz")

    def number(value: _Cell) -> int:
        value = value.given or value.guess if isinstance(value, _IpuzCell) else value
        blank = isinstance(value, list) or str(value) in ("None", "", "0", str(ipuz.empty))
        return 0 if blank else list(ipuz.charset).index(str(value)) + 1

    def cell(given: _Cell, saved: _Cell) -> SavedCell:
        hints = saved.hints if isinstance(saved, _IpuzCell) else saved
        notes = list(map(number, hints)) if isinstance(hints, list) else []
        return SavedCell(number(given) or number(saved), bool(number(given)), notes)

    saved = chain(*ipuz.saved) if ipuz.saved else [None] * side**2
    cells = [cell(*pair) for pair in zip(chain(*ipuz.puzzle), saved, strict=True)]
    return saved_game(cells, 1, tidy_title(unescape(ipuz.title)), side)
