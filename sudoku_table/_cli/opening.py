"""`sudoku-table FILE`."""

from pathlib import Path

from sudoku_table._cli.puzzle_argument import text_of
from sudoku_table._errors import SudokuTableError
from sudoku_table._formats import read_text
from sudoku_table._storage.backup import is_backup
from sudoku_table._storage.game_file import is_game, read_game
from sudoku_table._storage.restoring import restore
from sudoku_table._ui.app.launch import open_window


def open_file(name: str) -> int:
    """A file that holds nothing to show is an error, and opens no window."""
    if is_backup(Path(name)):
        return open_window(None, file=Path(name))
    text = text_of(name)
    try:
        if is_game(text):
            restore(read_game(text), lambda: 0)
        else:
            read_text(text)
    except SudokuTableError as error:
        raise SudokuTableError(f"{name}: {error}") from error
    return open_window(None, text, None if name == "-" else Path(name))
