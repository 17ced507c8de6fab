"""Warning of variants written as plain grids, which only a title or heading reveals."""

from collections import deque

from msgspec.structs import replace

from sudoku_table._formats.found import VARIANT, Found
from sudoku_table._formats.free_text.cutting import WORD
from sudoku_table._formats.source import Line
from sudoku_table._text import sentences, tr

_LONGEST_HEADING, _MOST_HELD = 80, 10_000


class Headings:
    """Tracks headings: short lines of words, which apply to the puzzles up to the next heading."""

    def __init__(self) -> None:
        self._ahead: deque[Line] = deque(maxlen=_MOST_HELD)
        self._variant = ""

    def noted(self, line: Line) -> Line:
        if len(line[1]) <= _LONGEST_HEADING and WORD.search(line[1]):
            self._ahead.append(line)
        return line

    def warned(self, puzzle: Found) -> Found:
        above = []
        while self._ahead and self._ahead[0][0] < puzzle.line:
            above.append(self._ahead.popleft()[1])
        if above:
            self._variant = _variant_in("\n".join(above))
        if not (named := _variant_in(puzzle.title) or self._variant):
            return puzzle
        warning = tr(
            "The title says “{variant}”, but only the plain rules of Sudoku are applied.",
            variant=named,
        )
        return replace(puzzle, remark=sentences(puzzle.remark, warning))


def _variant_in(words: str) -> str:
    named = VARIANT.search(words)
    return named[0] if named else ""
