"""Low-level access to the library's SQLite file: opening, migrating and flushing it."""

import os
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from sudoku_table._errors import SudokuTableError, cause_of
from sudoku_table._storage.files import flush_to_disk, write_atomically
from sudoku_table._text import later, tr

# The statements that bring the schema from each version to the next. Add; never edit.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
            started INTEGER NOT NULL, played INTEGER NOT NULL,
            time INTEGER NOT NULL, length INTEGER NOT NULL,
            finished INTEGER NOT NULL, goes_on INTEGER NOT NULL,
            summary TEXT NOT NULL, setup TEXT NOT NULL)""",
        "CREATE INDEX to_continue ON games (played) WHERE goes_on",
        "CREATE INDEX history ON games (played) WHERE finished",
        """CREATE TABLE entries (
            game INTEGER NOT NULL, number INTEGER NOT NULL, entry TEXT NOT NULL,
            PRIMARY KEY (game, number)) WITHOUT ROWID""",
        "CREATE TABLE solved (puzzle TEXT PRIMARY KEY) WITHOUT ROWID",
    ),
    ("CREATE INDEX beginnings ON games (started)",),
)

SIGNATURE = b"SQLite format 3\0"
_NOT_OUR_TABLES = re.compile("no such (table|column)|has .*column|already exists|file format")
_SECONDS_TO_WAIT_FOR_A_LOCK = 0.25
_CAUSES = {
    #: These are causes, which follow a sentence about what could not be saved or read.
    sqlite3.SQLITE_FULL: later("the disk is full"),
    sqlite3.SQLITE_READONLY: later("its folder cannot be written to"),
    sqlite3.SQLITE_CANTOPEN: later("its folder cannot be written to"),
    sqlite3.SQLITE_BUSY: later("another program is holding the library"),
    sqlite3.SQLITE_IOERR: later("the disk is full or failing"),
}
_FLUSHER = ThreadPoolExecutor(1)
_WAITING_FOR_A_FLUSH: set[Path] = set()


class Damaged(SudokuTableError):
    """The library's file is corrupt or missing, or is not a library."""


class Unavailable(SudokuTableError):
    """The library cannot be used just now. The message is the cause, as part of a sentence."""


def library_error(error: sqlite3.Error | OSError) -> SudokuTableError:
    """Convert a SQLite or system error to `Damaged` or `Unavailable`."""
    if isinstance(error, OSError):
        return Unavailable(tr("its folder cannot be written to ({cause})", cause=cause_of(error)))
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # SQLite's generic error means damage only if the message is about the file's contents.
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or _NOT_OUR_TABLES.search(
        str(error)
    ):
        return Damaged(tr("the library is damaged"))
    return Unavailable(tr(_CAUSES[code]) if code in _CAUSES else str(error))


def open_for_writing(path: Path) -> sqlite3.Connection:
    if not path.exists():
        _create(path)
    database = _connect(path, "mode=rw")
    try:
        version = version_of(database)
        database.execute("PRAGMA journal_mode = WAL")
        # A commit then survives a killed process, and after `flush_soon` a power cut too.
        database.execute("PRAGMA synchronous = NORMAL")
        # Without this, macOS leaves the bytes in the drive's cache. Other systems ignore it.
        database.execute("PRAGMA fullfsync = ON")
        if version < len(MIGRATIONS):
            _migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def _create(path: Path) -> None:
    """Create the file atomically, so that an empty file is always a sign of damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as new:
        _migrate(new)
        write_atomically(path, new.serialize())


def open_for_reading(path: Path) -> sqlite3.Connection | None:
    """A read-only connection, or None if no game has been stored yet."""
    if not path.is_file():
        return None
    try:
        return _if_initialised(_connect(path, "mode=ro"))
    except sqlite3.OperationalError:
        return _if_initialised(_connect(path, _reading_access(path)))


def _if_initialised(database: sqlite3.Connection) -> sqlite3.Connection | None:
    with ExitStack() as unless_kept:
        unless_kept.callback(database.close)
        if not version_of(database):
            return None
        unless_kept.pop_all()
    return database


def check_signature(path: Path) -> None:
    """Raise `Damaged` if the file does not start with SQLite's signature.

    If a killed process left a log, SQLite would overwrite a foreign file without noticing. Call
    this only while no connection is open, as closing the file drops the process's locks.
    """
    with suppress(OSError), path.open("rb") as file:
        if file.read(len(SIGNATURE)) != SIGNATURE:
            raise Damaged(tr("the library is damaged"))


def flush_soon(path: Path) -> None:
    """Push the log to the disk on another thread, so that a slow disk never holds up a move."""

    def flush() -> None:
        _WAITING_FOR_A_FLUSH.discard(path)
        with suppress(OSError), _beside(path, "-wal").open("r+b") as log:
            flush_to_disk(log.fileno())

    if path not in _WAITING_FOR_A_FLUSH:
        _WAITING_FOR_A_FLUSH.add(path)
        _FLUSHER.submit(flush)


def open_for_copying(path: Path) -> sqlite3.Connection:
    """A read-only connection that reads whatever it can, even from a truncated file."""
    database = _connect(path, _reading_access(path))
    # This lets SQLite open a file that is shorter than its header says. Nothing is written.
    database.execute("PRAGMA writable_schema = ON")
    return database


def parts_of(path: Path) -> tuple[Path, ...]:
    return path, _beside(path, "-wal"), _beside(path, "-shm")


def uri_of(path: PurePath) -> str:
    """The file URI for SQLite. `Path.as_uri` makes a network server the host, which it refuses."""
    name = path.as_posix()
    return "file://" + quote(os.fsencode(name if name.startswith("/") else f"/{name}"), safe="/:")


def _reading_access(path: Path) -> str:
    """The URI option for reading. Unless the file is immutable, SQLite needs a scratch file."""
    log = _beside(path, "-wal")
    return "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"


def _connect(path: Path, access: str) -> sqlite3.Connection:
    database = sqlite3.connect(
        f"{uri_of(path.absolute())}?{access}",
        timeout=_SECONDS_TO_WAIT_FOR_A_LOCK,
        isolation_level=None,
        uri=True,
    )
    # One game's corrupt text must not fail a query that lists the others.
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def version_of(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Unavailable(tr("the library belongs to a newer Sudoku Table"))
    return version


def _migrate(database: sqlite3.Connection) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[version_of(database) :]:
            for statement in statements:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
