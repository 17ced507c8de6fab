"""Loading Qt and the window as quickly as can be."""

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
    """Open on a game, a `file`, what was `piped` in, or home. `content` is that, already read."""
    usual_import = builtins.__import__
    # Nothing made while loading is garbage, so looking for any only costs time.
    gc.disable()
    try:
        import_module("PySide6.QtWidgets")
        # PySide's own import reads the source of every module after it, for a feature that we
        # do not use.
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
