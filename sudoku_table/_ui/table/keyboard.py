"""What a key press means at the table."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sudoku_table._ui.table.commands import Command, Key
from sudoku_table._ui.table.hand import Hand

_Modifier = Qt.KeyboardModifier
_SHORTCUT = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_SAME_AS: dict[int, Key] = {
    Key.Key_Enter: Key.Key_Return,
    Key.Key_Backspace: Key.Key_Delete,
    Key.Key_Equal: Key.Key_Plus,
}
_TOP_ROW = {
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    "win32": range(2, 12),
}.get(sys.platform, range(10, 20))
"""The system's codes for the keys 1 to 9 and 0, whatever is printed on them."""


def meaning(event: QKeyEvent, hand: Hand, commands: list[Command]) -> Callable[[], object] | None:
    if step := _ARROWS.get(event.key()):
        return partial(hand.step, *step, bool(event.modifiers() & _Modifier.ShiftModifier))
    if event.isAutoRepeat():
        return None
    keys = (event.key(), _SAME_AS.get(event.key()))
    if event.modifiers() & _SHORTCUT:
        usual = [c for c in commands if c.standard is not None and event.matches(c.standard)]
        # Ctrl and the + key is zoom, with or without the Shift that the + sign needs.
        usual += [c for c in commands if c.key == Key.Key_Plus and c.key in keys]
        return usual[0].run if usual else None
    # The text, not the key code, so that the keypad and AZERTY keyboards work.
    if event.text() in tuple("0123456789"):
        return partial(hand.type_digit, int(event.text()))
    if (digit := _top_row_digit(event)) is not None:
        return partial(hand.type_digit, digit)
    return next((command.run for key in keys for command in commands if command.key == key), None)


def _top_row_digit(event: QKeyEvent) -> int | None:
    """On AZERTY these keys need Shift for their digits. Here they need none."""
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    if code in _TOP_ROW and not event.modifiers() & _Modifier.ShiftModifier:
        return (_TOP_ROW.index(code) + 1) % 10
    return None
