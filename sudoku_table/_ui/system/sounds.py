"""The table's sounds. Without an audio device or its libraries, the game is simply silent."""

from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from sudoku_table._resources import RESOURCES
from sudoku_table._storage.settings import SettingsFile
from sudoku_table._text import later, tr
from sudoku_table._ui.system.multimedia import without_warnings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sound(StrEnum):
    DISK = "disk"
    TURN = "turn"
    TICK = "tick"
    TIME_UP = "time-up"
    RIGHT = "right"
    WRONG = "wrong"
    BUZZER = "buzzer"
    RESULT = "result"


class Sounds(QObject):
    """Plays the sounds at the chosen volume, and loads them on first use."""

    def __init__(self, parent: QObject, file: SettingsFile) -> None:
        super().__init__(parent)
        self._file = file
        self._silence_reason = later("No sound device was found, so the game is silent.")

    @property
    def why_silent(self) -> str:
        return "" if self._effects else tr(self._silence_reason)

    def warm_up(self) -> None:
        """Load now, so that the first sound does not hold up a move."""
        if self._file.settings.sound:
            _ = self._effects

    def play(self, sound: Sound) -> None:
        if self._file.settings.sound and self._effects:
            # Squared, because that is roughly how loudness is heard.
            self._effects[sound].setVolume(min(1, self._file.settings.volume / 100) ** 2)
            self._effects[sound].play()

    @cached_property
    @without_warnings()
    def _effects(self) -> "dict[Sound, QSoundEffect]":
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            self._silence_reason = later("A sound library is missing, so the game is silent.")
            return {}
        if not QMediaDevices.audioOutputs():
            return {}
        from PySide6.QtCore import QUrl

        effects = {sound: QSoundEffect(self) for sound in Sound}
        for sound, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{sound}.wav"))
        return effects
