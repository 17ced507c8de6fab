"""A file's puzzles, read a few at a time and held compactly."""

from array import array
from collections.abc import Iterable
from itertools import accumulate, islice
from tempfile import SpooledTemporaryFile
from threading import Lock
from weakref import finalize

from msgspec import msgpack

from sudoku_table._formats.found import Found, Unread
from sudoku_table._text import plural, sentence

_MOST_FAULTS_KEPT = 8
_MOST_BYTES_IN_MEMORY = 8_000_000


class Collection:
    """A sequence of puzzles that grows as its source is read.

    Creating it reads the first two puzzles, or the only one. `faults` holds the first few error
    messages. One thread may call `read_on` while another uses the puzzles read so far.
    """

    def __init__(self, items: Iterable[Found | Unread]) -> None:
        self._items = iter(items)
        self._packed = SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
        finalize(self, self._packed.close)
        self._starts = array("q", [0])
        self._reading, self._seeking = Lock(), Lock()
        self.faults: list[str] = []
        self.fault_count = 0
        self.whole = False
        while len(self) < 2 and not self.whole:
            self.read_on(1)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> Found:
        number = range(len(self))[number]
        with self._seeking:
            start = self._packed.seek(self._starts[number])
            return msgpack.decode(self._packed.read(self._starts[number + 1] - start), type=Found)

    def read_on(self, most: int) -> None:
        with self._reading:
            items = list(islice(self._items, most))
            self._keep(items)
            self.whole = len(items) < most

    def _keep(self, items: list[Found | Unread]) -> None:
        packed = [msgpack.encode(item) for item in items if isinstance(item, Found)]
        with self._seeking:
            end = self._packed.seek(self._starts[-1])
            self._packed.write(b"".join(packed))
            self._starts.extend(end + size for size in accumulate(map(len, packed)))
        faults = [item.message for item in items if isinstance(item, Unread)]
        self.faults += faults[: _MOST_FAULTS_KEPT - len(self.faults)]
        self.fault_count += len(faults)

    @property
    def faults_in_words(self) -> str:
        lines = list(map(sentence, self.faults))
        if more := self.fault_count - len(lines):
            lines.append(plural("There are {n:,} more.", "", more))
        return "\n".join(lines)
