"""Turns key events into calls on the table's model."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from sudoku_table._ui.system.keys import place_of
from sudoku_table._ui.table.model.commands import Command
from sudoku_table._ui.table.model.table import TableModel

_Modifier, _Standard = Qt.KeyboardModifier, QKeySequence.StandardKey
_SHORTCUT = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_STANDARD_SHORTCUTS = {
    _Standard.Undo: Command.UNDO,
    _Standard.Redo: Command.REDO,
    _Standard.ZoomIn: Command.ZOOM_IN,
    _Standard.ZoomOut: Command.ZOOM_OUT,
}


def name_of(event: QKeyEvent) -> str:
    name = QKeySequence(event.key()).toString()
    return "Enter" if name == "Return" else name


def key_pressed(model: TableModel, event: QKeyEvent) -> None:
    with model.batch():
        if not event.modifiers() & _SHORTCUT and _handle_held_key(model, event, True):
            return
        if run := _action_for(model, event):
            model.skip_animation()
            run()


def key_released(model: TableModel, event: QKeyEvent) -> None:
    with model.batch():
        _handle_held_key(model, event, False)


def _handle_held_key(model: TableModel, event: QKeyEvent, down: bool) -> bool:
    """Offer the event to the model as a hold-down key. True if the model took it."""
    # A key event that a screen reader has passed on has no timestamp.
    time = event.timestamp() or model.session.referee.clock()
    return model.handle_held_key(name_of(event), time, down, event.isAutoRepeat())


def _action_for(model: TableModel, event: QKeyEvent) -> Callable[[], object] | None:
    key, modifiers = name_of(event), event.modifiers()
    # Ignore digits once the game is over.
    writes = not model.view.outcome
    if key in ARROWS:
        return partial(model.step_cursor, *ARROWS[key], bool(modifiers & _Modifier.ShiftModifier))
    if event.isAutoRepeat():
        return None
    if modifiers & _SHORTCUT:
        if note := _digit_on(event):
            return partial(model.type_note, note) if writes else None
        usual = [command for keys, command in _STANDARD_SHORTCUTS.items() if event.matches(keys)]
        # Ctrl and the + key is zoom, with or without the Shift that the + sign needs.
        usual += [Command.ZOOM_IN] if key in Command.ZOOM_IN.keys else []
        return next((c.run for c in model.controls().values() if c.command in usual), None)
    # The text, not the key code, so that the keypad and AZERTY keyboards work.
    if event.text() in tuple("0123456789"):
        return partial(model.type_digit, int(event.text())) if writes else None
    if control := model.for_key(key):
        return control.run
    # AZERTY's top row needs Shift for digits. Take a sign with no command as its key's digit.
    if not (writes and place_of(event).isdigit()):
        return None
    noting = modifiers & _Modifier.ShiftModifier and _digit_on(event)
    return partial(model.type_note if noting else model.type_digit, int(place_of(event)))


def _digit_on(event: QKeyEvent) -> int:
    """The digit on the pressed key, or 0 if it has none."""
    name = name_of(event)
    return next((int(each) for each in (name, place_of(event)) if each in tuple("0123456789")), 0)
