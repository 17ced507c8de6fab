"""Where the frozen program starts."""

import os
import sys
from multiprocessing import freeze_support
from pathlib import Path

from sudoku_table._cli.main import main

# Windows gives a program with no console no streams.
if sys.stdout is None:
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if len(sys.argv) == 2 and Path(sys.argv[1]).is_file():
        sys.argv.insert(1, "--open")

# On Windows and macOS, each worker of `simulate` is this program started again.
freeze_support()
sys.exit(main())
