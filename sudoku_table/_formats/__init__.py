"""Reading other programs' puzzles. Every form is recognised by its content."""

from sudoku_table._formats.assessment import Assessment, assess
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.reading import FORMS_IN_WORDS, read_text
from sudoku_table._formats.source import line_count, text_of_file, text_of_stream

__all__ = [
    "FORMS_IN_WORDS",
    "Assessment",
    "Found",
    "Unread",
    "assess",
    "line_count",
    "read_text",
    "text_of_file",
    "text_of_stream",
]
