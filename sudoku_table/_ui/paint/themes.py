"""The one place where a theme is chosen: by the settings, or else by the system's wishes."""

from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.paint.kit import KitTheme
from sudoku_table._ui.paint.large_print import LargePrintTheme
from sudoku_table._ui.theme.colours import Scheme, colours_of
from sudoku_table._ui.theme.theme import Theme


@cache
def theme_named(scheme: Scheme, still: bool = False) -> Theme:
    """Large print never moves."""
    if scheme in ("light kit", "dark kit"):
        return KitTheme(**colours_of(scheme), still=still)
    return LargePrintTheme(**colours_of(scheme), still=True)


class Themes(QObject):
    """Large print is chosen apart for screens where somebody is `alone`."""

    changed = Signal()

    def __init__(self, parent: QObject, file: SettingsFile) -> None:
        super().__init__(parent)
        self._file = file
        self.hints = QGuiApplication.styleHints()
        self.needs = self.hints.accessibility()
        self.hints.colorSchemeChanged.connect(self.changed)
        self.needs.contrastPreferenceChanged.connect(self.changed)
        # Qt knows of this wish only from 6.12.
        self._tells_of_motion = hasattr(self.needs, "motionPreference")
        if self._tells_of_motion:
            self.needs.motionPreferenceChanged.connect(self.changed)

    def is_large_print(self, alone: bool) -> bool:
        settings = self._file.settings
        large = settings.large_print_alone if alone else settings.large_print_together
        if large is None:
            return self.needs.contrastPreference() == Qt.ContrastPreference.HighContrast
        return large

    def toggle_large_print(self, alone: bool) -> None:
        key = "large_print_alone" if alone else "large_print_together"
        self._file.change(**{key: not self.is_large_print(alone)})

    def theme(self, alone: bool, legible: bool = False) -> Theme:
        """A `legible` one is large print whatever the settings say."""
        settings, dark = self._file.settings, self.hints.colorScheme() == Qt.ColorScheme.Dark
        scheme = settings.theme or ("dark" if dark else "paper")
        if self.is_large_print(alone):
            return theme_named(scheme)
        if legible:
            return theme_named("paper" if scheme == "paper" else "dark")
        still = settings.reduced_motion
        if still is None and self._tells_of_motion:
            still = self.needs.motionPreference() == Qt.MotionPreference.ReducedMotion
        return theme_named("light kit" if scheme == "paper" else "dark kit", bool(still))
