"""The look that the settings ask for, with the system's wishes where they leave it open."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from sudoku_table._storage.settings import Settings
from sudoku_table._ui.art.look import Look, look_for


class SystemWishes(QObject):
    def __init__(self, parent: QObject, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self._changed = changed
        self.hints = QGuiApplication.styleHints()
        self.needs = self.hints.accessibility()
        self.hints.colorSchemeChanged.connect(self.reconsider)
        self.needs.contrastPreferenceChanged.connect(self.reconsider)
        # Qt knows of this wish only from 6.12.
        self._tells_of_motion = hasattr(self.needs, "motionPreference")
        if self._tells_of_motion:
            self.needs.motionPreferenceChanged.connect(self.reconsider)

    def look(self, settings: Settings, alone: bool) -> Look:
        """Large print is the high-contrast look."""
        large = settings.large_print_alone if alone else settings.large_print_together
        if large is None:
            large = self.needs.contrastPreference() == Qt.ContrastPreference.HighContrast
        dark = self.hints.colorScheme() == Qt.ColorScheme.Dark
        look = look_for(large, settings.theme or ("dark" if dark else "paper"))
        still = settings.reduced_motion
        if still is None and self._tells_of_motion:
            still = self.needs.motionPreference() == Qt.MotionPreference.ReducedMotion
        return replace(look, still=look.still or bool(still))

    def reconsider(self) -> None:
        self._changed()
