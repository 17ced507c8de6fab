"""Advice for a machine that cannot open the window.

The advice is needed when Qt cannot be loaded, so this file must work without Qt.
"""

import os
import re
import sys
from pathlib import Path


def missing_library(loader_error: str) -> str:
    found = re.search(r"lib[\w+.-]+?\.so[.\d]*(?=: cannot open)", loader_error)
    return found[0] if found else ""


def advice_for(loader_error: str) -> str:
    if library := missing_library(loader_error):
        advice = (
            f"The window needs the system library {library}. Install it with your package manager"
        )
        if getattr(sys, "frozen", False):
            return f"{advice}."
        return f"{advice}, or run python3 packaging/bootstrap.py in the Sudoku Table folder."
    return f"Qt could not be loaded ({loader_error}). Install Sudoku Table again."


def why_no_window(plugins: Path, qt_says: str) -> str:
    """What to tell the user after Qt has failed to start a platform."""
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if sys.platform != "linux" or platform != "xcb":
        return f"The window could not be opened. Qt says: {' '.join(qt_says.split())}"
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "There is no display to open the window on. Run Sudoku Table from a desktop."
    import ctypes  # Slow to import.

    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return advice_for(str(error))
    return f"The display {display} does not answer. Run Sudoku Table from a desktop."
