"""The connection to the library's file, which recovers from damage and disk errors."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sudoku_table._storage import database
from sudoku_table._storage.copies import copies_of
from sudoku_table._storage.database import Damaged, Unavailable
from sudoku_table._storage.rescue import rescue, set_aside, unfinished_rescues
from sudoku_table._storage.rows import Copied, copy_games
from sudoku_table._text import tr

Result = TypeVar("Result")


class LibraryFile:
    """The library's SQLite file, opened on demand.

    Its methods can raise `Unavailable`. A damaged file is set aside and its games are rescued,
    unless it is `read_only`: then nothing is changed, and `Damaged` is raised.
    """

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path, self._read_only = path, read_only
        self._watchers: list[Callable[[], object]] = []
        self._database: sqlite3.Connection | None = None
        self._writable = False
        self._inode = 0
        self._rescues_tried = False

    def watch_for_damage(self, watcher: Callable[[], object]) -> None:
        self._watchers.append(watcher)

    def checkpoint(self) -> None:
        """Move the write-ahead log into the main file, so that a copy of that file is complete."""
        self._with_recovery(
            lambda: self._for_writing().execute("PRAGMA wal_checkpoint(TRUNCATE)").close()
        )

    def take_games_from(self, source: sqlite3.Connection) -> Copied:
        copied = self._change(partial(copy_games, source))
        self.checkpoint()
        return copied

    def start_afresh(self) -> None:
        """Set a damaged file aside, and rescue its games into a new one.

        Also called when damage is found by reading the whole file.
        """
        self.close()
        self._attempt(self._start_afresh)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._read(lambda connection: connection.execute(query, values).fetchall()) or []

    def _read(self, read: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """Run `read` on the connection. Returns None if no game has been stored yet."""

        def attempt() -> Result | None:
            connection = self._for_reading()
            result = read(connection) if connection else None
            if not self._writable:
                self.close()
            return result

        return self._with_recovery(attempt)

    def _change(self, change: Callable[[sqlite3.Connection], Result]) -> Result:
        def commit() -> Result:
            with self._for_writing() as connection:
                connection.execute("BEGIN IMMEDIATE")
                return change(connection)

        result = self._with_recovery(commit)
        database.flush_soon(self.path)
        return result

    def _with_recovery(self, work: Callable[[], Result]) -> Result:
        try:
            return self._attempt(work)
        except Damaged:
            if self._read_only:
                raise
        self.start_afresh()
        return self._attempt(work)

    def _attempt(self, work: Callable[[], Result]) -> Result:
        try:
            return work()
        except (sqlite3.Error, OSError) as error:
            # Reopen the file next time, in case the disk has recovered by then.
            self.close()
            raise database.library_error(error) from error

    def _start_afresh(self) -> None:
        set_aside(self.path)
        self._rescues_tried = False
        self._for_writing()

    def _for_writing(self) -> sqlite3.Connection:
        if not (self._is_open() and self._writable and self._database):
            self.close()
            self._check()
            self._database, self._writable = database.open_for_writing(self.path), True
            self._inode = self.path.stat().st_ino
            self._finish_rescues(self._database)
        return self._database

    def _for_reading(self) -> sqlite3.Connection | None:
        if self._is_open():
            return self._database
        self._check()
        if not (self.path.exists() or unfinished_rescues(self.path)):
            return None
        if not self._read_only:
            with suppress(sqlite3.OperationalError, OSError):
                return self._for_writing()
        if not self.path.exists():
            raise Unavailable(tr("the library is damaged"))
        self._database, self._writable = database.open_for_reading(self.path), False
        self._inode = self.path.stat().st_ino
        return self._database

    def _check(self) -> None:
        """Raise `Damaged` if the file is not SQLite, or is missing although copies of it exist."""
        database.check_signature(self.path)
        if not self.path.exists() and copies_of(self.path) and not unfinished_rescues(self.path):
            raise Damaged(tr("the library is damaged"))

    def _finish_rescues(self, connection: sqlite3.Connection) -> None:
        """Try each unfinished rescue. A failure must not block saving; the next start retries."""
        folders = [] if self._rescues_tried else unfinished_rescues(self.path)
        self._rescues_tried = True
        for folder in folders:
            with suppress(sqlite3.Error, OSError):
                rescue(folder, self.path, connection)
            for watcher in self._watchers:
                watcher()

    def _is_open(self) -> bool:
        """True if the connection is open and its file has not been deleted or replaced."""
        if self._database and not (self.path.exists() and self.path.stat().st_ino == self._inode):
            self.close()
        return self._database is not None
