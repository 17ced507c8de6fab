"""The library of games. Every change to it is one transaction."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec import json

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Entry
from sudoku_table._rules.setup import renamed
from sudoku_table._storage.connection import LibraryFile
from sudoku_table._storage.rows import Row, as_text, match_for, merge, read_row
from sudoku_table._storage.stored import Milliseconds, StoredGame
from sudoku_table._storage.summary import Summary
from sudoku_table._text import tr


class Shelf(Enum):
    """Which games to list. Each value is the SQL that selects and orders them."""

    UNFINISHED = "WHERE goes_on ORDER BY played DESC, id DESC"
    FINISHED = "WHERE finished ORDER BY played DESC, id DESC"
    ALL = "ORDER BY started DESC, id DESC"


class Listing(NamedTuple):
    """One game in a list. If `summary` is None it is damaged, though its moves may be intact."""

    key: str
    played: int
    summary: Summary | None
    goes_on: bool


class GameUpdate(NamedTuple):
    """What a game has added since `known` of its entries were stored."""

    key: str
    known: int
    entries: Sequence[Entry]
    time: int
    played: int
    summary: Summary | None


class Library(LibraryFile):
    """The saved games."""

    def numbers(self, shelf: Shelf, most: int = -1) -> list[int]:
        """Row numbers, newest first. Only an index is read, so a long history stays fast."""
        return [n for (n,) in self._rows(f"SELECT id FROM games {shelf.value} LIMIT ?", most)]

    def listings(self, shelf: Shelf, most: int = -1) -> list[Listing]:
        rows = self._rows(
            f"SELECT key, played, summary, goes_on FROM games {shelf.value} LIMIT ?", most
        )
        return [_listing(*row) for row in rows]

    def started(self) -> dict[str, str]:
        """The key of the latest unfinished game on each of the players' own puzzles."""
        games = reversed(self.listings(Shelf.UNFINISHED))
        return {game.summary.puzzle: game.key for game in games if game.summary}

    def solved(self) -> set[str]:
        """The players' own puzzles that have been completed, even in games since deleted."""
        return {puzzle for (puzzle,) in self._rows("SELECT puzzle FROM solved")}

    def load(self, key: str) -> StoredGame | None:
        numbers = self._rows("SELECT id FROM games WHERE key = ?", key)
        row = self._read(partial(read_row, number=numbers[0][0])) if numbers else None
        return row.game() if row else None

    def own_version_of(self, row: Row) -> StoredGame | None:
        """The library's copy of the same game, if it has all the entries of `row`, or more."""
        match = self._read(partial(match_for, row))
        return match.row.game() if match and match.lead >= 0 else None

    def take_in(self, game: StoredGame, summary: Summary, follows: str = "") -> tuple[str, int]:
        """Store a game, and return what `merge` does.

        `follows` is the key of the previous game in a series, which is then no longer offered to
        continue.
        """

        def take_in(connection: sqlite3.Connection) -> tuple[str, int]:
            connection.execute("UPDATE games SET goes_on = 0 WHERE key = ?", [follows])
            _note_if_solved(connection, summary)
            return merge(Row.of(game, summary), connection)

        return self._change(take_in)

    def extend(self, update: GameUpdate) -> bool:
        """Append new entries. Does nothing and returns False unless exactly `known` are stored."""
        return self._change(lambda connection: _extend(connection, update))

    def replace_summary(self, key: str, summary: Summary) -> None:
        update = "UPDATE games SET summary = ? WHERE key = ?"
        self._change(lambda connection: connection.execute(update, [as_text(summary), key]))

    def rename(self, old: str, new: str) -> None:
        """Rename a player in every game, ignoring case. If `new` exists, the two are merged."""

        def rename(connection: sqlite3.Connection) -> None:
            games = connection.execute("SELECT id, summary FROM games").fetchall()
            for number, summary in games:
                known = _listing("", 0, summary, 0).summary
                names = known and _with_a_new_name(known.players, old, new)
                # A damaged game keeps its names.
                with suppress(msgspec.DecodeError, TypeError, LookupError, ValueError):
                    if names and (row := read_row(connection, number)):
                        row = row.with_names(names)
                        update = "UPDATE games SET summary = ?, setup = ? WHERE id = ?"
                        connection.execute(update, [row.summary, row.setup, number])

        self._change(rename)
        self.checkpoint()

    def delete(self, key: str, length: int | None = None) -> None:
        """Delete a game. With a `length`, do so only if it has exactly that many entries."""

        def delete(connection: sqlite3.Connection) -> None:
            game = "FROM games WHERE key = ? AND length = coalesce(?, length)"
            connection.execute(
                f"DELETE FROM entries WHERE game = (SELECT id {game})", [key, length]
            )
            connection.execute(f"DELETE {game}", [key, length])

        self._change(delete)


def _extend(connection: sqlite3.Connection, update: GameUpdate) -> bool:
    key, known, entries, time, played, summary = update
    game = "FROM games WHERE key = ? AND length = ?"
    if not (row := connection.execute(f"SELECT id {game}", [key, known]).fetchone()):
        return False
    connection.executemany(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)",
        [(row[0], number, as_text(entry)) for number, entry in enumerate(entries, known)],
    )
    connection.execute(
        "UPDATE games SET length = ?, time = ?, played = ? WHERE id = ?",
        [known + len(entries), time, played, row[0]],
    )
    if summary:
        connection.execute(
            "UPDATE games SET summary = ?, finished = ?, goes_on = ? WHERE id = ?",
            [as_text(summary), bool(summary.outcome), summary.goes_on, row[0]],
        )
        _note_if_solved(connection, summary)
    return True


def _note_if_solved(connection: sqlite3.Connection, summary: Summary) -> None:
    if summary.solved and summary.puzzle:
        connection.execute("INSERT OR IGNORE INTO solved VALUES (?)", [summary.puzzle])


def _with_a_new_name(players: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    """The players' names after the rename. Empty if it changes none of them."""
    names = tuple(renamed(name, old, new) for name in players)
    if names == players:
        return ()
    if [name.casefold() for name in names].count(new.casefold()) > 1:
        raise SudokuTableError(tr("They have played each other, so they cannot be one person."))
    return names


def _listing(key: str, played: int, summary: str, goes_on: int) -> Listing:
    try:
        played = msgspec.convert(played, Milliseconds)
        return Listing(key, played, json.decode(summary, type=Summary), bool(goes_on))
    except (msgspec.DecodeError, TypeError):
        return Listing(key, 0, None, bool(goes_on))
