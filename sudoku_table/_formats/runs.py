"""Holding rows back until it is clear which grids they make."""

from collections.abc import Iterator

from sudoku_table._formats.blocks import blocks_in
from sudoku_table._formats.found import Found, Unread, tidy_title
from sudoku_table._formats.nine_rows import read_rows
from sudoku_table._formats.rows import Paragraph, Row

# Rows wait until it is clear where their grid ends, but never more than so many.
_ROWS_AT_A_GAP = 900
_MOST_ROWS = 9000


class Run:
    """The rows since the last title, in the paragraphs that empty lines make of them."""

    def __init__(self) -> None:
        self.title = ""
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

    def end(self) -> list[Found | Unread]:
        if not self._paragraphs:
            return []
        read: list[Found | Unread] = []
        for block in blocks_in(self._paragraphs):
            if isinstance(block, Unread):
                read.append(block)
            else:
                read.append(read_rows(block.rows, self.title or tidy_title(block.title)))
            self.title = ""
        self._paragraphs, self._rows, self._firm_rows, self._parted = [], 0, 0, True
        return read
