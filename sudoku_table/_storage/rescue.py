"""Setting a damaged library aside, rescuing its games, and telling the player what came back.

Each damaged library gets a folder. Until that holds a report, its rescue is still to be done.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from sudoku_table._storage import database
from sudoku_table._storage.copies import newest_sound_copy
from sudoku_table._storage.files import write_atomically
from sudoku_table._storage.rows import Copied, copy_games
from sudoku_table._text import plural, sentences, tr

_PREFIX = "damaged-games-"
_UNSEEN, _REPORT = "not-yet-seen.json", "rescue.json"


class Rescue(msgspec.Struct, frozen=True):
    """The result of a rescue, as counts of games.

    `read` came from the damaged file, and `from_the_copy` only from the copy made at `copied`.
    Unless `counted`, more than `lost` may be missing.
    """

    read: int
    from_the_copy: int
    copied: datetime | None
    lost: int
    counted: bool


class DamageReport(NamedTuple):
    """What to tell the player about a damaged library. `rescue` is None until it has finished."""

    folder: Path
    rescue: Rescue | None

    @property
    def words(self) -> str:
        done = self.rescue
        unfinished = tr(
            "Its games could not be rescued just now. Is the disk full? "
            "The rescue goes on the next time that you start."
        )
        return sentences(
            tr("The file of saved games was damaged."),
            _rescue_in_words(done) if done else unfinished,
            tr("What was left of it is kept in {folder}", folder=self.folder),
        )

    def mark_seen(self) -> None:
        with suppress(OSError):
            (self.folder / _UNSEEN).unlink()


def losses_in_words(lost: int, counted: bool) -> str:
    """A sentence about how many games were lost. Empty if none was."""
    if counted:
        return plural("{n} game was lost.", "{n} games were lost.", lost) if lost else ""
    if lost:
        return plural("At least {n} game was lost.", "At least {n} games were lost.", lost)
    return tr("There is no telling how many were lost.")


def set_aside(library: Path) -> None:
    """Move a damaged library into a rescue folder.

    The main file moves last. If the process is killed part-way, the same folder is used again.
    """
    begun = (each for each in unfinished_rescues(library) if not (each / library.name).exists())
    folder = next(begun, None) or Path(tempfile.mkdtemp(prefix=_PREFIX, dir=library.parent))
    (folder / _UNSEEN).touch()
    for part in reversed(database.parts_of(library)):
        with suppress(FileNotFoundError):
            part.replace(folder / part.name)


def unfinished_rescues(library: Path) -> list[Path]:
    folders = sorted(library.parent.glob(f"{_PREFIX}*"))
    return [each for each in folders if each.is_dir() and not (each / _REPORT).exists()]


def rescue(folder: Path, library: Path, fresh: sqlite3.Connection) -> None:
    """Merge the readable games into `fresh`, then the newest sound copy. Safe to repeat."""
    read, kept, copy = Copied(), Copied(), newest_sound_copy(library)
    with tempfile.TemporaryDirectory() as scratch, fresh:
        fresh.execute("BEGIN IMMEDIATE")
        if (folder / library.name).exists():
            with closing(_open_scratch_copy(folder / library.name, Path(scratch))) as damaged:
                read = copy_games(damaged, fresh)
        if copy:
            with closing(database.open_for_copying(copy.path)) as sound:
                kept = copy_games(sound, fresh)
    fresh.execute("PRAGMA wal_checkpoint(TRUNCATE)").close()
    if read.added or kept.added:
        (folder / _UNSEEN).touch()
    only_kept, lost = len(kept.whole - read.whole), len(read.lost - kept.whole)
    done = Rescue(len(read.whole), only_kept, copy.made if copy else None, lost, read.counted)
    write_atomically(folder / _REPORT, msgspec.json.encode(done))


def unseen_damage(library: Path) -> DamageReport | None:
    with suppress(OSError):
        for mark in sorted(library.parent.glob(f"{_PREFIX}*/{_UNSEEN}")):
            done = None
            with suppress(OSError, msgspec.DecodeError):
                done = msgspec.json.decode(mark.with_name(_REPORT).read_bytes(), type=Rescue)
            return DamageReport(mark.parent, done)
    return None


def _open_scratch_copy(damaged: Path, scratch: Path) -> sqlite3.Connection:
    """Open a scratch copy of a damaged file, first restoring the signature that SQLite needs."""
    for part in database.parts_of(damaged)[:2]:
        with suppress(FileNotFoundError):
            shutil.copyfile(part, scratch / part.name)
    with (scratch / damaged.name).open("r+b") as file:
        file.write(database.SIGNATURE)
    return database.open_for_copying(scratch / damaged.name)


def _rescue_in_words(done: Rescue) -> str:
    read = plural("{n} game was rescued from it.", "{n} games were rescued from it.", done.read)
    if not (done.copied and done.from_the_copy):
        return sentences(read, losses_in_words(done.lost, done.counted) or tr("None was lost."))
    came_back = plural(
        "{n} game came back from the copy of {date}, at {time}.",
        "{n} games came back from the copy of {date}, at {time}.",
        done.from_the_copy,
        date=done.copied.date(),
        time=f"{done.copied:%H:%M}",
    )
    return sentences(
        read if done.read else "",
        came_back,
        tr("What was played after that may be missing."),
        losses_in_words(done.lost, done.counted) if done.lost else "",
    )
