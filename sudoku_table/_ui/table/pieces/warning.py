"""The warning that any clock gives near its end."""

from sudoku_table._rules.clocks import Countdown
from sudoku_table._ui.sounds import Sound, Sounds

_LONGEST_WARNING = 10_000


class LastSeconds:
    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._last_tick: tuple[Countdown, int] | None = None

    def sounds_for(self, clock: Countdown, now: int) -> bool:
        """Whether a running clock is near its end. If it is, tick once a second."""
        left = clock.left(now)
        if left > min(_LONGEST_WARNING, clock.length // 2):
            return False
        this_tick = clock, -(-left // 1000)
        if this_tick != self._last_tick:
            self._last_tick = this_tick
            self._sounds.play(Sound.TICK)
        return True
