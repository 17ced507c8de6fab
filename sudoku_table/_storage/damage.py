"""Setting a damaged library aside, and a report on it that waits until the player has seen it."""

import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from sudoku_table._storage.copying import Copied
from sudoku_table._storage.database import parts_of
from sudoku_table._storage.files import write_whole
from sudoku_table._text import plural, sentences, tr

_PREFIX = "damaged-games-"
_UNSEEN = "not-yet-seen.json"


class DamageReport(NamedTuple):
    folder: Path
    rescue: Copied

    @property
    def words(self) -> str:
        rescued = self.rescue.added + self.rescue.already_there
        return sentences(
            tr("The file of saved games was damaged."),
            plural("{n} game was rescued.", "{n} games were rescued.", rescued),
            losses_in_words(self.rescue) or tr("None was lost."),
            tr("The damaged file is kept, as it was, in {folder}", folder=self.folder),
        )

    def store(self) -> None:
        write_whole(self.folder / _UNSEEN, msgspec.json.encode(self.rescue))

    def mark_seen(self) -> None:
        with suppress(OSError):
            (self.folder / _UNSEEN).unlink()


def losses_in_words(copied: Copied) -> str:
    """Empty if nothing was lost."""
    if copied.counted:
        lost = plural("{n} game was lost.", "{n} games were lost.", copied.lost)
        return lost if copied.lost else ""
    if copied.lost:
        return plural("At least {n} game was lost.", "At least {n} games were lost.", copied.lost)
    return tr("There is no telling how many were lost.")


def set_aside(library: Path) -> Path:
    """The report comes first, so that even a kill in the middle of the rescue is told of."""
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=library.parent))
    try:
        DamageReport(folder, Copied()).store()
        with suppress(FileNotFoundError):
            for part in parts_of(library):
                part.rename(folder / part.name)
    finally:
        if not (folder / library.name).exists():
            DamageReport(folder, Copied()).mark_seen()
            folder.rmdir()
    return folder / library.name


def unseen_damage(library: Path) -> DamageReport | None:
    with suppress(OSError):
        for report in sorted(library.parent.glob(f"{_PREFIX}*/{_UNSEEN}")):
            with suppress(msgspec.DecodeError):
                return DamageReport(
                    report.parent, msgspec.json.decode(report.read_bytes(), type=Copied)
                )
    return None
