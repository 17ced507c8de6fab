"""What one line holds, if it is a row of a grid."""

import csv
import re
from typing import NamedTuple

from sudoku_table._formats.cells import NUMBERS


class Row(NamedTuple):
    """`fielded` cells came between separators, so an empty one is a blank.

    A `doubtful` row may be something else: a rule, a spacer, or a title with nine digits.
    """

    line: int
    text: str
    cells: list[str]
    fielded: bool = False
    doubtful: bool = False


Paragraph = list[Row]

MARK = re.compile(r"[\w.*?-]")
_WORD = re.compile(r"([^\W\d_])(?!\1)[^\W\d_]", re.I)
_DATE = re.compile(
    r"\W*(?:(?:19|20)\d\d([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:19|20)\d\d)(?: [\d:]+)?[^\w.-]*"
)
_NAMED_ROW = re.compile(r"^(\W{0,4})(?:row|line|r) ?[0-9]\b[:.,;\t]?", re.I)
_COMMENT = re.compile(r"(?<=\S)\s+(?:#|//|/\*|%)\s*[^\W\d_]{2}.*|(?<=\)), *[a-z]+ *=.*")
_LEAD_IN = re.compile(r".*[=:(]|\s*(?:#(?![A-Z])|//|%)")
_SURE_LEAD_IN = re.compile(r"\s*(?:#|//|%|[A-Za-z] ?=)")
_LIST = re.compile(r"[\[{(]([^\[\]{}()]{9,})(?=[\]})])")
_NOTHING = re.compile(r"\b(?:None|null|NULL|nil|NaN|nan|N/?A|undefined)\b|(?<=\[) (?=\])")
_FIELD = re.compile(
    r"[*_]{0,2}([0-9]{1,9})(?:[.,]0+)?(?:[eE]\+0+)?[*_]{0,2}|(?:\*\*)?([\w.*?-]?)(?:\*\*)?"
)
_NOTE = re.compile(r"\w[^=\[{(]*")
_SPACED_CELL = re.compile(r"([0-9])(?:\.0*(?:e\+00)?)?|-1|__")
_COLUMN_NAMES = re.compile(r"\W*+(?:(?:c[0-9]{1,2}\W*+){3,}|(?:[a-j]\W++){8}[ij]\W*)", re.I)
_SPACED_WORD = re.compile(r"[^\s|:!,;=\[\]\"']+")
_CANDIDATES = re.compile(r"[*#^@a-z]{0,2}([1-9]{1,9})[*#^@a-z]{0,2}")
_LARGE_CELL = re.compile(r"[0-9]{1,2}|[A-Za-z._*-]")
_LARGE_PACKED = re.compile(r"[0-9A-P._*-]{16}|[0-9a-g._*-]{16}")
_GAP_BETWEEN_GRIDS = re.compile(r"  |\t")
_ALSO_RULES = frozenset(("", "-", "*", "_"))
_FEWEST_SEPARATORS = 6


def rows_in(text: str, line: int) -> list[Row] | None:
    """None for words, and no rows for a rule. Nested lists can put many rows on a line."""
    if _DATE.fullmatch(text):
        return None
    if _COLUMN_NAMES.fullmatch(text):
        return []
    text = _NOTHING.sub("0", text.replace("\\n", "  "))
    lists = (_row(inside.strip(" ").removesuffix(","), line) for inside in _LIST.findall(text))
    if rows := [row for row in lists if row and _is_list_of_cells(row)]:
        return rows
    row = _framed_row(_NAMED_ROW.sub(r"\1", _COMMENT.sub("", text)), line)
    if row is None:
        return None
    marks = set(row.cells)
    if not marks.isdisjoint(NUMBERS) or any(len(mark) > 1 for mark in marks):
        return [row]
    return _without_numbers(row)


def has_words(row: Row) -> bool:
    return bool(_WORD.search(row.text))


def has_boxes(row: Row) -> bool:
    return not row.fielded and row.text.count("|") in (2, 4)


def _is_list_of_cells(row: Row) -> bool:
    """Brackets also hold dates and serial numbers."""
    separated = row.fielded or len(row.text.split()) == len(row.cells)
    quoted = '"' in row.text or "'" in row.text
    return len(row.cells) >= 7 and (separated or (quoted and len(row.cells) in (9, 81)))


def _framed_row(text: str, line: int) -> Row | None:
    """A row, or nine cells after a lead-in such as `grid = ` or a comment sign."""
    row = _row(text, line)
    lead_in = _LEAD_IN.match(text)
    sure = _SURE_LEAD_IN.match(text)
    if lead_in and (row is None or row.doubtful or sure):
        rest = _row(text[lead_in.end() :], line)
        if rest and len(rest.cells) in (9, 10, 81):
            return rest._replace(doubtful=True)
        return row if row and row.doubtful else None
    return row


def _without_numbers(row: Row) -> list[Row] | None:
    """An empty row, or none if this is a rule."""
    cells = [cell.lower() for cell in row.cells]
    marks, width = set(cells), len(cells)
    if "0" in marks or any(cells.count(mark) == 9 for mark in marks - _ALSO_RULES):
        return [row]
    if width in (10, 11) and row.cells[0].isalpha() and len(set(row.cells[1:10])) == 1:
        return [row]
    if not marks and has_boxes(row) and not row.text.strip(" |\t,;\"'"):
        return [row._replace(doubtful=True)]
    if len(marks) != 1:
        return []
    if marks <= _ALSO_RULES:
        return [row._replace(doubtful=True)] if width == 9 or marks == {""} else []
    side_by_side = width % 9 == 0 and _GAP_BETWEEN_GRIDS.search(row.text.strip())
    return [row] if 7 <= width <= 16 or (marks == {"."} and side_by_side) else []


def _row(text: str, line: int) -> Row | None:
    fields = ["0" if field == "-1" else field for field in _fields(text)]
    cells = [match[1] or match[2] for match in map(_FIELD.fullmatch, fields) if match]
    if fields and len(cells) == len(fields) and all(len(cell) <= 2 for cell in cells):
        return Row(line, text, cells, fielded=True)
    if len(fields) >= 9 and len(cells) == len(fields) - 1 and len(NUMBERS.intersection(cells)) > 1:
        # One field is no cell, so this is a title or a row with a slip in it.
        return Row(line, text, fields, fielded=True, doubtful=True)
    words = _SPACED_WORD.findall(text)
    if spaced := _candidates(words) or _spaced_cells(words) or _large_row(words):
        return Row(line, text, spaced)
    marks = MARK.findall(text)
    is_name = _WORD.search(text) or sum(map(str.isalpha, set(marks))) > 2
    return None if is_name else Row(line, text, marks)


def _fields(text: str) -> list[str]:
    """The fields of a spreadsheet's record, a list, or a table with a bar after every cell."""
    separator = max("\t;,|&", key=text.count)
    if text.count(separator) < (1 if separator == "\t" else _FEWEST_SEPARATORS):
        return []
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=separator != "|"))
    except csv.Error:
        return []
    if separator == "|":
        fields = _between_bars(fields)
    fields = [field.strip(" \t'\"[]{}();") for field in fields]
    if len(fields) > 9 and not NUMBERS.isdisjoint(fields):
        # A name may stand before the cells, and notes after them.
        for at in (0, *range(9, len(fields))):
            if _WORD.search(fields[at]) and _NOTE.fullmatch(fields[at]):
                fields[at] = ""
    return fields


def _between_bars(fields: list[str]) -> list[str]:
    if any(" " in field for field in fields[1:-1]):
        # Where cells are padded, two bars together are one heavy line.
        fields = [fields[0], *filter(None, fields[1:-1]), fields[-1]]
    if len(fields) > 10 and not fields[-1].strip():
        return fields[:-1] if fields[0].strip() else fields[1:-1]
    return fields


def _candidates(words: list[str]) -> list[str] | None:
    """A row of a pencil-mark grid, less the signs that forums put on its groups."""
    if not 7 <= len(words) <= 10:
        return None
    groups = [match[1] for match in map(_CANDIDATES.fullmatch, words) if match]
    if len(groups) == len(words) - 1 and len(words[0]) == 1 and words[0].isalpha():
        groups.insert(0, words[0])
    if len(groups) < len(words) or all(len(group) == 9 for group in groups):
        return None
    return groups


def _spaced_cells(words: list[str]) -> list[str] | None:
    """Nine cells as a program may print them: 5.0 for a number, and -1 or __ for a blank."""
    cells = [match[1] or "0" for match in map(_SPACED_CELL.fullmatch, words[:10]) if match]
    return cells if len(cells) == len(words) == 9 else None


def _large_row(words: list[str]) -> list[str] | None:
    if len(words) in (12, 16, 25) and all(map(_LARGE_CELL.fullmatch, words)):
        return words
    packed = "".join(words)
    return list(packed) if len(words) in (1, 4) and _LARGE_PACKED.fullmatch(packed) else None
