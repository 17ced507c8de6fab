"""The table's sounds. Without an audio device or its libraries, the game is simply silent."""

from collections.abc import Callable
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from sudoku_table._resources import RESOURCES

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
    def __init__(self, parent: QObject, wanted: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._wanted = wanted

    @property
    def available(self) -> bool:
        return bool(self._effects)

    def warm_up(self) -> None:
        """Load now, so that the first sound does not hold up a move."""
        if self._wanted():
            _ = self._effects

    def play(self, sound: Sound) -> None:
        if self._wanted() and self.available:
            self._effects[sound].play()

    @cached_property
    def _effects(self) -> "dict[Sound, QSoundEffect]":
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return {}
        if not QMediaDevices.audioOutputs():
            return {}
        effects = {sound: QSoundEffect(self) for sound in Sound}
        for sound, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / f"{sound}.wav"))
        return effects
