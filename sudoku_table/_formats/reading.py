"""Choosing a reader by what a text holds."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.found import Found, Unread, damaged
from sudoku_table._formats.free_text import read_lines
from sudoku_table._formats.named.gnome import read_gnome
from sudoku_table._formats.named.ipuz import read_ipuz
from sudoku_table._formats.named.ksudoku import read_ksudoku
from sudoku_table._formats.named.opensudoku import read_opensudoku
from sudoku_table._formats.named.web_page import lines_of_page
from sudoku_table._formats.source import Line, check_size, numbered_lines
from sudoku_table._text import later, plural, tr

ProgressCallback = Callable[[int, int], object]
"""A progress callback, given the steps done and the total. It may raise to cancel the work."""

_HEAD_CHARS, _STEP_CHARS, _COST_OF_A_LINE, _LONGEST_GAP = 20_000, 20_000, 40, 200
# Splits a very long line, between the objects or the grids of a JSON file if possible.
_PART = re.compile("|".join(rf".{{1,{_STEP_CHARS}}}{end}" for end in ("$", "},", "]],", r"\W", "")))
_SAVES = (
    (r"<ksudoku\b", "KSudoku", read_ksudoku),
    (r'"https?:[\\/]+ipuz\.org', "ipuz", read_ipuz),
    (r'"position"\s*:\s*\[|"earmarks"\s*:', "GNOME Sudoku", read_gnome),
)
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|body|table|tr|pre|div|p|br)(?:\s|/?>)", re.I)
_REFUSED = {
    r"\APK\x03\x04": later("this is a workbook or a zip archive; save it as CSV, or unpack it"),
    r"\A\{\\rtf": later("this is rich text (RTF); save it as plain text"),
    r"(?<![\x00-\x08])(?:[\x00-\x08]++[^\x00-\x08]{1,99}+){5}": later(
        "this is not text, a picture or a PDF"
    ),
    r'(?i)"(?:killer)?cages?"\s*:': later("this is a Killer Sudoku; only plain Sudoku is read"),
}


class Unreadable(SudokuTableError):
    """No puzzle could be read. `quote` is the line with the first fault."""

    def __init__(self, message: str, text: str, line: int) -> None:
        super().__init__(message)
        self.quote = next((words for n, words in numbered_lines(text) if n == line), "")


def read_text(
    text: str, reached: ProgressCallback = lambda step, steps: None
) -> Iterator[Found | Unread]:
    """Each puzzle and each fault in turn. Raises at once if there is no puzzle at all."""
    check_size(len(text))
    faults: list[Unread] = []
    for item in (items := iter(_reader_for(text, reached))):
        if isinstance(item, Found):
            return chain(faults, [item], items)
        faults.append(item)
    if not faults:
        raise SudokuTableError(tr("no puzzle found in this text"))
    first, more = faults[0].message, len(faults) - 1
    #: {fault} is a whole message, such as "line 4 has 8 cells".
    many = plural("{fault}, and {n} more could not be read", "", more, fault=first)
    raise Unreadable(many if more else first, text, faults[0].line)


def _reader_for(text: str, reached: ProgressCallback) -> Iterable[Found | Unread]:
    head = text[:_HEAD_CHARS]
    if re.search(r"<opensudoku\b", head):
        return read_opensudoku(text)
    for signature, kind, read in _SAVES:
        if re.search(signature, head):
            try:
                return [read(text)]
            except (ValueError, LookupError, SyntaxError, RecursionError):
                return [damaged(1, kind)]
    for signature, refusal in _REFUSED.items():
        if re.search(signature, head):
            raise SudokuTableError(tr(refusal))
    lines = lines_of_page(text) if _WEB_PAGE.search(head) else numbered_lines(text)
    return read_lines(_with_progress(lines, reached))


def _with_progress(lines: Iterable[Line], reached: ProgressCallback) -> Iterator[Line]:
    """Yield the lines, calling `reached` often.

    Very long lines are split into parts, and very long gaps are shortened.
    """
    since = gap = 0
    for number, text in lines:
        gap = 0 if text.strip() else gap + 1
        for part in _PART.findall(text) if len(text) > _STEP_CHARS else [text]:
            since += len(part) + _COST_OF_A_LINE
            if since > _STEP_CHARS:
                since = 0
                reached(0, 0)
            if gap <= _LONGEST_GAP:
                yield number, part
