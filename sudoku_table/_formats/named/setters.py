"""Puzzles from f-puzzles and SudokuPad. Most are variants, which are refused."""

import json
import re
from typing import Any

from lzstring import LZString
from msgspec.structs import replace

from sudoku_table._formats.cells import SavedCell, are_plain_boxes, saved_game
from sudoku_table._formats.found import (
    VARIANT,
    Found,
    Unread,
    damaged,
    other_size,
    tidy_title,
    variant,
)
from sudoku_table._sudoku.grid import SIDES, geometry_for
from sudoku_table._sudoku.slips import has_unique_solution
from sudoku_table._text import tr

_LONGEST_PACKED = 16_000
"""A cap, since text can unpack to the square of its length. A plain puzzle takes about 1,000."""
_HARMLESS_FIELDS = {
    "size",
    "grid",
    "cells",
    "regions",
    "title",
    "author",
    "solution",
    "id",
    "cellSize",
}
_HARMLESS_FIELDS |= {"metadata", "ruleset", "settings", "videos", "duration", "highlightConflicts"}
_HARMLESS_FIELDS |= {"disabledlogic", "truecandidatesoptions"}
_FULL_NAMES = {"ce": "cells", "re": "regions", "cs": "cellSize", "v": "value", "t": "title"}
_FULL_NAMES |= {"ca": "cages", "l": "lines", "a": "arrows", "o": "overlays", "u": "underlays"}
_FULL_NAMES |= {"vd": "videos", "d": "duration"}
_PLAIN_RULES = re.compile(
    r"(?i)\W*((normal|standard|classic|regular|usual) )?sudoku( rules)?( apply)?\W*|"
)
_PIECE = re.compile(r"""'((?:\\.|[^'\\])*)'|("(?:\\.|[^"\\])*")|([#\w.+-]+)(:?)|(\S)""")


def read_packed(packed: str, site: str, line: int) -> Found | Unread:
    try:
        text = _unpacked(packed)
        fields = json.loads(text if text.startswith('{"') else _as_json(text))
        return _puzzle(fields, line) if "grid" in fields else _puzzle(_from_sudokupad(fields), line)
    except (ValueError, LookupError, TypeError, AttributeError, NameError, RecursionError):
        return damaged(line, site)


def _unpacked(packed: str) -> str:
    """Decompress lz-string text in either Base64 alphabet, and rejoin emoji that it splits."""
    text = LZString.decompressFromBase64(
        packed[:_LONGEST_PACKED].replace("-", "/").replace(" ", "+")
    )
    return str(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _puzzle(fields: dict[str, Any], line: int) -> Found | Unread:
    if (side := len(fields["grid"])) not in SIDES:
        return other_size(line, side)
    cells = [cell for row in fields["grid"] for cell in row]
    extras = [name for name, value in fields.items() if value and name not in _HARMLESS_FIELDS]
    box_of = geometry_for(side).box_of
    if not are_plain_boxes([cell.get("region", box_of(at)) for at, cell in enumerate(cells)], side):
        extras.append("Jigsaw")
    if extras:
        return variant(line, extras[0])
    read = saved_game(list(map(_cell, cells)), line, tidy_title(fields.get("title") or ""), side)
    rules = fields.get("ruleset") or ""
    if isinstance(read, Unread) or _PLAIN_RULES.fullmatch(rules):
        return read
    # The rules are free text, but a puzzle that needs an extra rule has no unique plain solution.
    if VARIANT.search(rules) or not has_unique_solution(read.starters):
        return variant(line, rules)
    remark = tr(
        "Its rules say “{rules}” It has one solution as plain Sudoku.", rules=tidy_title(rules)
    )
    return replace(read, remark=remark)


def _cell(fields: dict[str, Any]) -> SavedCell:
    notes = [*fields.get("centerPencilMarks", ()), *fields.get("cornerPencilMarks", ())]
    return SavedCell(int(fields.get("value") or 0), bool(fields.get("given")), [*map(int, notes)])


def _from_sudokupad(fields: dict[str, Any]) -> dict[str, Any]:
    """Convert SudokuPad's fields to f-puzzles'. A cage with no cells holds a title or the rules."""
    fields = _renamed(fields)
    cages = list(map(_renamed, fields.get("cages", ())))
    labels = [str(cage.get("value", "")) for cage in cages if not cage.get("cells")]
    about: dict[str, Any] = dict(label.partition(": ")[::2] for label in labels)
    about |= _renamed(fields.get("metadata", {}))
    side = len(fields["cells"])
    boxes = geometry_for(side).boxes if side in SIDES else ()
    regions = {
        frozenset(side * row + column for row, column in each) for each in fields.get("regions", ())
    }
    grid = [[{**_renamed(cell), "given": True} for cell in row] for row in fields["cells"]]
    rules = about.get("rules", "")
    return fields | {
        "grid": grid,
        "cages": [cage for cage in cages if cage.get("cells")],
        "title": str(about.get("title", "")),
        "ruleset": " ".join(rules) if isinstance(rules, list) else rules,
        "Jigsaw": regions not in (set(), {frozenset(box.cells) for box in boxes}),
        **{name: on for name, on in about.items() if on is True},
    }


def _renamed(fields: dict[str, Any]) -> dict[str, Any]:
    return {_FULL_NAMES.get(name, name): value for name, value in fields.items()}


def _as_json(text: str) -> str:
    """Convert SudokuPad's shorthand to JSON. It has unquoted names, and omits empty objects."""
    pieces: list[str] = []
    for quoted, string, word, colon, sign in _PIECE.findall(text):
        if sign in (",", "]") and pieces[-1] in ("[", ","):
            pieces.append("{}")
        if word and not colon and (word in ("t", "f") or word.isdecimal()):
            pieces.append({"t": "true", "f": "false"}.get(word) or str(int(word)))
        else:
            pieces.append(sign or string or json.dumps(word or quoted.replace("\\'", "'")) + colon)
    return "".join(pieces)
