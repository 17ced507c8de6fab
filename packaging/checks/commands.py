"""Run each command of an installed `sudoku-table`, away from the checkout and from saved games."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import ROOT

from checks.samples import PUZZLE, write_samples

_EXPECTED = {
    "--version": "sudoku-table ",
    "cards --json": '"number":500',
    "games --json": "",
    "simulate kling --games 4 --json": '"games":4',
    "print --card 17 -o card.pdf": "",
    f"print --puzzle {PUZZLE} -o page.pdf": "",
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
    def expect(command: str, expected: str) -> None:
        output = output_of(folder, *program, *command.split(), **variables)
        if expected not in output:
            sys.exit(f"{command} should print {expected}, but printed:\n{output[:500]}")

    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for command, expected in _EXPECTED.items():
            expect(command, expected)
        if b"Atkinson" not in (folder / "card.pdf").read_bytes():
            sys.exit("The printed card is not set in Atkinson Hyperlegible.")
        for name in write_samples(folder, folder / "page.pdf"):
            expect(f"puzzles {name} --json", PUZZLE)


def check_languages(bundle: Path) -> None:
    """Each language needs our texts, our guide and Qt's texts."""
    for ours in (ROOT / "resources" / "translations").glob("*.qm"):
        code = ours.stem.partition("_")[2]
        for name in (ours.name, f"help_{code}/screens/home.jpg", f"qtbase_{code}.qm"):
            if not any(bundle.rglob(name)):
                sys.exit(f"The bundle lacks {name}.")
