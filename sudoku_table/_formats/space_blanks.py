"""Grids whose blank is a space, so that only its place tells which cell a number is in."""

import re

from sudoku_table._formats.rows import Row, has_boxes

_NUMBER = re.compile(r"[1-9]")
_BARE = re.compile(r"[1-9 ]{0,60}")


def is_bare_grid(rows: list[Row]) -> bool:
    """Nine lines of nothing but numbers and spaces, that fall into nine columns."""
    return (
        all(_BARE.fullmatch(row.text) for row in rows)
        and sum(len(row.cells) < 8 for row in rows) > 2
        and cells_by_place(rows) is not None
    )


def cells_by_place(rows: list[Row]) -> list[list[str]] | None:
    """None unless the numbers line up in a way that leaves no doubt."""
    boxed = all(map(has_boxes, rows))
    placed = [_from_bars(row.text) if boxed else _from_margin(row.text) for row in rows]
    places = sorted({place for numbers in placed for place in numbers})
    if boxed:
        bars = {_box_widths(row.text) for row in rows}
        offsets = [1, 2, 3] if bars == {(4,)} else sorted({offset for _, offset in places})
        if len(bars) > 1 or len(bars.pop()) > 1:
            return None
        columns = [(box, offset) for box in range(3) for offset in offsets]
    elif places and places[-1] in ((0, 8), (0, 16)) and len(places) < 9:
        columns = [(0, column * places[-1][1] // 8) for column in range(9)]
    else:
        columns = places
    if len(columns) != 9 or not set(places) <= set(columns):
        return None
    return [[numbers.get(column, "") for column in columns] for numbers in placed]


def _from_margin(text: str) -> dict[tuple[int, int], str]:
    return {(0, number.start()): number[0] for number in _NUMBER.finditer(text)}


def _box_widths(text: str) -> tuple[int, ...]:
    return tuple({len(box) + 1 for box in text.split("|")[1:-1]})


def _from_bars(text: str) -> dict[tuple[int, int], str]:
    """Each number by its box, and by how far it stands from the bar before that box."""
    width, start, end = _box_widths(text)[0], text.index("|"), text.rindex("|")
    if text.count("|") == 2:
        return {divmod(n.start() - start + width, width): n[0] for n in _NUMBER.finditer(text)}
    return {divmod(n.start() - start, width): n[0] for n in _NUMBER.finditer(text, start, end)}
