"""Backing up and restoring. A backup is a copy of the library, with the settings in a table."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sudoku_table._errors import SudokuTableError, cause_of
from sudoku_table._storage import database
from sudoku_table._storage.files import write_atomically
from sudoku_table._storage.library import Library
from sudoku_table._storage.restoring import NEWER
from sudoku_table._storage.rows import Copied
from sudoku_table._text import later, tr

SUFFIX = ".sudoku-backup"
_NOT_A_BACKUP = later("It is not a Sudoku Table backup, or is too damaged to be read.")


class Restored(NamedTuple):
    """What a backup held. `settings` is JSON text, and is empty for a plain copy of a library."""

    games: Copied
    settings: str


def is_backup(path: Path) -> bool:
    if not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(database.SIGNATURE)) == database.SIGNATURE
    return False


def back_up(library: Path, settings: str, path: Path) -> Copied:
    """Write the library and the settings to `path`. Safe to call from any thread."""
    _check_different_files(library, path)
    try:
        with TemporaryDirectory() as folder, closing(Library(Path(folder) / "copy")) as copy:
            copy.checkpoint()
            games = Copied(counted=True)
            if source := database.open_for_reading(library):
                with closing(source):
                    # One transaction, so that a game in play is copied as it stood at one moment.
                    source.execute("BEGIN")
                    games = copy.take_games_from(source)
            copy.close()
            with closing(sqlite3.connect(copy.path, isolation_level=None)) as finishing:
                finishing.execute("PRAGMA journal_mode = DELETE")
                finishing.execute("CREATE TABLE settings (json TEXT NOT NULL)")
                finishing.execute("INSERT INTO settings VALUES (?)", [settings])
            write_atomically(path, copy.path.read_bytes())
    except OSError as error:
        raise SudokuTableError(
            tr("{path} cannot be written ({cause}).", path=path, cause=cause_of(error))
        ) from error
    except sqlite3.Error as error:
        raise database.library_error(error) from error
    return games


def restore_backup(path: Path, library: Path) -> Restored:
    """Add a backup's games to the library, keeping its own. Safe to call from any thread."""
    _check_different_files(library, path)
    try:
        with closing(database.open_for_copying(path)) as source:
            _check_kind(source)
            with closing(Library(library)) as target:
                return Restored(target.take_games_from(source), _settings_in(source))
    except sqlite3.Error as error:
        raise SudokuTableError(tr(_NOT_A_BACKUP)) from error


def _check_different_files(library: Path, path: Path) -> None:
    if library.resolve() == path.resolve():
        raise SudokuTableError(
            tr("That is the file of saved games that is in use. Choose another.")
        )


def _check_kind(source: sqlite3.Connection) -> None:
    tables = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    if not {("games",), ("entries",), ("solved",)} <= set(tables):
        raise SudokuTableError(tr(_NOT_A_BACKUP))
    try:
        database.version_of(source)
    except database.Unavailable as error:
        raise SudokuTableError(tr(NEWER)) from error


def _settings_in(source: sqlite3.Connection) -> str:
    with suppress(sqlite3.DatabaseError):
        for (text,) in source.execute("SELECT json FROM settings"):
            return str(text)
    return ""
