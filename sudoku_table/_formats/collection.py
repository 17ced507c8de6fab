"""A file's puzzles, read a few at a time and held compactly."""

from array import array
from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from sudoku_table._formats.found import Found, Unread
from sudoku_table._sudoku.grid import CELLS
from sudoku_table._text import plural, sentence

_MOST_FAULTS_KEPT = 8


class Collection:
    """It starts with at least one puzzle, and two if there are two. `faults` are the first few."""

    def __init__(self, items: Iterable[Found | Unread]) -> None:
        self._items = iter(items)
        self._starters = bytearray()
        self._lines = array("L")
        self._titles: list[str] = []
        self._unusual: dict[int, Found] = {}
        self.faults: list[str] = []
        self.fault_count = 0
        self.whole = False
        while len(self) < 2 and not self.whole:
            self.read_on(2)

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, number: int) -> Found:
        starters = tuple(self._starters[number * len(CELLS) : (number + 1) * len(CELLS)])
        found = self._unusual.get(number) or Found(starters, self._lines[number])
        return replace(found, title=self._titles[number])

    def read_on(self, most: int) -> None:
        items = list(islice(self._items, most))
        for item in items:
            self._fault(item.message) if isinstance(item, Unread) else self._add(item)
        self.whole = len(items) < most

    def _add(self, found: Found) -> None:
        if found.remark or found.picture or found.notes or any(found.entries):
            self._unusual[len(self)] = found
        self._starters += bytes(found.starters)
        self._lines.append(found.line)
        self._titles.append(found.title)

    def _fault(self, message: str) -> None:
        self.fault_count += 1
        if len(self.faults) < _MOST_FAULTS_KEPT:
            self.faults.append(message)

    @property
    def faults_in_words(self) -> str:
        lines = list(map(sentence, self.faults))
        if more := self.fault_count - len(lines):
            rest = plural(
                "There are {n:,} more, which “{command}” lists.",
                "",
                more,
                command="sudoku-table puzzles",
            )
            lines.append(rest)
        return "\n".join(lines)
