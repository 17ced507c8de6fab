"""Where things are kept, and writing a file so that it is never left half written."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path, user_log_path

_FOLDER = "sudoku-table"


def settings_path() -> Path:
    return user_config_path(_FOLDER, appauthor=False) / "settings.json"


def library_path() -> Path:
    return user_data_path(_FOLDER, appauthor=False) / "games.sqlite3"


def log_path() -> Path:
    return user_log_path(_FOLDER, appauthor=False) / "errors.log"


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
