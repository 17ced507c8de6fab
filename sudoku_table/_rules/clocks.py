"""Countdowns and game time, in whole milliseconds."""

from collections.abc import Callable

from msgspec import Struct

Clock = Callable[[], int]
"""Any steadily rising count of milliseconds."""

SLEEP_GAP_MS = 3000
TIME_OUT_GRACE_MS = 1000
"""Milliseconds before the next clock starts, so that a late press is not the next player's move."""


class Countdown(Struct, frozen=True):
    """An immutable timer, with `remaining` of its `length` left at game time `since`.

    `since` is None while it is stopped. With a `length` of 0 it never runs out.
    """

    length: int
    remaining: int
    since: int | None = None

    @classmethod
    def of(cls, length: int) -> "Countdown":
        return cls(length, length)

    @property
    def ends_at(self) -> int | None:
        return None if self.since is None or not self.length else self.since + self.remaining

    def left(self, now: int) -> int:
        spent = 0 if self.since is None else max(0, now - self.since)
        return max(0, self.remaining - spent)

    def started(self, now: int) -> "Countdown":
        return Countdown(self.length, self.remaining, now)

    def stopped(self, now: int) -> "Countdown":
        return Countdown(self.length, self.left(now))


class GameTime:
    """Game time, which follows a clock but stops while `halted_for` holds any reason."""

    def __init__(self, clock: Clock, start: int = 0, *halted_for: str) -> None:
        self._clock = clock
        self._banked = start
        self._since = clock()
        self.halted_for = set(halted_for)

    def now(self) -> int:
        return self._banked + (0 if self.halted_for else max(0, self._clock() - self._since))

    def jump_to(self, time: int) -> None:
        self._banked, self._since = max(time, self.now()), self._clock()

    def stand_still(self, at: int, length: int) -> None:
        """Hold game time at `at` for `length` milliseconds."""
        self._banked, self._since = at, self._clock() + length

    def halt(self, reason: str, halted: bool) -> None:
        self._banked, self._since = self.now(), max(self._since, self._clock())
        if halted:
            self.halted_for.add(reason)
        else:
            self.halted_for.discard(reason)


class WakingClock:
    """A clock that skips time spent suspended, detected as a long gap between two readings.

    Systems differ on whether a steady clock runs during sleep, so the `wall` clock is watched too.
    """

    def __init__(self, steady: Clock, wall: Clock) -> None:
        self._steady, self._wall = steady, wall
        self._readings = steady(), wall()
        self._awake = 0
        self._slept = False

    def __call__(self) -> int:
        (steady, wall), self._readings = self._readings, (self._steady(), self._wall())
        gap = self._readings[0] - steady
        if max(gap, self._readings[1] - wall) > SLEEP_GAP_MS:
            self._slept = True
        else:
            self._awake += gap
        return self._awake

    def has_slept(self) -> bool:
        """True if the machine was suspended since the last call."""
        self()
        slept, self._slept = self._slept, False
        return slept


def minutes_and_seconds(milliseconds: int) -> str:
    """The time as m:ss, rounded up so that 0:00 means that none is left."""
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    return f"{minutes}:{seconds:02}"
