"""Loading Qt and the window as quickly as can be."""

import builtins
import gc
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.files import settings_path
from sudoku_table._ui.system.requirements import advice_for

if TYPE_CHECKING:
    from sudoku_table._rules.setup import Setup
    from sudoku_table._storage.opening import Content


def open_window(
    setup: "Setup | None", content: "Content | None" = None, file: Path | None = None
) -> int:
    if file:
        from sudoku_table._storage.inbox import handed_over

        if handed_over(file):
            return 0
    usual_import = builtins.__import__
    # Nothing made while loading is garbage, so looking for any only costs time.
    gc.disable()
    try:
        import_module("PySide6.QtWidgets")
        # PySide's own import reads the source of every module after it, for a feature that we
        # do not use.
        builtins.__import__ = usual_import
        from sudoku_table._ui.app.desktop import start_qt
        from sudoku_table._ui.app.window import Window

        application, window = start_qt(), Window()
        window.show_as_before(settings_path())
        from sudoku_table._ui.app.start import run
    except ImportError as error:
        raise SudokuTableError(advice_for(str(error))) from error
    finally:
        gc.freeze()
        gc.enable()
    return run(application, window, setup, content, file)


def run_speech(language: str = "en", engine: str = "") -> int:
    from sudoku_table._ui.speech.process import serve

    return serve(language, engine)
