"""Arguments that name a puzzle: its cells, a link, a file, or - for standard input."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sudoku_table._cli.progress import page_progress
from sudoku_table._errors import SudokuTableError
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.reading import read_text
from sudoku_table._formats.source import bytes_of_file, bytes_of_stream, decoded
from sudoku_table._pictures.kinds import is_picture
from sudoku_table._storage.opening import puzzles_in_picture
from sudoku_table._sudoku.grid import SIDE_BY_CELLS, from_text, geometry_of

_PLAIN_CELLS = re.compile(r"[0-9.\s]*")
_PUZZLE_TEXT = re.compile(r"\n|://|^\d+\w+:|(?:[\d.*_-]\W{0,3}){16}")


def tell(message: str) -> None:
    print(f"sudoku-table: {message}", file=sys.stderr)


def bytes_of(file: str) -> bytes:
    if file != "-":
        return bytes_of_file(Path(file))
    if sys.stdin is None:
        raise SudokuTableError("There is no standard input to read.")
    return bytes_of_stream(sys.stdin.buffer)


def items_of(file: str) -> tuple[Iterator[Found | Unread], str]:
    """A file's puzzles and faults, and its text (empty for a picture)."""
    data = bytes_of(file)
    if is_picture(data):
        with page_progress() as reached:
            return puzzles_in_picture(data, reached), ""
    text = decoded(data)
    return read_text(text), text


def doubts_in_words(found: Found) -> str:
    side = geometry_of(found.starters).side
    cells = " ".join(f"r{cell // side + 1}c{cell % side + 1}" for cell in found.doubtful)
    return cells and f"Check these cells against the picture: {cells}."


def puzzles_in(argument: str) -> Iterator[Found]:
    """Yield at least one puzzle, or raise. Bad lines and remarks go to standard error."""
    for item in _items(argument):
        if isinstance(item, Unread):
            tell(item.message)
        else:
            for words in filter(None, (item.remark, doubts_in_words(item))):
                tell(words)
            yield item


def first_puzzle(argument: str) -> Found:
    puzzles = puzzles_in(argument)
    first = next(puzzles)
    if next(puzzles, None):
        place = "on page" if first.picture else "at line"
        tell(f"There is more than one puzzle here. Taking the first, {place} {first.line}.")
    return first


def _items(argument: str) -> Iterator[Found | Unread]:
    # Path.is_file raises for a name as long as a spaced-out grid. Windows takes dots for a folder.
    if argument != "-" and not os.path.isfile(argument):  # noqa: PTH113
        if _PLAIN_CELLS.fullmatch(argument) and (
            "\n" not in argument or len("".join(argument.split())) in SIDE_BY_CELLS
        ):
            return iter([Found.of(from_text(argument), 1)])
        if _PUZZLE_TEXT.search(argument):
            return read_text(argument)
    return items_of(argument)[0]
