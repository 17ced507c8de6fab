"""Automatic dated copies of the library, for a rescue to fall back on."""

import re
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from sudoku_table._storage import database
from sudoku_table._storage.files import flush_to_disk
from sudoku_table._storage.rows import whole_row
from sudoku_table._text import tr

_DAYS_KEPT = 3
_DATE = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(r"(.+), (\d+) games\.sqlite3")
_ONE_AT_A_TIME = Lock()


class Copy(NamedTuple):
    """One automatic copy: when it was made, and how many games it holds."""

    made: datetime
    games: int
    path: Path


def copies_of(library: Path) -> list[Copy]:
    """The library's copies, newest first."""
    found = []
    with suppress(OSError):
        for path in _folder_for(library).iterdir():
            with suppress(ValueError):
                if name := _NAME.fullmatch(path.name):
                    found.append(Copy(datetime.strptime(name[1], _DATE), int(name[2]), path))
    return sorted(found, reverse=True)


def newest_sound_copy(library: Path) -> Copy | None:
    return next((copy for copy in copies_of(library) if _is_sound(copy.path)), None)


def make_copy(library: Path, now: datetime) -> None:
    """Copy the library if it has changed. Thread-safe. Raises `Damaged` or `Unavailable`."""
    with _ONE_AT_A_TIME:
        part = _folder_for(library) / "unfinished.part"
        try:
            if _has_changed(library) and (games := _copy(library, part)):
                kept = part.replace(part.with_name(f"{now:{_DATE}}, {games} games.sqlite3"))
                _drop_old_copies(library, kept)
        except (sqlite3.Error, OSError) as error:
            raise database.library_error(error) from error
        finally:
            for each in database.parts_of(part):
                with suppress(OSError):
                    each.unlink()


def _folder_for(library: Path) -> Path:
    return library.with_name("copies")


def _has_changed(library: Path) -> bool:
    parts = [part.stat() for part in database.parts_of(library)[:2] if part.exists()]
    changed = max((part.st_mtime_ns for part in parts if part.st_size), default=0)
    return changed > max((copy.path.stat().st_mtime_ns for copy in copies_of(library)), default=0)


def _copy(library: Path, part: Path) -> int:
    """Copy the library to `part`, and return how many intact games the copy holds."""
    if not (source := database.open_for_reading(library)):
        return 0
    part.parent.mkdir(exist_ok=True)
    part.unlink(missing_ok=True)
    with closing(source), closing(sqlite3.connect(part, isolation_level=None)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    if not _is_sound(part):
        raise database.Damaged(tr("the library is damaged"))
    with closing(database.open_for_copying(part)) as copy:
        numbers = copy.execute("SELECT id FROM games").fetchall()
        games = sum(whole_row(copy, number) is not None for (number,) in numbers)
    with part.open("r+b") as file:
        flush_to_disk(file.fileno())
    return games


def _is_sound(path: Path) -> bool:
    with suppress(sqlite3.Error, OSError), closing(database.open_for_copying(path)) as copy:
        copy.execute("PRAGMA writable_schema = OFF")
        copy.execute("SELECT 1 FROM games, entries, solved LIMIT 0")
        return bool(copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)])
    return False


def _drop_old_copies(library: Path, latest: Path) -> None:
    """Delete all copies but the latest, the fullest, and the last of each recent day.

    The fullest stays so that copies of an emptied library cannot push it out.
    """
    copies = copies_of(library)
    last_of_each_day = {copy.made.date(): copy.path for copy in reversed(copies)}
    kept = {latest, max(copies, key=lambda copy: copy.games).path}
    kept |= set(list(last_of_each_day.values())[-_DAYS_KEPT:])
    for copy in copies:
        if copy.path not in kept:
            copy.path.unlink()
