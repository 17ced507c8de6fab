"""Reading other programs' puzzles. Every form is recognised by its content."""

from sudoku_table._formats.assessment import Assessment, assess
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.named.ipuz import ipuz_of
from sudoku_table._formats.reading import FORMS_IN_WORDS, read_text
from sudoku_table._formats.source import bytes_of_file, bytes_of_stream, decoded, line_count

__all__ = [
    "FORMS_IN_WORDS",
    "Assessment",
    "Found",
    "Unread",
    "assess",
    "bytes_of_file",
    "bytes_of_stream",
    "decoded",
    "ipuz_of",
    "line_count",
    "read_text",
]
