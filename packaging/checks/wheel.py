"""Build the wheel, install it outside the checkout, and run every mode and command from there.

Run in packaging/: python -m checks.wheel
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import Distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from bootstrap import ROOT

from checks.commands import check_commands, output_of


def pip(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    subprocess.run([*command, *arguments], check=True)


def lend_requirements(of: Distribution, site_packages: Path) -> None:
    """Link to the copies that are installed here, which saves downloading Qt again."""
    for requirement in of.requires or ():
        if "extra ==" not in requirement:
            for needed in distributions(name=re.split(r"[^\w.-]", requirement)[0]):
                for top in {file.parts[0] for file in needed.files or ()} - {"..", "__pycache__"}:
                    if not (site_packages / top).exists():
                        (site_packages / top).symlink_to(str(needed.locate_file(top)))
                lend_requirements(needed, site_packages)


def check_resources(installed: Path) -> None:
    def files_in(folder: Path) -> set[str]:
        return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}

    if missing := files_in(ROOT / "resources") - files_in(installed):
        sys.exit(f"The wheel lacks these resources: {', '.join(sorted(missing))}")


def check_wheel(folder: Path) -> None:
    environment = folder / "venv"
    python = environment / "bin" / "python"
    site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(environment)}))
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    venv.create(environment, symlinks=True)
    pip("--python", python, "install", "--no-deps", *folder.glob("*.whl"))
    (installed,) = distributions(path=[str(site_packages)])
    lend_requirements(installed, site_packages)
    check_resources(site_packages / "sudoku_table" / "resources")
    check_commands(environment / "bin" / "sudoku-table")
    tour = shutil.copy(ROOT / "packaging" / "checks" / "modes.py", folder)
    print(output_of(folder, python, tour), end="")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        check_wheel(Path(scratch))
