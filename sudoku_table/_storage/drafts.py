"""Puzzles that are half typed in or half checked. Each is a small file of its own."""

from contextlib import suppress
from pathlib import Path
from typing import Literal
from zlib import crc32

import msgspec

from sudoku_table._rules.drafts import Transcript
from sudoku_table._storage.files import write_atomically
from sudoku_table._storage.rows import new_key
from sudoku_table._sudoku.grid import Grid

MOST_LOOKED_AT = 5


class StoredDraft(msgspec.Struct, frozen=True):
    """A draft as it is saved on disk.

    `played` is when it last changed, in milliseconds since 1970. `worked` is False if it was only
    opened. Version 1 lacks that field, so its drafts count as worked on.
    """

    key: str
    played: int
    transcript: Transcript
    cursor: int = 0
    worked: bool = True
    version: Literal[1, 2] = 2


class Drafts:
    """The folder of saved drafts."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def newest_first(self) -> list[StoredDraft]:
        """All the drafts, newest first. Unreadable files are skipped and left alone."""
        found = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, ValueError, msgspec.MsgspecError):
                draft = msgspec.json.decode(path.read_bytes(), type=StoredDraft)
                found.append(
                    msgspec.structs.replace(
                        draft, key=path.stem, cursor=draft.cursor % len(draft.transcript.starters)
                    )
                )
        return sorted(found, key=lambda draft: draft.played, reverse=True)

    def opened(self, transcript: Transcript) -> StoredDraft:
        """The draft for something that was opened. The same picture again gives the same one."""
        if not transcript.picture:
            return StoredDraft(new_key(), 0, transcript, worked=False)
        key = f"{crc32(transcript.picture):08x}{len(transcript.picture):08x}"
        known = (draft for draft in self.newest_first() if draft.key == key)
        return next(known, StoredDraft(key, 0, transcript, worked=False))

    def keep(self, draft: StoredDraft) -> bool:
        """Save a draft, or delete it if it is empty. Returns False if that failed.

        Only drafts that were never worked on are deleted to make room.
        """
        path = self._path(draft)
        try:
            if not any(draft.transcript.starters):
                path.unlink(missing_ok=True)
                return True
            if not path.exists():
                self._folder.mkdir(parents=True, exist_ok=True)
                if not draft.worked:
                    looked_at = [each for each in self.newest_first() if not each.worked]
                    for old in looked_at[MOST_LOOKED_AT - 1 :]:
                        self._path(old).unlink()
            write_atomically(path, msgspec.json.encode(draft))
        except OSError:
            return False
        return True

    def forget(self, starters: Grid) -> None:
        """Delete the drafts of this puzzle, once a game has begun on it."""
        for draft in self.newest_first():
            if draft.transcript.starters == starters:
                with suppress(OSError):
                    self._path(draft).unlink()

    def _path(self, draft: StoredDraft) -> Path:
        return self._folder / f"{draft.key}.json"
