"""The computer seats of one game. Only this module sees the full state; minds get Views."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Generic

from sudoku_table._players.minds import MINDS
from sudoku_table._players.minds.situation import Attention, Situation, may_act
from sudoku_table._players.minds.skills import Skill, skill_on_the_day
from sudoku_table._rules.actions import Entry
from sudoku_table._rules.mode import Mode, State
from sudoku_table._rules.setup import Setup
from sudoku_table._rules.view import Viewer


class Computers(Generic[State]):
    """The computer players. Their moves depend on what they saw, never on when they are asked."""

    def __init__(self, mode: Mode[State], setup: Setup) -> None:
        self._mode = mode
        self._setup = setup
        self._skills = {
            seat: self.skill_of(seat) for seat in setup.seats if setup.is_computer(seat)
        }
        # The deal's own seed also decides a forced move, which no player may foresee.
        self._seeds = {
            seat: Random(f"{setup.deal.seed}/{setup.choices.first}/seat {seat}").getrandbits(64)
            for seat in self._skills
        }
        self._attention = dict.fromkeys(self._skills, Attention())
        self._next_move: Callable[[], Entry | None] | None = None

    def skill_of(self, seat: int) -> Skill:
        """A seat's skill in this game, with its good or bad form.

        Form goes by the order of play, so that a deal played both ways is fair.
        """
        setup = self._setup
        place = (seat - setup.choices.first) % len(setup.players)
        return skill_on_the_day(
            setup.players[seat].strength or 0, Random(f"{setup.deal.seed}/day {place}")
        )

    def observe(self, state: State, at: int) -> None:
        """Take in a state and its time. Call with the start at 0, and then after each entry."""
        if not self._skills:
            return
        view = self._mode.view(state, Viewer())
        digits = tuple([square.digit for square in view.squares])
        self._attention = {
            seat: attention.after(view, digits, at, seat, self._skills[seat])
            for seat, attention in self._attention.items()
        }
        able = {seat: each for seat, each in self._attention.items() if may_act(view, seat)}
        self._next_move = partial(self._earliest, state, at, able) if able else None

    def next_move(self) -> Callable[[], Entry | None] | None:
        """A function that finds the next entry by a computer; None if none can act now.

        Any thread may run it. It returns None if the clock will run out before any computer acts.
        """
        return self._next_move

    def _earliest(self, state: State, now: int, able: dict[int, Attention]) -> Entry | None:
        entries = []
        for seat, attention in able.items():
            view = self._mode.view(state, Viewer(seat))
            options, skill = self._setup.choices.options, self._skills[seat]
            situation = Situation(seat, view, options, skill, self._seeds[seat], attention)
            if plan := MINDS[self._setup.mode](situation):
                entries.append(Entry(max(now, round(plan.at)), seat, plan.action))
        first = min(entries, key=lambda entry: entry.at, default=None)
        due = self._mode.deadline(state)
        return None if first and due and first.at >= due.at else first
