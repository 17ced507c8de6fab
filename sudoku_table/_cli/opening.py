"""`sudoku-table FILE`."""

from pathlib import Path

from sudoku_table._cli.progress import page_progress
from sudoku_table._cli.puzzle_argument import bytes_of
from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.backup import is_backup
from sudoku_table._storage.opening import content_of
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.stored import StoredGame
from sudoku_table._ui.app.launch import open_window


def open_file(name: str) -> int:
    """A file that holds nothing to show is an error, and opens no window."""
    if is_backup(Path(name)):
        return open_window(None, file=Path(name))
    data = bytes_of(name)
    try:
        with page_progress() as reached:
            content = content_of(data, reached)
        if isinstance(content, StoredGame):
            restore(content, lambda: 0)
    except SudokuTableError as error:
        raise SudokuTableError(f"{name}: {error}") from error
    return open_window(None, content, *((None, data) if name == "-" else (Path(name), b"")))
