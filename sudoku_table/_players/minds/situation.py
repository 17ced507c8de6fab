"""What a computer knows when it plans a move, and how long it has been thinking."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from msgspec import Struct

from sudoku_table._players.minds.skills import Skill
from sudoku_table._rules.actions import Action
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.view import Contest, View
from sudoku_table._sudoku.grid import Grid

# People think in another's turn too, but less hard, and lose the thread when the board changes.
_RATE_WHILE_WAITING = 0.25
_PACES_KEPT = 0.4
_GIVE_UP_AFTER_MS = (12_000, 22_000)


class Attention(Struct, frozen=True):
    """How long a computer has been thinking about the board.

    It had `spent` that many milliseconds by game time `since`, when the table last changed.
    """

    digits: Grid = ()
    turn: int = -1
    moving: bool = False
    rate: float = 0
    since: int = 0
    spent: float = 0

    def after(self, view: View, digits: Grid, at: int, seat: int, skill: Skill) -> "Attention":
        """The attention after seeing `view`. Pencil notes and the like do not change it."""
        moving = view.live and view.seat == seat
        idle = view.covered or view.find(Contest).hand_over
        rate = 0 if idle else 1 if moving or view.seat is None else _RATE_WHILE_WAITING
        if (digits, view.turn, moving, rate) == (self.digits, self.turn, self.moving, self.rate):
            return self
        spent = self.spent + self.rate * (at - self.since)
        if digits != self.digits:
            spent = 0 if self.moving else min(spent, skill.pace * _PACES_KEPT)
        return Attention(digits, view.turn, moving, rate, at, spent)

    def when_spent(self, effort: float) -> float:
        """The game time at which a seat that is free to act will have thought for `effort`."""
        return self.since + effort - self.spent


def may_act(view: View, seat: int) -> bool:
    """Whether the turn or a buzzer is this seat's. Starting the game is left to people."""
    return seat in view.find(Contest).callers or (view.seat == seat and not view.covered)


class Plan(NamedTuple):
    """What to do, and at what game time, if nothing else happens first."""

    at: float
    action: Action


class Situation(Struct, frozen=True):
    """Everything that a computer may use to choose its move."""

    seat: int
    view: View
    options: Mapping[str, object]
    skill: Skill
    seed: int
    attention: Attention

    def chance(self, *about: object) -> Random:
        """A random source that is always the same for the same `about`."""
        return Random(f"{self.seed}/{about}")

    def after(self, least: float, most: float, clock: Countdown | None = None) -> float:
        """A game time from `least` to `most` milliseconds after the table last changed.

        The wait is at most half of what `clock` then had left.
        """
        start = self.attention.since
        wait = self.chance("while", self.view.turn, start).uniform(least, most)
        if clock and clock.since is not None:
            start = max(start, clock.since)
            wait = min(wait, clock.left(start) / 2)
        return start + wait

    def hand_ready(self, clock: Countdown | None = None) -> float:
        """The earliest game time at which it can put down a number that it already knows."""
        return self.after(self.skill.hand * 0.8, self.skill.hand * 1.2, clock)

    def found_at(self, effort: float, clock: Countdown | None = None) -> float:
        """The game time at which it can put down a number that takes `effort` to find."""
        return max(self.attention.when_spent(effort), self.hand_ready(clock))

    def patience_ends(self, clock: Countdown | None) -> float:
        """The game time at which it gives up looking."""
        return self.after(*_GIVE_UP_AFTER_MS, clock)
