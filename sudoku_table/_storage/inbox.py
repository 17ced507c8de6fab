"""Handing a file to the window that is already open, through a folder and with no socket.

The folder is there while a window is. Whoever removes a note from it must open that file.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sudoku_table._storage.files import log_path, write_whole

_LOOKS, _SECONDS_BETWEEN = 40, 0.05


def inbox_path() -> Path:
    return log_path().with_name("inbox")


def handed_over(file: Path) -> bool:
    """False if no window took it. After a crash the folder is there, and nobody looks in it."""
    note = inbox_path() / f"{os.urandom(6).hex()}.path"
    try:
        write_whole(note, os.fsencode(file.absolute()))
    except OSError:
        return False
    for _ in range(_LOOKS):
        if not note.exists():
            return True
        time.sleep(_SECONDS_BETWEEN)
    with suppress(FileNotFoundError):
        note.unlink()
        return False
    return True


def files_handed_over() -> Iterator[Path]:
    for note in inbox_path().glob("*.path"):
        with suppress(OSError):
            file = Path(os.fsdecode(note.read_bytes()))
            note.unlink()
            yield file
