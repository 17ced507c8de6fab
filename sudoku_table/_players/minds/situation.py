"""All that a computer has to go on, and what it makes of it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from msgspec import Struct

from sudoku_table._players.minds.attention import Attention
from sudoku_table._players.minds.skills import Skill
from sudoku_table._rules.actions import Action
from sudoku_table._rules.clocks import Countdown
from sudoku_table._rules.view import View

_PATIENCE = (12_000, 22_000)


class Plan(NamedTuple):
    """What to do, and at what game time, if nothing else happens first."""

    at: float
    action: Action


class Situation(Struct, frozen=True):
    seat: int
    view: View
    options: Mapping[str, object]
    skill: Skill
    seed: int
    attention: Attention

    def chance(self, *about: object) -> Random:
        """The same question always gets the same luck, however often it is asked."""
        return Random(f"{self.seed}/{about}")

    def after(self, least: float, most: float, clock: Countdown | None = None) -> float:
        """A while after the table last changed, but within half of what `clock` then had left."""
        start = self.attention.since
        wait = self.chance("while", self.view.turn, start).uniform(least, most)
        if clock and clock.since is not None:
            start = max(start, clock.since)
            wait = min(wait, clock.left(start) / 2)
        return start + wait

    def hand_ready(self, clock: Countdown | None = None) -> float:
        """The soonest that it can put down a number that it already knows."""
        return self.after(self.skill.hand * 0.8, self.skill.hand * 1.2, clock)

    def found_at(self, effort: float, clock: Countdown | None = None) -> float:
        """When it can put down a number that takes `effort` to find."""
        return max(self.attention.when_spent(effort), self.hand_ready(clock))

    def patience_ends(self, clock: Countdown | None) -> float:
        """When it admits to being stuck."""
        return self.after(*_PATIENCE, clock)
