"""Arguments that name a puzzle: its cells, a link, a file, or - for standard input."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sudoku_table._errors import SudokuTableError
from sudoku_table._formats import Found, Unread, read_text, text_of_file, text_of_stream
from sudoku_table._sudoku.grid import from_text

_PLAIN_CELLS = re.compile(r"[0-9.\s]*")
_PUZZLE_TEXT = re.compile(r"\n|://|^\d+\w+:|(?:[\d.*_-]\W{0,3}){40}")


def tell(message: str) -> None:
    print(f"sudoku-table: {message}", file=sys.stderr)


def text_of(file: str) -> str:
    if file != "-":
        return text_of_file(Path(file))
    if sys.stdin is None:
        raise SudokuTableError("There is no standard input to read.")
    return text_of_stream(sys.stdin.buffer)


def puzzles_in(argument: str) -> Iterator[Found]:
    """At least one puzzle, or an error. Bad lines and remarks go to standard error."""
    for item in _items(argument):
        if isinstance(item, Unread):
            tell(item.message)
        else:
            if item.remark:
                tell(item.remark)
            yield item


def first_puzzle(argument: str) -> Found:
    puzzles = puzzles_in(argument)
    first = next(puzzles)
    if next(puzzles, None):
        tell(f"There is more than one puzzle here. Taking the first, at line {first.line}.")
    return first


def _items(argument: str) -> Iterator[Found | Unread]:
    # Path.exists raises for a name that is too long, as a spaced-out grid is.
    if argument != "-" and not os.path.exists(argument):  # noqa: PTH110
        if _PLAIN_CELLS.fullmatch(argument) and (
            "\n" not in argument or len("".join(argument.split())) == 81
        ):
            return iter([Found(from_text(argument), 1)])
        if _PUZZLE_TEXT.search(argument):
            return read_text(argument)
    return read_text(text_of(argument))
