"""Copying games from one library's file to another's, as far as they can be read."""

import sqlite3
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

_FIELDS = "key, started, played, time, length, finished, goes_on, summary, setup"
# Each of these lists every game, from pages of its own.
_FULL_LISTS = ("id FROM games NOT INDEXED", "id FROM games ORDER BY key")
# A list stops at its first bad page, so these come at the games from other sides.
_PART_LISTS = (
    "id FROM games ORDER BY id DESC",
    "id FROM games ORDER BY key DESC",
    "id FROM games WHERE finished ORDER BY played",
    "id FROM games WHERE goes_on ORDER BY played",
    "DISTINCT game FROM entries ORDER BY game",
    "DISTINCT game FROM entries ORDER BY game DESC",
)


class Copied(msgspec.Struct, frozen=True):
    """Unless the games could all be `counted`, more than `lost` may have been lost."""

    added: int = 0
    already_there: int = 0
    lost: int = 0
    counted: bool = False


class _Game(NamedTuple):
    row: dict[str, Any]
    entries: list[str]


def copy_games(source: sqlite3.Connection, target: sqlite3.Connection) -> Copied:
    """One game at a time, so that a bad page costs only the games that are on it."""
    numbers, counted = _game_numbers(source)
    games = (_whole_game(source, number) for number in numbers)
    added = [_merge(game, target) for game in games if game]
    solved = []
    with suppress(sqlite3.DatabaseError):
        for row in source.execute("SELECT puzzle FROM solved"):
            solved.append(row)
    target.executemany("INSERT OR IGNORE INTO solved VALUES (?)", solved)
    return Copied(sum(added), len(added) - sum(added), len(numbers) - len(added), counted)


def _game_numbers(database: sqlite3.Connection) -> tuple[list[int], bool]:
    numbers: set[int] = set()
    counted = False
    for query in (*_FULL_LISTS, *_PART_LISTS):
        with suppress(sqlite3.DatabaseError):
            numbers.update(number for (number,) in database.execute(f"SELECT {query}"))
            counted |= query in _FULL_LISTS
    # A page that is half blank reads as games numbered 0.
    return sorted(n for n in numbers if isinstance(n, int) and n > 0), counted


def _whole_game(database: sqlite3.Connection, number: int) -> _Game | None:
    with suppress(sqlite3.DatabaseError, msgspec.DecodeError, TypeError):
        game = _read(database, number)
        if game and len(game.entries) == game.row["length"] and None not in game.row.values():
            msgspec.json.decode("[{}]".format(",".join([game.row["setup"], *game.entries])))
            return game
    return None


def _read(database: sqlite3.Connection, number: int) -> _Game | None:
    row = database.execute(f"SELECT {_FIELDS} FROM games WHERE id = ?", [number]).fetchone()
    if row is None:
        return None
    entries = database.execute("SELECT entry FROM entries WHERE game = ? ORDER BY number", [number])
    return _Game(dict(zip(_FIELDS.split(", "), row, strict=True)), [entry for (entry,) in entries])


def _merge(game: _Game, target: sqlite3.Connection) -> bool:
    """False if the target has all of it already. No move on either side is lost."""
    key = game.row["key"]
    (number,) = target.execute("SELECT max(id) FROM games WHERE key = ?", [key]).fetchone()
    if number is not None and (held := _read(target, number)):
        shared = min(len(held.entries), len(game.entries))
        if held.entries[:shared] != game.entries[:shared]:
            from hashlib import sha256  # It loads OpenSSL, which nothing else needs.

            # The two have gone separate ways. The same copy always gets the same new key.
            other = sha256(f"{key}/copy".encode()).hexdigest()[:32]
            return _merge(_Game(game.row | {"key": other}, game.entries), target)
        # The players may have been renamed here since the copy was made, which is no difference.
        if shared == len(game.entries):
            if game.row["finished"] and not game.row["goes_on"]:
                target.execute("UPDATE games SET goes_on = 0 WHERE id = ?", [number])
            return False
    number = target.execute(
        f"INSERT OR REPLACE INTO games (id, {_FIELDS}) VALUES (?{', ?' * len(game.row)})",
        [number, *game.row.values()],
    ).lastrowid
    target.executemany(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)",
        [(number, place, entry) for place, entry in enumerate(game.entries)],
    )
    return True
