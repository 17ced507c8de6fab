"""The upgrade pipeline: each `Upgrade` passes entries on, and a `Replay` plays the result."""

from typing import Any

from sudoku_table._rules.actions import Entry
from sudoku_table._rules.mode import Mode
from sudoku_table._rules.record import entered
from sudoku_table._rules.setup import Setup


class Replay:
    """The upgraded record so far, with the state before and after each of its entries."""

    def __init__(self, mode: Mode[Any], setup: Setup) -> None:
        self.mode, self.setup = mode, setup
        self.entries: list[Entry] = []
        self.states = [mode.start(setup)]
        self.time_cut = 0

    def cut_back_to(self, length: int, time: int) -> None:
        """Drop the later entries, and take that much `time` out of all that follow."""
        del self.entries[length:], self.states[length + 1 :]
        self.time_cut += time

    def enter(self, entry: Entry) -> None:
        entry = Entry(entry.at - self.time_cut, entry.seat, entry.action)
        self.states.append(entered(self.mode, self.setup, self.states[-1], entry)[0])
        self.entries.append(entry)


class Upgrade:
    """One upgrade step: turns entries of one version into the next. This base changes nothing."""

    def __init__(self, onward: "Upgrade | Replay") -> None:
        self.onward = onward
        self.replay: Replay = onward if isinstance(onward, Replay) else onward.replay

    @property
    def state(self) -> Any:
        return self.replay.states[-1]

    def enter(self, entry: Entry) -> None:
        self.onward.enter(entry)

    def finish(self) -> None:
        """Called after the last entry."""
        if isinstance(self.onward, Upgrade):
            self.onward.finish()
