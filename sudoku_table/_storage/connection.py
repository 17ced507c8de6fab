"""Keeping the library's file in use, whatever becomes of it or of the disk."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sudoku_table._storage import database
from sudoku_table._storage.copying import Copied, copy_games
from sudoku_table._storage.damage import DamageReport, set_aside
from sudoku_table._storage.database import Damaged

Result = TypeVar("Result")


class LibraryFile:
    """Its methods raise `Unavailable`. A damaged file is set aside, with a report on it.

    One that is `read_only` changes nothing, and raises `Damaged` instead.
    """

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path, self._read_only = path, read_only
        self._watchers: list[Callable[[], object]] = []
        self._database: sqlite3.Connection | None = None
        self._writable = False
        self._file = 0

    def watch_for_damage(self, watcher: Callable[[], object]) -> None:
        self._watchers.append(watcher)

    def checkpoint(self) -> None:
        """Move everything from the log into the file itself, so that a copy of it is whole."""
        self._mending(
            lambda: self._for_writing().execute("PRAGMA wal_checkpoint(TRUNCATE)").close()
        )

    def take_games_from(self, source: sqlite3.Connection) -> Copied:
        copied = self._change(partial(copy_games, source))
        self.checkpoint()
        return copied

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _rows(self, query: str, *values: object) -> list[Any]:
        def read() -> list[Any]:
            connection = self._for_reading()
            rows = connection.execute(query, values).fetchall() if connection else []
            if not self._writable:
                self.close()
            return rows

        return self._mending(read)

    def _change(self, change: Callable[[sqlite3.Connection], Result]) -> Result:
        def commit() -> Result:
            with self._for_writing() as connection:
                connection.execute("BEGIN IMMEDIATE")
                return change(connection)

        result = self._mending(commit)
        database.flush_soon(self.path)
        return result

    def _mending(self, work: Callable[[], Result]) -> Result:
        try:
            return self._attempt(work)
        except Damaged:
            if self._read_only:
                raise
        self._attempt(self._start_afresh)
        return self._attempt(work)

    def _attempt(self, work: Callable[[], Result]) -> Result:
        try:
            return work()
        except (sqlite3.Error, OSError) as error:
            # The next attempt opens the file afresh, by when the disk may have been put right.
            self.close()
            raise database.in_our_words(error) from error

    def _start_afresh(self) -> None:
        kept = set_aside(self.path)
        try:
            with closing(database.open_for_copying(kept)) as old, self._for_writing() as fresh:
                fresh.execute("BEGIN IMMEDIATE")
                rescue = copy_games(old, fresh)
            DamageReport(kept.parent, rescue).store()
        finally:
            for watcher in self._watchers:
                watcher()

    def _for_writing(self) -> sqlite3.Connection:
        if not (self._is_open() and self._writable and self._database):
            self.close()
            database.check_signature(self.path)
            self._database, self._writable = database.open_for_writing(self.path), True
            self._file = self.path.stat().st_ino
        return self._database

    def _for_reading(self) -> sqlite3.Connection | None:
        if self._is_open() or not self.path.exists():
            return self._database
        if not self._read_only:
            with suppress(sqlite3.OperationalError, OSError):
                return self._for_writing()
        database.check_signature(self.path)
        self._database, self._writable = database.open_for_reading(self.path), False
        self._file = self.path.stat().st_ino
        return self._database

    def _is_open(self) -> bool:
        """Another window may have set the file aside, or somebody may have deleted it."""
        if self._database and not (self.path.exists() and self.path.stat().st_ino == self._file):
            self.close()
        return self._database is not None
