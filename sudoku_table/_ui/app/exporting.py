"""Writing a game to a file of the player's choice."""

from datetime import datetime
from pathlib import Path

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.game_file import write_game
from sudoku_table._storage.stored import StoredGame
from sudoku_table._text import tr
from sudoku_table._ui.app.frame import Frame
from sudoku_table._ui.widgets.dialogs import Run
from sudoku_table._ui.widgets.file_dialogs import choose_file_to_write


def export(frame: Frame, game: StoredGame, then: Run | None = None) -> None:
    def write(path: Path) -> None:
        try:
            write_game(path, game)
        except SudokuTableError as error:
            dialogs.tell(tr("The game was not exported"), str(error), then)
        else:
            dialogs.tell(
                tr("Exported"), tr("Any Sudoku Table can open it from {path}", path=path), then
            )

    dialogs = frame.dialogs
    name = f"Sudoku {datetime.fromtimestamp(game.started // 1000):%Y-%m-%d %H.%M}.json"
    choose_file_to_write(frame, tr("Export the game"), name, write, then)
