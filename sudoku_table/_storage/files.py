"""Where things are kept, and writing a file so that it is never left half written."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path, user_data_path, user_log_path

_FOLDER = "sudoku-table"


def settings_path() -> Path:
    return user_config_path(_FOLDER, appauthor=False) / "settings.json"


def library_path() -> Path:
    return user_data_path(_FOLDER, appauthor=False) / "games.sqlite3"


def log_path() -> Path:
    return user_log_path(_FOLDER, appauthor=False) / "errors.log"


def flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's cache. A network share may refuse the full sync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file atomically: the old one stays until the new one is complete."""
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        # Write directly: a pipe accepts it, and a folder or read-only file raises the usual error.
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            flush_to_disk(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def storable(path: Path) -> str:
    """The absolute path as text that JSON can hold, with undecodable bytes replaced."""
    return os.fsencode(path.absolute()).decode(errors="replace")
