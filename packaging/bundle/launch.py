"""Where the frozen program starts."""

import os
import sys
from multiprocessing import freeze_support
from pathlib import Path

from sudoku_table._cli.main import main

# Windows gives a program with no console no streams.
has_console = sys.stdout is not None
if not has_console:
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

# On Windows and macOS, each worker of `simulate` is this program started again.
freeze_support()
sys.exit(main(None if has_console else ["--open", *sys.argv[1:2]]))
