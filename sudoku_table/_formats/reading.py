"""Choosing a reader by what a text holds."""

import re
from collections.abc import Iterator
from itertools import chain

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.opensudoku import read_opensudoku
from sudoku_table._formats.plain_text import read_lines
from sudoku_table._formats.source import check_size, numbered_lines
from sudoku_table._formats.web_page import lines_of_page
from sudoku_table._text import later, plural, tr

FORMS_IN_WORDS = later(
    "Reads photos, screenshots and PDFs, puzzles written as lines of 81 cells or as grids of nine"
    " rows, spreadsheets saved as "
    "CSV, SadMan, Simple Sudoku, HoDoKu and OpenSudoku files, and SudokuWiki, Sudoku Exchange "
    "and Solo links."
)

_HEAD = 20_000
_OPENSUDOKU = re.compile(r"<opensudoku\b")
_WEB_PAGE = re.compile(r"<(?:!doctype html|html|body|table|tr|pre|div|p|br)(?:\s|/?>)", re.I)
_REFUSED = {
    r"\APK\x03\x04": later("this is a workbook or a zip archive; save it as CSV, or unpack it"),
    r"\A\{\\rtf": later("this is rich text (RTF); save it as plain text"),
    r"(?<![\x00-\x08])(?:[\x00-\x08]++[^\x00-\x08]{1,99}+){5}": (
        later("this is not text, a picture or a PDF")
    ),
    r"<ksudoku\b|<!DOCTYPE ksudoku": later("this is a KSudoku save, which is not read"),
    r"ipuz\.org\\?/(?:v\d|sudoku)": later("this is an ipuz file, which is not read"),
    r'"position"\s*:\s*\[[^\[\]]{1,80}\]\s*,\s*"value"|"earmarks"\s*:': (
        later("this is a GNOME Sudoku save, which is not read")
    ),
    r'(?i)"(?:killer)?cages?"\s*:': later("this is a Killer Sudoku; only plain 9×9 Sudoku is read"),
}


class Unreadable(SudokuTableError):
    """No puzzle could be read. `quote` is the line with the first fault."""

    def __init__(self, message: str, text: str, line: int) -> None:
        super().__init__(message)
        self.quote = next((words for n, words in numbered_lines(text) if n == line), "")


def read_text(text: str) -> Iterator[Found | Unread]:
    """Each puzzle and each fault in turn. The call raises if there is no puzzle at all."""
    check_size(len(text))
    items = _reader_for(text)
    faults: list[Unread] = []
    for item in items:
        if isinstance(item, Found):
            return chain(faults, [item], items)
        faults.append(item)
    if not faults:
        raise SudokuTableError(tr("no puzzle found in this text"))
    first, more = faults[0].message, len(faults) - 1
    if not more:
        raise Unreadable(first, text, faults[0].line)
    #: {fault} is a whole message, such as "line 4 has 8 cells".
    raise Unreadable(
        plural("{fault}, and {n} more could not be read", "", more, fault=first),
        text,
        faults[0].line,
    )


def _reader_for(text: str) -> Iterator[Found | Unread]:
    head = text[:_HEAD]
    for signature, refusal in _REFUSED.items():
        if re.search(signature, head):
            raise SudokuTableError(tr(refusal))
    if _OPENSUDOKU.search(head):
        return read_opensudoku(text)
    return read_lines(lines_of_page(text) if _WEB_PAGE.search(head) else numbered_lines(text))
