"""Where a bundled file came from."""

import shutil
import subprocess
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

# PyInstaller's record of a file: its place in the bundle, its source, and its kind.
Entry = tuple[str, str, str]


def distribution_of(source: str) -> Distribution | None:
    return _distributions_by_file().get(Path(source).resolve())


@cache
def debian_package_of(source: str) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    # A pattern, because /lib and /usr/lib are one folder and dpkg knows only one of the names.
    pattern = "*/" + "/".join(Path(source).parts[-2:])
    found = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    return found.stdout.partition(":")[0] or None


@cache
def _distributions_by_file() -> dict[Path, Distribution]:
    return {
        Path(file.locate()).resolve(): distribution
        for distribution in distributions()
        for file in distribution.files or ()
    }
