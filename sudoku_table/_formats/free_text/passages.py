"""Gathering the lines between words, and reading them a few paragraphs at a time."""

from collections.abc import Generator, Iterator
from itertools import chain, pairwise

from sudoku_table._formats.cells import grid_of, strays_among
from sudoku_table._formats.found import Found, Unread
from sudoku_table._formats.free_text.choosing import Proposal, chosen
from sudoku_table._formats.free_text.cutting import Cut, title_in
from sudoku_table._formats.free_text.faults import faults_in, rows_among
from sudoku_table._formats.free_text.layouts import tables
from sudoku_table._formats.free_text.proposing import proposals
from sudoku_table._sudoku.grid import clashes

# Lines are buffered until it is clear where their grids end, up to these limits.
_MOST_LINES, _LINES_AHEAD, _LINES_AT_A_TIME, _LONGEST_GAP = 400, 200, 180, 12
_MOST_ROWS_IN_PARTS = 10


class Passage:
    """The lines between two lines of words, buffered until their grids can be read.

    The line above is the title. That line and the one below may each hold a row too.
    """

    def __init__(self) -> None:
        self._above: Cut | None = None
        self._cuts: list[Cut] = []
        self._since_a_number = 0

    def add(self, cut: Cut) -> Iterator[Found | Unread]:
        if cut.is_words:
            used = yield from self._read(cut)
            self._above = None if used else cut
            return
        self._since_a_number = 0 if cut.has_number else self._since_a_number + 1
        if self._since_a_number <= _LONGEST_GAP:
            self._cuts.append(cut)
        if len(self._cuts) > _MOST_LINES:
            yield from self._read(None, keeping=_LINES_AHEAD)

    def end(self) -> Iterator[Found | Unread]:
        if self._cuts:
            yield from self._read(None)

    def take_title(self) -> str:
        above, self._above = self._above, None
        return title_in(above.text) if above else ""

    def _read(self, below: Cut | None, keeping: int = 0) -> Generator[Found | Unread, None, bool]:
        """Yield the puzzles and faults in the buffer. Returns whether `below` held a row."""
        used, self._since_a_number = False, 0
        while len(self._cuts) > keeping:
            ends = _ends(self._cuts[: _LINES_AHEAD + 1])
            tries = ((end, self._reading(end, below)) for end in ends)
            end, reading = next(((end, each) for end, each in tries if each), (ends[-1], None))
            read, self._cuts = self._cuts[:end], self._cuts[end:]
            items = reading.items if reading else list(faults_in(read))
            used = bool(reading and below and below.line in reading.lines)
            if items:
                self._above = None
            elif numbered := [each for each in read if each.has_number]:
                self._above = numbered[-1]._replace(is_words=True, marks=[])
            yield from items
        return used

    def _reading(self, end: int, below: Cut | None) -> Proposal | None:
        # An empty line at the end may be this grid's last row, or the next one's first.
        with_gap = end + (end == len(self._cuts) or not self._cuts[end].text)
        cuts = [*filter(None, [self._above]), *self._cuts[:with_gap]]
        if below and end == len(self._cuts):
            cuts.append(below)
        if sum(bool(each.cells) for each in cuts) < 2:
            return None
        best = chosen(
            [*chain(*(proposals(cuts, table) for table in tables(cuts))), *_wrapped(cuts)]
        )
        # If a long run was split with no gap as a guide, a missing row shifts all later grids.
        blind = end < len(self._cuts) and self._cuts[end].text.strip()
        return None if best and blind and best.grids and clashes(best.grids[-1]) else best


def _ends(cuts: list[Cut]) -> list[int]:
    """The indices where the first grid may end. Empty lines separate bands as well as grids."""
    filled = [at for at, each in enumerate(cuts) if each.text.strip(" ") or each.fields]
    gaps = [below - above for above, below in pairwise(filled)]
    # Where every row has an empty line after it, only a wider gap is a separator.
    usual = min(gaps) if len(gaps) > 7 else 1
    breaks = [*(at + 1 for at, gap in zip(filled, gaps, strict=False) if gap > usual), len(cuts)]
    if breaks[0] > _LINES_AHEAD:
        near = range(_LINES_AT_A_TIME, _LINES_AHEAD)
        return sorted(near, key=lambda end: bool(len(rows_among(cuts[:end])) % 9))
    ends = breaks[:1]
    for start, end in pairwise(breaks):
        whole = len(rows_among(cuts[start:end])) >= 9
        if whole or len(ends) > 12 or len(rows_among(cuts[:end])) > _MOST_ROWS_IN_PARTS:
            break
        ends.append(end)
    return ends


def _wrapped(cuts: list[Cut]) -> Iterator[Proposal]:
    """The reading, if any, as one line of 81 cells that an email has wrapped."""
    parts = [each for each in cuts if each.marks]
    widths = [len(each.marks) for each in parts]
    if sum(widths) == 81 and len(set(widths[:-1])) == 1 and 9 != widths[0] >= widths[-1]:
        marks, line = "".join(chain(*(each.marks for each in parts))), parts[0].line
        title = title_in(cuts[0].text) if cuts[0].is_words else ""
        found = Found(grid_of(marks), line, title=title)
        if not strays_among(marks):
            # Three spaced lines may be the top of three grids side by side.
            yield Proposal([found], 0, 0, len(parts[0].text.split()) > 1, (line,))
