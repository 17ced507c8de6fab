"""What reading yields: a puzzle, or the reason that a line could not be read."""

import re

from msgspec import Struct

from sudoku_table._sudoku.grid import CLASSIC, Grid, NoteGrid, geometry_of
from sudoku_table._text import plural, tr

_LONGEST_TITLE = 80
PICTURE_MARGIN = 0.25
VARIANT = re.compile(
    r"\b(?:killer|jigsaw|irregular|diagonals?|hyper|windoku|samurai|thermo(?:meters?)?|kropki"
    r"|cages?|(?:anti-?)?knights?|anti-?king|non-?consecutive|sudoku.?x|x-sudoku)\b",
    re.I,
)


class Found(Struct, frozen=True, omit_defaults=True):
    """A puzzle that was read from text or a picture.

    `entries` and `notes` are a player's own. `remark` is something that the user should be told.

    A puzzle from a picture has `doubtful` cells, and a `picture`: the straightened grid as a JPEG,
    with `PICTURE_MARGIN` of a cell all round. `in_question` are the doubtful cells that were read
    clearly, and are either all the player's or all printed.
    """

    starters: Grid
    line: int
    entries: Grid = CLASSIC.blank
    title: str = ""
    remark: str = ""
    doubtful: tuple[int, ...] = ()
    picture: bytes = b""
    notes: NoteGrid = ()
    in_question: tuple[int, ...] = ()

    @classmethod
    def of(cls, starters: Grid, line: int, title: str = "") -> "Found":
        """A puzzle of any board size, with no entries."""
        return cls(starters, line, geometry_of(starters).blank, title)


class PencilMarks(Found, frozen=True):
    """A grid of notes, in which nothing tells the starters from the entries."""


class Unread(Struct, frozen=True):
    """Something that could not be read. `message` gives the cause and the place."""

    line: int
    message: str


def wrong_count(line: int, cells: int) -> Unread:
    return Unread(
        line, plural("line {line} has {n} cell", "line {line} has {n} cells", cells, line=line)
    )


def wrong_height(first: int, last: int, rows: int) -> Unread:
    if first == last:
        return Unread(first, plural("the grid at line {line} has {n} rows", "", rows, line=first))
    message = plural(
        "the grid at lines {first} to {last} has {n} rows", "", rows, first=first, last=last
    )
    return Unread(first, message)


def stray_mark(line: int, mark: str, side: int = CLASSIC.side) -> Unread:
    message = tr(
        "line {line} has {mark!r}, which is neither 1 to {most} nor a blank",
        line=line,
        most=side,
        mark=mark[:20],
    )
    return Unread(line, message)


def out_of_line(line: int) -> Unread:
    message = tr("the grid at line {line} has spaces for blanks, and is out of line", line=line)
    return Unread(line, message)


def other_size(line: int, side: int) -> Unread:
    message = tr(
        "this is {side:a}×{side} puzzle (line {line}); only 4×4, 6×6 and 9×9 are read",
        side=side,
        line=line,
    )
    return Unread(line, message)


def variant(line: int, name: str) -> Unread:
    message = tr(
        "this is a variant ({name}, line {line}); only plain Sudoku is read",
        name=tidy_title(name),
        line=line,
    )
    return Unread(line, message)


def damaged(line: int, kind: str) -> Unread:
    #: {kind} is the name of a program or a format.
    return Unread(
        line, tr("the {kind} puzzle at line {line} is damaged or cut short", kind=kind, line=line)
    )


def tidy_title(text: str) -> str:
    """`text` as one short printable line, without the punctuation that framed it."""
    words = " ".join(text[: 4 * _LONGEST_TITLE].split())
    if not words.isprintable():
        words = "".join(filter(str.isprintable, words))
    return words.strip(" #%/*=-_+|,;:>`'\"[]{}")[:_LONGEST_TITLE]
