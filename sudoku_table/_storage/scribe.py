"""Storing games as they are played. What cannot be stored now is stored as soon as it can be."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.clocks import Clock
from sudoku_table._rules.referee import Referee
from sudoku_table._storage.library import Library, Progress
from sudoku_table._storage.stored import StoredEntry, StoredGame, StoredSetup
from sudoku_table._storage.summary import summarise

_BETWEEN_CLOCK_READINGS = 900


def _new_key() -> str:
    return os.urandom(16).hex()


@dataclass(eq=False)
class Kept:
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


class Scribe:
    """While games are `behind`, `trouble` says why."""

    def __init__(self, library: Library, wall: Clock) -> None:
        self.library, self._wall = library, wall
        self.behind: list[Kept] = []
        self.trouble = ""

    def begin(self, referee: Referee[Any], follows: str = "") -> Kept:
        now = self._wall()
        kept = Kept(referee, now, now, follows=follows)
        self.keep(kept)
        return kept

    def take_up(self, game: StoredGame, referee: Referee[Any]) -> Kept:
        """Go on with a game from the library or from a file, where it is kept only once."""
        kept = Kept(referee, game.started, game.played, game.key, time=referee.now())
        try:
            held = self.library.load(game.key)
        except SudokuTableError:
            kept.key = _new_key()
        else:
            if held and (held.setup, held.entries) == (
                game.setup,
                game.entries[: len(held.entries)],
            ):
                kept.length = len(held.entries)
            elif held:
                kept.key = _new_key()
        self.keep(kept)
        return kept

    def keep(self, kept: Kept) -> None:
        """Store any new entries, and about once a second the game's time. Cheap to call often."""
        referee = kept.referee
        ticked = referee.now() - kept.time >= (1 if referee.paused else _BETWEEN_CLOCK_READINGS)
        if kept.length == len(referee.entries) and not (ticked and referee.under_way):
            return
        if kept.length is not None or not referee.mode.outcome(referee.state):
            kept.played = self._wall()
        kept.time = referee.now()
        if kept not in self.behind:
            self.behind.append(kept)
        self.catch_up()

    def catch_up(self) -> None:
        try:
            while self.behind:
                self._store(self.behind[0])
                del self.behind[0]
        except SudokuTableError as error:
            self.trouble = str(error)
        else:
            self.trouble = ""

    def leave(self, kept: Kept) -> None:
        """A game that nobody began, and that holds nothing of anyone's, is not worth keeping."""
        referee = kept.referee
        choices = referee.setup.choices
        if referee.entries or referee.under_way or choices.puzzle or choices.earlier:
            referee.set_paused(True)
            self.keep(kept)
        else:
            with suppress(ValueError):
                self.behind.remove(kept)
            with suppress(SudokuTableError):
                self.library.delete(kept.key, length=0)
            self.catch_up()
        with suppress(SudokuTableError):
            self.library.checkpoint()

    def _store(self, kept: Kept) -> None:
        if kept.length is not None and not self.library.extend(_progress(kept, kept.length)):
            # Another window has deleted this game or played on in it. Neither line of play is lost.
            kept.key, kept.length = _new_key(), None
        if kept.length is None:
            setup = StoredSetup.of(kept.referee.setup)
            self.library.add(setup, kept.started, _progress(kept, 0), kept.follows)
        kept.length = len(kept.referee.entries)


def _progress(kept: Kept, known: int) -> Progress:
    entries = kept.referee.entries[known:]
    summary = summarise(kept.referee) if entries or not known else None
    return Progress(kept.key, known, entries, kept.time, kept.played, summary)
