"""The warning that any clock gives near its end."""

from sudoku_table._rules.clocks import Countdown, minutes_and_seconds
from sudoku_table._text import tr
from sudoku_table._ui.system.sounds import Sound
from sudoku_table._ui.table.items.words import time_in_words
from sudoku_table._ui.table.stage import Stage

_LONGEST_WARNING = 10_000


class LastSeconds:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._last_tick: tuple[Countdown, int] | None = None

    def sounds_for(self, clock: Countdown, now: int) -> bool:
        """Whether a running clock is near its end. If it is, say so, and tick once a second."""
        left = clock.left(now)
        if left > min(_LONGEST_WARNING, clock.length // 2):
            return False
        this_tick = clock, -(-left // 1000)
        if this_tick != self._last_tick:
            if self._last_tick is None or self._last_tick[0] != clock:
                time = time_in_words(minutes_and_seconds(left))
                self._stage.announced.emit(tr("{time} left", time=time))
            self._last_tick = this_tick
            self._stage.sounds.play(Sound.TICK)
        return True
