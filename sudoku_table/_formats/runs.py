"""Holding rows back until it is clear which grids they make."""

from collections.abc import Iterator

from sudoku_table._formats.blocks import blocks_in
from sudoku_table._formats.cells import has_one_solution
from sudoku_table._formats.found import Found, Unread, tidy_title
from sudoku_table._formats.nine_rows import read_rows
from sudoku_table._formats.rows import Paragraph, Row
from sudoku_table._formats.source import Line
from sudoku_table._formats.worded_rows import with_worded_rows
from sudoku_table._sudoku.grid import Grid

# Rows wait until it is clear where their grid ends, but never more than so many.
_ROWS_AT_A_GAP = 900
_MOST_ROWS = 9000


class RowRun:
    """The rows since the last title, in the paragraphs that empty lines make of them."""

    def __init__(self) -> None:
        self.title = ""
        self._above: Line | None = None
        self._paragraphs: list[Paragraph] = []
        self._rows = self._firm_rows = self._rules = 0
        self._parted = True

    def add(self, row: Row) -> Iterator[Found | Unread]:
        enough = _ROWS_AT_A_GAP if self._parted else _MOST_ROWS
        whole = self._firm_rows % 9 == 0 and (self._parted or self._rows % 9 == 0)
        if (self._rows >= enough and whole) or self._rows >= 2 * _MOST_ROWS:
            yield from self.end()
        if self._parted:
            self._paragraphs.append([])
        self._paragraphs[-1].append(row)
        self._rows += 1
        self._firm_rows += not row.doubtful and len(row.cells) > 6
        self._rules, self._parted = 0, False

    def skip(self, text: str) -> None:
        """An empty line parts paragraphs, as does one frame's foot on the next frame's head."""
        self._rules += 1
        self._parted |= self._rules > 1 or not text.strip()

    def end_at_words(self, line: Line) -> list[Found | Unread]:
        """Words title what follows, unless they were written beside the last row."""
        read, used = self._end(line)
        self.title, self._above = ("", None) if used else (tidy_title(line[1]), line)
        return read

    def end(self) -> list[Found | Unread]:
        return self._end(None)[0]

    def _end(self, below: Line | None) -> tuple[list[Found | Unread], bool]:
        """What was read, and whether `below` gave a row to it."""
        paragraphs, above, self._above = self._paragraphs, self._above, None
        if not paragraphs:
            return [], False
        read, used = _read(paragraphs, self.title), False
        if self._firm_rows < self._rows or _faults(read):
            for longer in with_worded_rows(above, paragraphs, below):
                title = self.title if longer.title is None else longer.title
                again = _read(longer.paragraphs, title)
                mended = longer.alike and _faults(again) < _faults(read)
                if mended or _sound(again) > _sound(read):
                    read, used = again, longer.takes_below
        if read:
            self.title = ""
        self._paragraphs, self._rows, self._firm_rows, self._parted = [], 0, 0, True
        return read, used


def _read(paragraphs: list[Paragraph], title: str) -> list[Found | Unread]:
    read: list[Found | Unread] = []
    for block in blocks_in(paragraphs):
        if isinstance(block, Unread):
            read.append(block)
        else:
            read.append(read_rows(block.rows, title or tidy_title(block.title)))
        title = ""
    return read


def _faults(read: list[Found | Unread]) -> int:
    return sum(isinstance(item, Unread) for item in read)


def _sound(read: list[Found | Unread]) -> set[Grid]:
    puzzles = (item.starters for item in read if isinstance(item, Found))
    return {puzzle for puzzle in puzzles if 0 in puzzle and has_one_solution(puzzle)}
