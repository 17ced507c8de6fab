"""Saving games as they are played. A save that fails is retried later."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._storage.library import GameUpdate, Library
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.rows import Row, new_key
from sudoku_table._storage.stored import StoredGame, StoredSetup, stored_entries
from sudoku_table._storage.summary import summarise

_CLOCK_SAVE_INTERVAL_MS = 900


class TrackedGame(Struct, eq=False):
    """A game that is being saved. `length` is how many entries are stored, or None if unknown."""

    referee: Referee[Any]
    started: int
    played: int
    key: str = field(default_factory=new_key)
    follows: str = ""
    length: int | None = None
    time: int = 0

    def whole(self) -> StoredGame:
        return StoredGame(
            key=self.key,
            started=self.started,
            played=self.played,
            time=self.referee.now(),
            setup=StoredSetup.of(self.referee.setup),
            entries=stored_entries(self.referee.entries),
        )


class GameSaver:
    """Saves games to the library. `unsaved` lists those not saved yet, and `trouble` says why."""

    def __init__(self, library: Library, wall: Clock) -> None:
        self.library, self._wall_clock = library, wall
        self.unsaved: list[TrackedGame] = []
        self.trouble = ""
        self._watchers: list[Callable[[str], object]] = []

    def watch(self, watcher: Callable[[str], object]) -> None:
        """Call `watcher` whenever `trouble` changes."""
        self._watchers.append(watcher)

    def begin(self, referee: Referee[Any], follows: str = "") -> TrackedGame:
        now = self._wall_clock()
        tracked = TrackedGame(referee, now, now, follows=follows)
        self.keep(tracked)
        return tracked

    def resume(self, game: StoredGame, clock: Clock) -> TrackedGame:
        """Resume a game from the library or a file, preferring the library's copy if further on."""
        referee = restore(game, clock)
        with suppress(SudokuTableError):
            if own := self.library.own_version_of(Row.of(game, summarise(referee))):
                time = max(own.time, game.time) if own.entries == game.entries else own.time
                if (own := replace(own, time=time)) != game:
                    game, referee = own, restore(own, clock)
        tracked = TrackedGame(referee, game.started, game.played, game.key, time=referee.now())
        self.keep(tracked)
        return tracked

    def keep(self, tracked: TrackedGame) -> None:
        """Store any new entries, and about once a second the game's time. Cheap to call often."""
        referee = tracked.referee
        ticked = referee.now() - tracked.time >= (1 if referee.paused else _CLOCK_SAVE_INTERVAL_MS)
        if tracked.length == len(referee.entries) and not (ticked and referee.under_way):
            return
        if tracked.length is not None or not referee.mode.outcome(referee.state):
            tracked.played = self._wall_clock()
        tracked.time = referee.now()
        if tracked not in self.unsaved:
            self.unsaved.append(tracked)
        self.catch_up()

    def catch_up(self) -> None:
        before, self.trouble = self.trouble, ""
        try:
            while self.unsaved:
                self._store(self.unsaved[0])
                del self.unsaved[0]
        except SudokuTableError as error:
            self.trouble = str(error)
        if self.trouble != before:
            for watcher in self._watchers:
                watcher(self.trouble)

    def leave(self, tracked: TrackedGame) -> None:
        """Pause and save a game that is being closed.

        One that never began is deleted instead, unless it has a player's own puzzle or continues a
        series.
        """
        referee = tracked.referee
        choices = referee.setup.choices
        if referee.entries or referee.under_way or choices.puzzle or choices.earlier:
            referee.set_paused(True)
            self.keep(tracked)
        else:
            with suppress(ValueError):
                self.unsaved.remove(tracked)
            with suppress(SudokuTableError):
                self.library.delete(tracked.key, length=0)
            self.catch_up()
        with suppress(SudokuTableError):
            self.library.checkpoint()

    def _store(self, tracked: TrackedGame) -> None:
        referee, known = tracked.referee, tracked.length
        if known is not None:
            entries = referee.entries[known:]
            summary = summarise(referee) if entries else None
            update = GameUpdate(tracked.key, known, entries, tracked.time, tracked.played, summary)
            if self.library.extend(update):
                tracked.length = len(referee.entries)
                return
        tracked.key, lead = self.library.take_in(
            tracked.whole(), summarise(referee), tracked.follows
        )
        tracked.length = len(referee.entries) if lead <= 0 else None
