"""Chooses the theme: from the settings, or else from the system's preferences."""

from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication

from sudoku_table._storage.settings import SettingsFile
from sudoku_table._ui.paint.colours import Scheme, colours_of
from sudoku_table._ui.paint.kit import KitTheme
from sudoku_table._ui.paint.large_print import LargePrintTheme
from sudoku_table._ui.paint.sizes import TEXT_SIZES
from sudoku_table._ui.paint.theme import Theme


@cache
def theme_named(
    scheme: Scheme, still: bool = False, text_size: int = 100, legible: bool = False
) -> Theme:
    """The theme for a colour scheme.

    Large print is always `still`. `legible` gives any theme the sizes of large print.
    """
    kind = KitTheme if scheme in ("light kit", "dark kit") else LargePrintTheme
    sizes = (LargePrintTheme if legible else kind).usual_sizes.enlarged(text_size)
    return kind(**colours_of(scheme), sizes=sizes, still=still or kind is LargePrintTheme)


class Themes(QObject):
    """Gives the current theme, and signals when the system's preferences change.

    Large print is set separately for screens where one person plays `alone`.
    """

    changed = Signal()

    def __init__(self, parent: QObject, file: SettingsFile) -> None:
        super().__init__(parent)
        self._file = file
        self.hints = QGuiApplication.styleHints()
        self.needs = self.hints.accessibility()
        self.hints.colorSchemeChanged.connect(self.changed)
        self.needs.contrastPreferenceChanged.connect(self.changed)
        # Qt reports this preference only from 6.12.
        self._has_motion_preference = hasattr(self.needs, "motionPreference")
        if self._has_motion_preference:
            self.needs.motionPreferenceChanged.connect(self.changed)

    def is_large_print(self, alone: bool) -> bool:
        settings = self._file.settings
        large = settings.large_print_alone if alone else settings.large_print_together
        if large is None:
            return self.needs.contrastPreference() == Qt.ContrastPreference.HighContrast
        return large

    def set_large_print(self, alone: bool, large: bool) -> None:
        self._file.change(**{"large_print_alone" if alone else "large_print_together": large})

    def step_text_size(self, by: int) -> None:
        now = self._file.settings.text_size
        beyond = [size for size in TEXT_SIZES if (size - now) * by > 0]
        self._file.change(text_size=min(beyond, key=lambda size: size * by, default=now))

    def theme(self, large_print: bool, legible: bool = False) -> Theme:
        settings, dark = self._file.settings, self.hints.colorScheme() == Qt.ColorScheme.Dark
        scheme: Scheme = settings.theme or ("dark" if dark else "paper")
        if large_print:
            return theme_named(scheme, True, settings.text_size)
        still = settings.reduced_motion
        if still is None and self._has_motion_preference:
            still = self.needs.motionPreference() == Qt.MotionPreference.ReducedMotion
        kit: Scheme = "light kit" if scheme == "paper" else "dark kit"
        return theme_named(kit, bool(still), settings.text_size, legible)
