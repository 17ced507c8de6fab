"""Games as database rows, and merging them into a library without duplicates."""

import os
import sqlite3
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec import json
from msgspec.structs import replace

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.stored import StoredGame, fault_in_words, sealed, unsealed
from sudoku_table._storage.summary import Summary
from sudoku_table._text import tr

_COLUMNS = "key, started, played, time, length, finished, goes_on, summary, setup"
# Each of these queries lists every game, and each reads different database pages.
_FULL_LISTS = ("id FROM games NOT INDEXED", "id FROM games ORDER BY key")
# A query stops at its first bad page, so these reach the games in other orders.
_PART_LISTS = (
    "id FROM games ORDER BY id DESC",
    "id FROM games ORDER BY key DESC",
    "id FROM games WHERE finished ORDER BY played",
    "id FROM games WHERE goes_on ORDER BY played",
    "DISTINCT game FROM entries ORDER BY game",
    "DISTINCT game FROM entries ORDER BY game DESC",
)


class Row(NamedTuple):
    """One game as stored: the columns of `games`, then its `entries`, as JSON of any version."""

    key: str
    started: int
    played: int
    time: int
    length: int
    finished: bool
    goes_on: bool
    summary: str
    setup: str
    entries: list[str]

    @classmethod
    def of(cls, game: StoredGame, summary: Summary) -> "Row":
        entries = list(map(as_text, game.entries))
        times = game.started, game.played, game.time
        texts = as_text(summary), as_text(sealed(msgspec.to_builtins(game.setup)))
        over = bool(summary.outcome), summary.goes_on
        return cls(game.key, *times, len(entries), *over, *texts, entries)

    def game(self) -> StoredGame:
        from sudoku_table._storage.upgrades import game_from  # Not needed at launch.

        if len(self.entries) != self.length:
            raise SudokuTableError(tr("Something in it has been changed or lost."))
        fields = {name: getattr(self, name) for name in ("key", "started", "played", "time")}
        try:
            entries = json.decode(f"[{','.join(self.entries)}]")
            return game_from(fields | {"setup": json.decode(self.setup), "entries": entries})
        except (msgspec.DecodeError, TypeError) as error:
            raise SudokuTableError(fault_in_words(error)) from error

    def with_names(self, names: tuple[str, ...]) -> "Row":
        setup, summary = json.decode(self.setup), json.decode(self.summary)
        for player, name in zip(setup["players"], names, strict=True):
            player["name"] = name
        return self._replace(summary=as_text(summary | {"players": names}), setup=as_text(setup))


class Match(NamedTuple):
    """The library's own row for a game.

    `lead` is how many more entries it has, and is negative if it has fewer.
    """

    number: int
    row: Row
    lead: int


class Copied(NamedTuple):
    """The result of copying games between libraries.

    `whole` and `lost` are row numbers in the source. Unless `counted`, more may be lost.
    """

    added: int = 0
    whole: frozenset[int] = frozenset()
    lost: frozenset[int] = frozenset()
    counted: bool = False


def as_text(value: object) -> str:
    return json.encode(value).decode()


def new_key() -> str:
    return os.urandom(16).hex()


def read_row(database: sqlite3.Connection, number: int) -> Row | None:
    columns = database.execute(f"SELECT {_COLUMNS} FROM games WHERE id = ?", [number]).fetchone()
    entries = database.execute("SELECT entry FROM entries WHERE game = ? ORDER BY number", [number])
    return columns and Row._make([*columns, [entry for (entry,) in entries]])


def match_for(row: Row, database: sqlite3.Connection) -> Match | None:
    """The stored game that agrees with `row` as far as the shorter of the two goes.

    Names and keys are ignored.
    """
    numbers = database.execute(
        "SELECT id FROM games WHERE started = ? ORDER BY key != ?, id", [row.started, row.key]
    )
    matches = (
        Match(number, held, lead)
        for (number,) in numbers.fetchall()
        if (held := read_row(database, number)) and (lead := _lead(held, row)) is not None
    )
    return max(matches, key=lambda match: (match.lead == 0, match.lead), default=None)


def merge(row: Row, database: sqlite3.Connection) -> tuple[str, int]:
    """Store whatever is new in `row`. Returns its key in the library, and the library's lead.

    No move on either side is lost: a game that was continued differently is added beside the other.
    """
    if not (match := match_for(row, database)):
        taken = database.execute("SELECT 1 FROM games WHERE key = ?", [row.key]).fetchone()
        row = row._replace(key=new_key() if taken else row.key)
        _write(database, None, row)
        return row.key, -1
    number, held, lead = match
    if lead == 0:
        goes_on, time = held.goes_on and row.goes_on, max(held.time, row.time)
        row = row._replace(played=held.played, time=time, goes_on=goes_on)
    # An upgraded row replaces its older version, so that the game can be continued.
    if lead <= 0 and _rules_of(row) >= (_rules_of(held) if lead == 0 else 0):
        with suppress(msgspec.DecodeError, TypeError, ValueError):
            row = row.with_names(json.decode(held.summary, type=Summary).players)
        if (row := row._replace(key=held.key)) != held:
            _write(database, number, row)
    return held.key, lead


def copy_games(source: sqlite3.Connection, target: sqlite3.Connection) -> Copied:
    """Merge all readable games into `target`.

    They are read one at a time, so that a bad page loses only the games on it.
    """
    numbers, counted = _game_numbers(source)
    leads = {n: merge(row, target)[1] for n in numbers if (row := whole_row(source, n))}
    solved = []
    with suppress(sqlite3.DatabaseError):
        for puzzle in source.execute("SELECT puzzle FROM solved"):
            solved.append(puzzle)
    target.executemany("INSERT OR IGNORE INTO solved VALUES (?)", solved)
    added = sum(lead < 0 for lead in leads.values())
    return Copied(added, frozenset(leads), frozenset(numbers) - leads.keys(), counted)


def whole_row(database: sqlite3.Connection, number: int) -> Row | None:
    """A game's row with its secrets sealed, however old. None if any of it is unreadable."""
    with suppress(sqlite3.DatabaseError, msgspec.DecodeError, TypeError):
        row = read_row(database, number)
        if row and len(row.entries) == row.length and None not in row:
            json.decode(f"[{','.join(row.entries)}]")
            return row._replace(setup=as_text(sealed(unsealed(json.decode(row.setup, type=dict)))))
    return None


def _game_numbers(database: sqlite3.Connection) -> tuple[list[int], bool]:
    numbers: set[int] = set()
    counted = False
    for query in (*_FULL_LISTS, *_PART_LISTS):
        with suppress(sqlite3.DatabaseError):
            numbers.update(number for (number,) in database.execute(f"SELECT {query}"))
            counted |= query in _FULL_LISTS
    # A page that is half blank reads as games numbered 0.
    return sorted(n for n in numbers if isinstance(n, int) and n > 0), counted


def _lead(held: Row, row: Row) -> int | None:
    """How many more entries `held` has than `row`. None if they are different games or diverge."""
    if held.entries == row.entries and held.setup == row.setup:
        return 0
    with suppress(SudokuTableError):
        ours, theirs = held.game(), row.game()
        seats = [player.seconds for player in ours.setup.players]
        same_deal = replace(ours.setup, players=theirs.setup.players) == theirs.setup
        if same_deal and seats == [player.seconds for player in theirs.setup.players]:
            pairs = zip(ours.entries, theirs.entries, strict=False)
            if all(one == other for one, other in pairs):
                return len(ours.entries) - len(theirs.entries)
    return None


def _rules_of(row: Row) -> int:
    return int(json.decode(row.setup).get("rules", 0))


def _write(database: sqlite3.Connection, number: int | None, row: Row) -> None:
    *columns, entries = row
    number = database.execute(
        f"INSERT OR REPLACE INTO games (id, {_COLUMNS}) VALUES (?{', ?' * len(columns)})",
        [number, *columns],
    ).lastrowid
    database.execute("DELETE FROM entries WHERE game = ?", [number])
    database.executemany(
        "INSERT INTO entries VALUES (?, ?, ?)",
        [(number, place, entry) for place, entry in enumerate(entries)],
    )
