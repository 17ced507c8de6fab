"""Entry points for the window and the speech process, which load Qt as quickly as possible."""

import builtins
import gc
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from sudoku_table._errors import SudokuTableError
from sudoku_table._ui.system.requirements import advice_for

if TYPE_CHECKING:
    from sudoku_table._rules.setup import Setup
    from sudoku_table._storage.opening import Content


def open_window(
    setup: "Setup | None",
    content: "Content | None" = None,
    file: Path | None = None,
    piped: bytes = b"",
) -> int:
    """Run the window until it closes, and return the exit status.

    It opens on the game in `setup`, a `file`, the `piped` input, or else the home screen. `content`
    is that file or input, if it has been read already.
    """
    usual_import = builtins.__import__
    # Importing makes no garbage, so collecting now would only cost time.
    gc.disable()
    try:
        import_module("PySide6.QtWidgets")
        # Remove PySide's import hook. It reads the source of every later module, for a feature
        # that we do not use.
        builtins.__import__ = usual_import
        from sudoku_table._ui.app.start import run
    except ImportError as error:
        raise SudokuTableError(advice_for(str(error))) from error
    finally:
        gc.freeze()
        gc.enable()
    return run(setup, content, file, piped)


def run_speech(language: str = "en", engine: str = "") -> int:
    from sudoku_table._ui.speech.process import serve

    return serve(language, engine)
