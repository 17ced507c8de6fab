"""Storing games as they are played. What cannot be stored now is stored as soon as it can be."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._storage.library import GameUpdate, Library
from sudoku_table._storage.stored import StoredEntry, StoredGame, StoredSetup
from sudoku_table._storage.summary import summarise

_BETWEEN_CLOCK_READINGS = 900


def _new_key() -> str:
    return os.urandom(16).hex()


@dataclass(eq=False)
class TrackedGame:
    """A game, and how many of its entries the library holds: None if it is not there at all."""

    referee: Referee[Any]
    started: int
    played: int
    key: str = field(default_factory=_new_key)
    follows: str = ""
    length: int | None = None
    time: int = 0

    def whole(self) -> StoredGame:
        entries = msgspec.to_builtins(self.referee.entries)
        return StoredGame(
            key=self.key,
            started=self.started,
            played=self.played,
            time=self.referee.now(),
            setup=StoredSetup.of(self.referee.setup),
            entries=msgspec.convert(entries, tuple[StoredEntry, ...]),
        )


class GameSaver:
    """While games are `behind`, `trouble` says why."""

    def __init__(self, library: Library, wall: Clock) -> None:
        self.library, self._wall = library, wall
        self.behind: list[TrackedGame] = []
        self.trouble = ""
        self._watchers: list[Callable[[str], object]] = []

    def watch(self, watcher: Callable[[str], object]) -> None:
        """It is told of each change to `trouble`."""
        self._watchers.append(watcher)

    def begin(self, referee: Referee[Any], follows: str = "") -> TrackedGame:
        now = self._wall()
        tracked = TrackedGame(referee, now, now, follows=follows)
        self.keep(tracked)
        return tracked

    def take_up(self, game: StoredGame, referee: Referee[Any]) -> TrackedGame:
        """Go on with a game from the library or from a file, where it is kept only once."""
        tracked = TrackedGame(referee, game.started, game.played, game.key, time=referee.now())
        try:
            held = self.library.load(game.key)
        except SudokuTableError:
            tracked.key = _new_key()
        else:
            # Its players may have been renamed here since the file was written.
            alike = held and replace(held.setup, players=game.setup.players) == game.setup
            if held and alike and held.entries == game.entries[: len(held.entries)]:
                tracked.length = len(held.entries)
            elif held:
                tracked.key = _new_key()
        self.keep(tracked)
        return tracked

    def keep(self, tracked: TrackedGame) -> None:
        """Store any new entries, and about once a second the game's time. Cheap to call often."""
        referee = tracked.referee
        ticked = referee.now() - tracked.time >= (1 if referee.paused else _BETWEEN_CLOCK_READINGS)
        if tracked.length == len(referee.entries) and not (ticked and referee.under_way):
            return
        if tracked.length is not None or not referee.mode.outcome(referee.state):
            tracked.played = self._wall()
        tracked.time = referee.now()
        if tracked not in self.behind:
            self.behind.append(tracked)
        self.catch_up()

    def catch_up(self) -> None:
        before, self.trouble = self.trouble, ""
        try:
            while self.behind:
                self._store(self.behind[0])
                del self.behind[0]
        except SudokuTableError as error:
            self.trouble = str(error)
        for watcher in self._watchers if self.trouble != before else ():
            watcher(self.trouble)

    def leave(self, tracked: TrackedGame) -> None:
        """A game that nobody began, and that holds nothing of anyone's, is not worth keeping."""
        referee = tracked.referee
        choices = referee.setup.choices
        if referee.entries or referee.under_way or choices.puzzle or choices.earlier:
            referee.set_paused(True)
            self.keep(tracked)
        else:
            with suppress(ValueError):
                self.behind.remove(tracked)
            with suppress(SudokuTableError):
                self.library.delete(tracked.key, length=0)
            self.catch_up()
        with suppress(SudokuTableError):
            self.library.checkpoint()

    def _store(self, tracked: TrackedGame) -> None:
        if tracked.length is not None and not self.library.extend(_update(tracked, tracked.length)):
            # Another window has deleted this game or played on in it. Neither line of play is lost.
            tracked.key, tracked.length = _new_key(), None
        if tracked.length is None:
            setup = StoredSetup.of(tracked.referee.setup)
            self.library.add(setup, tracked.started, _update(tracked, 0), tracked.follows)
        tracked.length = len(tracked.referee.entries)


def _update(tracked: TrackedGame, known: int) -> GameUpdate:
    entries = tracked.referee.entries[known:]
    summary = summarise(tracked.referee) if entries or not known else None
    return GameUpdate(tracked.key, known, entries, tracked.time, tracked.played, summary)
