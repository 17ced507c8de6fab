"""The library of games. Every change to it is one transaction."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

import msgspec
from msgspec import json
from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._rules.actions import Entry
from sudoku_table._rules.setup import renamed
from sudoku_table._storage.connection import LibraryFile
from sudoku_table._storage.faults import fault_in_words
from sudoku_table._storage.stored import Milliseconds, StoredGame, StoredSetup
from sudoku_table._storage.summary import Summary
from sudoku_table._text import sentences, tr


class Shelf(Enum):
    UNFINISHED = "WHERE goes_on ORDER BY played DESC, id DESC"
    FINISHED = "WHERE finished ORDER BY played DESC, id DESC"
    ALL = "ORDER BY started DESC, id DESC"


class Listing(NamedTuple):
    """A game whose `summary` is None is damaged, though its moves may still be whole."""

    key: str
    played: int
    summary: Summary | None


class GameUpdate(NamedTuple):
    """What a game has added since `known` of its entries were stored."""

    key: str
    known: int
    entries: Sequence[Entry]
    time: int
    played: int
    summary: Summary | None


class Library(LibraryFile):
    def numbers(self, shelf: Shelf, most: int = -1) -> list[int]:
        """Row numbers, newest first. They come from an index alone, however long the history."""
        return [n for (n,) in self._rows(f"SELECT id FROM games {shelf.value} LIMIT ?", most)]

    def listing(self, number: int) -> Listing | None:
        rows = self._rows("SELECT key, played, summary FROM games WHERE id = ?", number)
        return _listing(*rows[0]) if rows else None

    def listings(self, shelf: Shelf, most: int = -1) -> list[Listing]:
        rows = self._rows(f"SELECT key, played, summary FROM games {shelf.value} LIMIT ?", most)
        return [_listing(*row) for row in rows]

    def started(self) -> dict[str, str]:
        """The key of the latest unfinished game on each of the players' own puzzles."""
        games = reversed(self.listings(Shelf.UNFINISHED))
        return {game.summary.puzzle: game.key for game in games if game.summary}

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
                sentences(tr("What is stored of it is damaged."), fault_in_words(error))
            ) from error
        if len(game.entries) != length:
            raise SudokuTableError(tr("Some of its stored moves are missing."))
        return game

    def add(self, setup: StoredSetup, started: int, so_far: GameUpdate, follows: str = "") -> None:
        """`follows` is the game before it in a series, which no longer needs continuing."""

        def add(connection: sqlite3.Connection) -> None:
            connection.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, 0, 0, 0, 0, 0, '', ?)",
                [so_far.key, started, _text(setup)],
            )
            connection.execute("UPDATE games SET goes_on = 0 WHERE key = ?", [follows])
            _extend(connection, so_far)

        self._change(add)

    def extend(self, update: GameUpdate) -> bool:
        """False, with nothing changed, if the game is gone or another window has played on."""
        return self._change(lambda connection: _extend(connection, update))

    def rename(self, old: str, new: str) -> None:
        """In every game, and in any letter case. If `new` is in use, the two become one player."""

        def rename(connection: sqlite3.Connection) -> None:
            games = connection.execute("SELECT id, summary, setup FROM games").fetchall()
            for number, summary, setup in games:
                with suppress(msgspec.DecodeError, TypeError):
                    if changed := _with_a_new_name(summary, setup, old, new):
                        update = "UPDATE games SET summary = ?, setup = ? WHERE id = ?"
                        connection.execute(update, [*changed, number])

        self._change(rename)
        self.checkpoint()

    def delete(self, key: str, length: int | None = None) -> None:
        """With a `length`, only if the game has just that many entries."""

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


def _with_a_new_name(summary_text: str, setup_text: str, old: str, new: str) -> list[str]:
    """Empty if that player is not in the game."""
    summary = json.decode(summary_text, type=Summary)
    names = tuple(renamed(name, old, new) for name in summary.players)
    if names == summary.players:
        return []
    if [name.casefold() for name in names].count(new.casefold()) > 1:
        raise SudokuTableError(tr("They have played each other, so they cannot be one person."))
    setup = json.decode(setup_text, type=StoredSetup)
    players = tuple(replace(each, name=renamed(each.name, old, new)) for each in setup.players)
    return [_text(replace(summary, players=names)), _text(replace(setup, players=players))]


def _listing(key: str, played: int, summary: str) -> Listing:
    try:
        return Listing(
            key, msgspec.convert(played, Milliseconds), json.decode(summary, type=Summary)
        )
    except (msgspec.DecodeError, TypeError):
        return Listing(key, 0, None)


def _text(value: object) -> str:
    return json.encode(value).decode()
