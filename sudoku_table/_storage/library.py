"""The library of games. Every change to it is one transaction."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import json

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Entry
from sudoku_table._storage import database
from sudoku_table._storage.database import Damaged
from sudoku_table._storage.stored import Milliseconds, StoredGame, StoredSetup
from sudoku_table._storage.summary import Summary
from sudoku_table._text import plural, sentences, tr

Result = TypeVar("Result")


class Shelf(Enum):
    UNFINISHED = "WHERE goes_on ORDER BY played DESC, id DESC"
    FINISHED = "WHERE finished ORDER BY played DESC, id DESC"
    ALL = "ORDER BY started DESC, id DESC"


class Listing(NamedTuple):
    """A game whose `summary` is None is damaged, though its moves may still be whole."""

    key: str
    played: int
    summary: Summary | None


class Progress(NamedTuple):
    """What a game has added since `known` of its entries were stored."""

    key: str
    known: int
    entries: Sequence[Entry]
    time: int
    played: int
    summary: Summary | None


class Library:
    """Its methods raise `Unavailable`. A damaged file is set aside, and `notice` says where.

    One that is `read_only` changes nothing, and raises `Damaged` instead.
    """

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path, self._read_only = path, read_only
        self.notice = ""
        self._database: sqlite3.Connection | None = None
        self._writable = False
        self._file = 0

    def numbers(self, shelf: Shelf, most: int = -1) -> list[int]:
        """Row numbers, newest first. They come from an index alone, however long the history."""
        return [n for (n,) in self._rows(f"SELECT id FROM games {shelf.value} LIMIT ?", most)]

    def listing(self, number: int) -> Listing | None:
        rows = self._rows("SELECT key, played, summary FROM games WHERE id = ?", number)
        return _listing(*rows[0]) if rows else None

    def listings(self, shelf: Shelf, most: int = -1) -> list[Listing]:
        rows = self._rows(f"SELECT key, played, summary FROM games {shelf.value} LIMIT ?", most)
        return [_listing(*row) for row in rows]

    def solved(self) -> set[str]:
        """The players' own puzzles that have been completed, even in games since deleted."""
        return {puzzle for (puzzle,) in self._rows("SELECT puzzle FROM solved")}

    def load(self, key: str) -> StoredGame | None:
        rows = self._rows(
            """SELECT started, played, time, length, setup, (SELECT group_concat(entry) FROM
               (SELECT entry FROM entries WHERE game = id ORDER BY number))
               FROM games WHERE key = ?""",
            key,
        )
        if not rows:
            return None
        started, played, time, length, setup, entries = rows[0]
        fields = {"key": key, "started": started, "played": played, "time": time}
        try:
            fields |= {"setup": json.decode(setup), "entries": json.decode(f"[{entries or ''}]")}
            game = msgspec.convert(fields, StoredGame)
        except (msgspec.DecodeError, TypeError) as error:
            raise SudokuTableError(
                tr("What is stored of it is damaged. {cause}", cause=error)
            ) from error
        if len(game.entries) != length:
            raise SudokuTableError(tr("Some of its stored moves are missing."))
        return game

    def add(self, setup: StoredSetup, started: int, so_far: Progress, follows: str = "") -> None:
        """`follows` is the game before it in a series, which no longer needs continuing."""

        def add(connection: sqlite3.Connection) -> None:
            connection.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, 0, 0, 0, 0, 0, '', ?)",
                [so_far.key, started, _text(setup)],
            )
            connection.execute("UPDATE games SET goes_on = 0 WHERE key = ?", [follows])
            _extend(connection, so_far)

        self._change(add)

    def extend(self, progress: Progress) -> bool:
        """False, with nothing changed, if the game is gone or another window has played on."""
        return self._change(lambda connection: _extend(connection, progress))

    def delete(self, key: str, length: int | None = None) -> None:
        """With a `length`, only if the game has just that many entries."""

        def delete(connection: sqlite3.Connection) -> None:
            game = "FROM games WHERE key = ? AND length = coalesce(?, length)"
            connection.execute(
                f"DELETE FROM entries WHERE game = (SELECT id {game})", [key, length]
            )
            connection.execute(f"DELETE {game}", [key, length])

        self._change(delete)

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
        kept = database.set_aside(self.path)
        self.notice = tr(
            "The library of games was damaged. It is kept, as it was, in {folder}.",
            folder=kept.parent,
        )
        if rescued := database.rescue(kept, self._for_writing()):
            saved = plural(
                "{n} game could be rescued from it.", "{n} games could be rescued from it.", rescued
            )
            self.notice = sentences(self.notice, saved)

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


def _extend(connection: sqlite3.Connection, progress: Progress) -> bool:
    key, known, entries, time, played, summary = progress
    game = "FROM games WHERE key = ? AND length = ?"
    if not (row := connection.execute(f"SELECT id {game}", [key, known]).fetchone()):
        return False
    connection.executemany(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)",
        [(row[0], number, _text(entry)) for number, entry in enumerate(entries, known)],
    )
    connection.execute(
        "UPDATE games SET length = ?, time = ?, played = ? WHERE id = ?",
        [known + len(entries), time, played, row[0]],
    )
    if summary:
        connection.execute(
            "UPDATE games SET summary = ?, finished = ?, goes_on = ? WHERE id = ?",
            [_text(summary), bool(summary.outcome), summary.goes_on, row[0]],
        )
    if summary and summary.solved and summary.puzzle:
        connection.execute("INSERT OR IGNORE INTO solved VALUES (?)", [summary.puzzle])
    return True


def _listing(key: str, played: int, summary: str) -> Listing:
    try:
        return Listing(
            key, msgspec.convert(played, Milliseconds), json.decode(summary, type=Summary)
        )
    except (msgspec.DecodeError, TypeError):
        return Listing(key, 0, None)


def _text(value: object) -> str:
    return json.encode(value).decode()
