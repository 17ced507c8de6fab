"""What the build is called, and where its parts go."""

from importlib.metadata import version
from pathlib import Path

PROGRAM = "sudoku-table"
TITLE = "Sudoku Table"
VERSION = version(PROGRAM)

RECIPE = Path(__file__).resolve().parent
LICENCES = RECIPE / "licences"
ROOT = RECIPE.parents[1]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
NOTICES = BUILD / "THIRD-PARTY-NOTICES.txt"
FOLDER = DIST / PROGRAM
MAC_APP = DIST / f"{TITLE}.app"
