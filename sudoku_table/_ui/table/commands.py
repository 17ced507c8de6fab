"""A command is a button and a key at once."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

Key = Qt.Key

_CAPTIONS = {Key.Key_Return: "Enter", Key.Key_Delete: "Del"}
_SAME_AS = {Key.Key_Enter: Key.Key_Return, Key.Key_Backspace: Key.Key_Delete}


class Command(NamedTuple):
    """A command with a `release` lasts as long as it is held. A `dim` one may be refused."""

    label: str
    key: Key
    run: Callable[[], object]
    release: Callable[[], object] | None = None
    lit: bool = False
    dim: bool = False

    @property
    def caption(self) -> str:
        name = _CAPTIONS.get(self.key) or QKeySequence(self.key).toString()
        return f"Hold {name}" if self.release else name


def command_for(key: int, commands: list[Command]) -> Command | None:
    wanted = _SAME_AS.get(Key(key), key)
    return next((command for command in commands if command.key == wanted), None)
