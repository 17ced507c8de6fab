"""A command is a button and a key at once."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from sudoku_table._text import tr

Key = Qt.Key
Standard = QKeySequence.StandardKey

_CAPTIONS = {Key.Key_Return: "Enter", Key.Key_Delete: "Del"}


class Command(NamedTuple):
    """A command with a `release` lasts as long as it is held. A `dim` one may be refused.

    Every click on one that `repeats` counts, however quick. Its button keeps `room_for` the label
    that will take its place, so that the others do not move.
    """

    label: str
    key: Key
    run: Callable[[], object]
    release: Callable[[], object] | None = None
    lit: bool = False
    dim: bool = False
    standard: Standard | None = None
    repeats: bool = False
    room_for: str = ""

    @property
    def caption(self) -> str:
        name = _CAPTIONS.get(self.key) or QKeySequence(self.key).toString()
        return tr("Hold {key}", key=name) if self.release else name


class Question(NamedTuple):
    """A prompt and its answers, which replace the usual ones until it is settled."""

    prompt: str
    answers: list[Command]
