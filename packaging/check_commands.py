"""Run each command of an installed `sudoku-table`, away from the checkout and from saved games."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

_PUZZLE = "003020600900305001001806400008102900700000008006708200002609500800203009005010300"
_EXPECTED = {
    "--version": "sudoku-table ",
    "cards --json": '"number":500',
    "games --json": "",
    "puzzles puzzle.sdm --json": '"solutions": "one"',
    "puzzles puzzle.opensudoku --json": '"solutions": "one"',
    "puzzles puzzle.html --json": '"solutions": "one"',
    "simulate kling --games 4 --json": '"games":4',
    "print --card 17 -o card.pdf": "",
    f"print --puzzle {_PUZZLE.replace('0', '.')} -o page.pdf": "",
    "puzzles page.pdf --json": _PUZZLE.replace("0", "."),
}
_SECONDS_ALLOWED = 120


def output_of(folder: Path, *command: str | Path, **variables: str) -> str:
    """Run with no display and with `folder` for a home. Stop the check if that fails."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    environment |= {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "STATE")}
    environment |= {f"WIN_PD_OVERRIDE_{kind}APPDATA": str(folder) for kind in ("", "LOCAL_")}
    environment |= {"HOME": str(folder), "QT_QPA_PLATFORM": "offscreen", **variables}
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        input="",
        capture_output=True,
        text=True,
        timeout=_SECONDS_ALLOWED,
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stderr}")
    return done.stdout


def check_commands(*program: str | Path, **variables: str) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _write_puzzles(folder)
        for command, expected in _EXPECTED.items():
            output = output_of(folder, *program, *command.split(), **variables)
            if expected not in output:
                sys.exit(f"{command} should print {expected}, but printed:\n{output[:500]}")
        if b"Atkinson" not in (folder / "card.pdf").read_bytes():
            sys.exit("The printed card is not set in Atkinson Hyperlegible.")


def _write_puzzles(folder: Path) -> None:
    """XML and HTML are each read by a library of their own."""
    cells = [f"<td>{digit.strip('0')}</td>" for digit in _PUZZLE]
    rows = "".join(f"<tr>{''.join(cells[at : at + 9])}</tr>" for at in range(0, 81, 9))
    (folder / "puzzle.sdm").write_text(_PUZZLE)
    (folder / "puzzle.html").write_text(f"<table>{rows}</table>")
    (folder / "puzzle.opensudoku").write_text(f'<opensudoku><game data="{_PUZZLE}"/></opensudoku>')
