"""Whole games among computers, on the real rules and in game time."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from sudoku_table._modes import MODES
from sudoku_table._players.computers import Computers
from sudoku_table._rules.actions import Begin, Entry
from sudoku_table._rules.outcome import Outcome
from sudoku_table._rules.preparing import prepare
from sudoku_table._rules.record import entered
from sudoku_table._rules.setup import Choices, Setup

Result = TypeVar("Result")


class Played(NamedTuple):
    """A finished game among computers."""

    setup: Setup
    entries: tuple[Entry, ...]
    outcome: Outcome

    @property
    def winner(self) -> int | None:
        """The winning seat; None for a draw or a shared win."""
        return self.outcome.winners[0] if len(self.outcome.winners) == 1 else None


class GameResult(NamedTuple):
    starter: int
    winner: int | None


class Tally(Struct, frozen=True):
    """The totals of many games. `wins` is by seat, and with `draws` adds up to `games`."""

    games: int
    wins: tuple[int, ...]
    draws: int
    starter_wins: int


def play_out(setup: Setup, computers: Computers[Any] | None = None) -> Played:
    mode = MODES[setup.mode]
    computers = computers or Computers(mode, setup)
    state, entries = mode.start(setup), []
    computers.observe(state, 0)
    entry: Entry | None = Entry(0, setup.choices.first, Begin())
    while True:
        assert entry, "a computer acts, or else a clock runs out"
        state, _ = entered(mode, setup, state, entry)
        entries.append(entry)
        if outcome := mode.outcome(state):
            return Played(setup, tuple(entries), outcome)
        computers.observe(state, entry.at)
        think = computers.next_move()
        entry = (think() if think else None) or mode.deadline(state)


def result_of(setup: Setup) -> GameResult:
    return GameResult(setup.choices.first, play_out(setup).winner)


def simulate(
    mode: str,
    choices: Choices,
    games: int,
    seed: int,
    study: Callable[[Setup], Result],
    cores: int | None = None,
) -> Iterator[Result]:
    """Yield the result of `study` for each game, in order.

    `study` is sent to other processes by name. Each deal is played once with each player starting,
    which is fairer and saves dealing.
    """
    firsts = range(0, games, len(choices.players))
    study_deal = partial(_study_one_deal, mode, choices, games, seed, study)
    cores = min(cores or _usable_cores(), len(firsts))
    if cores == 1:
        for first in firsts:
            yield from study_deal(first)
        return
    with Pool(cores, _leave_interrupts_to_the_parent) as pool:
        for results in pool.imap(study_deal, firsts):
            yield from results


def tally(verdicts: Iterable[GameResult], seats: int) -> Tally:
    won: Counter[int | None] = Counter()
    starter_wins = 0
    for starter, winner in verdicts:
        won[winner] += 1
        starter_wins += starter == winner
    return Tally(won.total(), tuple(won[seat] for seat in range(seats)), won[None], starter_wins)


def _study_one_deal(
    mode: str,
    choices: Choices,
    games: int,
    seed: int,
    study: Callable[[Setup], Result],
    first_game: int,
) -> list[Result]:
    rng = Random(f"{seed}/{first_game}")
    dealt = prepare(MODES[mode], choices, rng)
    setups = (
        replace(dealt, choices=replace(dealt.choices, first=seat))
        for seat in dealt.seats[: games - first_game]
    )
    return list(map(study, setups))


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
