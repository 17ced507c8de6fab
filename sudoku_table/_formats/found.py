"""What reading yields: a puzzle, or the reason that a line could not be read."""

from msgspec import Struct

from sudoku_table._sudoku.grid import BLANK_GRID, Grid

_LONGEST_TITLE = 80


class Found(Struct, frozen=True):
    """`entries` are a player's own numbers. `remark` is something that the user should be told."""

    starters: Grid
    line: int
    entries: Grid = BLANK_GRID
    title: str = ""
    remark: str = ""


class Unread(Struct, frozen=True):
    """`message` names the cause and the place."""

    line: int
    message: str


def wrong_count(line: int, cells: int) -> Unread:
    return Unread(line, f"line {line} has {cells} cell{'s' * (cells != 1)}")


def stray_mark(line: int, mark: str) -> Unread:
    return Unread(line, f"line {line} has {mark[:20]!r}, which is neither 1 to 9 nor a blank")


def out_of_line(line: int) -> Unread:
    return Unread(line, f"the grid at line {line} has spaces for blanks, and is out of line")


def other_size(line: int, side: int) -> Unread:
    return not_played(line, f"{'an' if side in (8, 11, 18) else 'a'} {side}×{side} puzzle")


def not_played(line: int, kind: str) -> Unread:
    return Unread(line, f"this is {kind} (line {line}); only plain 9×9 Sudoku is read")


def tidy_title(text: str) -> str:
    """`text` as one short printable line, without the punctuation that framed it."""
    words = " ".join(text[: 4 * _LONGEST_TITLE].split())
    if not words.isprintable():
        words = "".join(filter(str.isprintable, words))
    return words.strip(" #%/*=-_+|,;:>`'\"[]{}")[:_LONGEST_TITLE]
