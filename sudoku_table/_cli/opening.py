"""`sudoku-table FILE`."""

from pathlib import Path

from sudoku_table._cli.puzzle_argument import bytes_of
from sudoku_table._errors import SudokuTableError
from sudoku_table._pictures.kinds import is_picture
from sudoku_table._storage.backup import is_backup
from sudoku_table._storage.opening import content_of
from sudoku_table._storage.restoring import restore
from sudoku_table._storage.stored import StoredGame
from sudoku_table._ui.app.launch import open_window


def open_file(name: str) -> int:
    """Open a file in the window. If it holds nothing to show, raise without opening one.

    Pages are slow to read, so a picture file with several is left for the window to read.
    """
    if is_backup(Path(name)):
        return open_window(None, file=Path(name))
    data = bytes_of(name)
    try:
        content = None if _has_pages(data) else content_of(data, lambda step, steps: None)
        if isinstance(content, StoredGame):
            restore(content, lambda: 0)
    except SudokuTableError as error:
        raise SudokuTableError(f"{name}: {error}") from error
    if name == "-":
        return open_window(None, content, None, data)
    return open_window(None, content, Path(name), b"")


def _has_pages(data: bytes) -> bool:
    if not is_picture(data):
        return False
    from sudoku_table._pictures.pages import page_count  # Slow to import.

    return page_count(data) > 1
