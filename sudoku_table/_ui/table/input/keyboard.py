"""What a key press means at the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sudoku_table._ui.system.keys import place_of
from sudoku_table._ui.table.input.hand import Hand
from sudoku_table._ui.table.items.commands import Command, Key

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


def meaning(event: QKeyEvent, hand: Hand, commands: list[Command]) -> Callable[[], object] | None:
    if step := _ARROWS.get(event.key()):
        return partial(hand.step, *step, bool(event.modifiers() & _Modifier.ShiftModifier))
    if event.isAutoRepeat():
        return None
    keys = (event.key(), _SAME_AS.get(event.key()))
    if note := _note_in(event, _SHORTCUT):
        return partial(hand.type_note, note)
    if event.modifiers() & _SHORTCUT:
        usual = [c for c in commands if c.standard is not None and event.matches(c.standard)]
        # Ctrl and the + key is zoom, with or without the Shift that the + sign needs.
        usual += [c for c in commands if c.key == Key.Key_Plus and c.key in keys]
        return usual[0].run if usual else None
    # The text, not the key code, so that the keypad and AZERTY keyboards work.
    if event.text() in tuple("0123456789"):
        return partial(hand.type_digit, int(event.text()))
    if command := next((each for key in keys for each in commands if each.key == key), None):
        return command.run
    # On AZERTY the top row needs Shift for its digits. A sign that means nothing here needs none.
    if note := _note_in(event, _Modifier.ShiftModifier):
        return partial(hand.type_note, note)
    return partial(hand.type_digit, int(place_of(event))) if place_of(event).isdigit() else None


def _note_in(event: QKeyEvent, modifiers: _Modifier) -> int:
    """The digit on a key that is pressed with one of those, or 0."""
    place = place_of(event) if place_of(event).isdigit() else "0"
    digit = event.key() - Key.Key_0 if Key.Key_0 <= event.key() <= Key.Key_9 else int(place)
    return digit if event.modifiers() & modifiers else 0
