"""The settings, each of which takes effect at once."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.screens.fields import Segments, add_field, switch
from sudoku_table._ui.screens.widgets import label
from sudoku_table._ui.sounds import Sounds

_SWITCHES = {
    "sound": "Sound",
    "reduced_motion": "Reduced motion",
    "confirm_clicks": "Confirm final moves made by mouse",
}


class Preferences(QWidget):
    def __init__(self, file: SettingsFile, sounds: Sounds) -> None:
        super().__init__()
        self._file = file
        form = QFormLayout(self, horizontalSpacing=24, verticalSpacing=10)
        form.setContentsMargins(0, 0, 0, 0)
        self.fields = {
            key: switch(title, getattr(file.settings, key)) for key, title in _SWITCHES.items()
        }
        for key, field in self.fields.items():
            field.changed.connect(partial(self._store, key, field))
            add_field(form, field)
        if not sounds.available:
            silent = "No sound device or sound library was found, so the game is silent."
            form.addRow(label(silent, "aside", wrap=True))

    def _store(self, key: str, field: Segments) -> None:
        setattr(self._file.settings, key, field.value)
        self._file.save()
