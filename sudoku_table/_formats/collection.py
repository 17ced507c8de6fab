"""A file's puzzles, read a few at a time and held compactly."""

from collections.abc import Iterable
from itertools import islice

from msgspec import msgpack

from sudoku_table._formats.found import Found, Unread
from sudoku_table._text import plural, sentence

_MOST_FAULTS_KEPT = 8


class Collection:
    """It starts with at least one puzzle, and two if there are two. `faults` are the first few."""

    def __init__(self, items: Iterable[Found | Unread]) -> None:
        self._items = iter(items)
        self._packed: list[bytes] = []
        self.faults: list[str] = []
        self.fault_count = 0
        self.whole = False
        while len(self) < 2 and not self.whole:
            self.read_on(2)

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, number: int) -> Found:
        return msgpack.decode(self._packed[number], type=Found)

    def read_on(self, most: int) -> None:
        items = list(islice(self._items, most))
        faults = [item.message for item in items if isinstance(item, Unread)]
        self._packed += (msgpack.encode(item) for item in items if isinstance(item, Found))
        self.faults += faults[: _MOST_FAULTS_KEPT - len(self.faults)]
        self.fault_count += len(faults)
        self.whole = len(items) < most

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
