"""The settings, each of which takes effect at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.screens.fields import Segments, add_field, switch
from sudoku_table._ui.screens.widgets import label
from sudoku_table._ui.sounds import Sounds

_SECTIONS = {
    "Seeing": {
        "large_print_alone": "Large print, solving alone",
        "large_print_together": "Large print, everywhere else",
        "theme": "Large-print colours",
        "reduced_motion": "Reduced motion",
    },
    "Solving alone": {
        "tidy_notes": "Tidy notes after a number",
        "highlight_same": "Pick out the same number",
        "highlight_lines": "Tint the row, column and box",
        "show_remaining": "Count what remains",
        "mark_clashes": "Mark clashes",
        "show_timer": "Show the timer",
    },
    "Playing": {"sound": "Sound", "confirm_clicks": "Confirm a final move by mouse"},
}


class Preferences(QWidget):
    def __init__(self, file: SettingsFile, sounds: Sounds, changed: Callable[[], None]) -> None:
        super().__init__()
        self._file, self._changed = file, changed
        self.fields: dict[str, Segments] = {}
        form = QFormLayout(self, horizontalSpacing=24, verticalSpacing=10)
        form.setContentsMargins(0, 0, 12, 0)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        for section, settings in _SECTIONS.items():
            form.addRow(label(section, "heading"))
            for key, title in settings.items():
                self.fields[key] = field = self._field(key, title)
                field.changed.connect(partial(self._store, key))
                add_field(form, field)
        first = next(iter(self.fields.values()))
        self.first_stop = first.buttons[first.value]
        if not sounds.available:
            silent = "No sound device or sound library was found, so the game is silent."
            form.addRow(label(silent, "aside", wrap=True))

    def _field(self, key: str, title: str) -> Segments:
        value = getattr(self._file.settings, key)
        if isinstance(value, bool):
            return switch(title, value)
        return Segments(
            title, {"paper": "Paper", "dark": "Dark", "yellow": "Yellow on black"}, value
        )

    def _store(self, key: str) -> None:
        setattr(self._file.settings, key, self.fields[key].value)
        self._file.save()
        self._changed()
