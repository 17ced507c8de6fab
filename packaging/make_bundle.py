"""Build the program that needs no Python, in dist/.

python3 packaging/make_bundle.py             for this system
python3 packaging/make_bundle.py --windows   for Windows, on Linux, under Wine

This part needs only the standard library. It sets up a Python, in which `bundle` does the rest.
"""

import argparse
import shutil
import subprocess
import sys
import tomllib
import venv

import bootstrap
import wine

VENV = bootstrap.ROOT / "build" / "venv"
PYTHON = VENV / bootstrap.PYTHON.relative_to(bootstrap.VENV)
PACKAGING = bootstrap.ROOT / "packaging"
# Each program that a build on Linux runs, and the Debian packages that hold it.
TOOLS = {"objdump": "binutils", "strip": "binutils", "patchelf": "patchelf"}


def make_installer() -> None:
    if not shutil.which("makensis"):
        sys.exit("The installer is made by NSIS. Put its makensis on the PATH, and try again.")
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    installer = bootstrap.ROOT / "dist" / f"sudoku-table-{project['version']}-setup.exe"
    settings = (f"-DVERSION={project['version']}", f"-DINSTALLER={installer}")
    subprocess.run(
        [
            "makensis",
            "-V2",
            "-INPUTCHARSET",
            "UTF8",
            *settings,
            PACKAGING / "windows/installer.nsi",
        ],
        check=True,
    )
    print(f"{installer.stat().st_size / 1e6:6.1f} MB  {installer.relative_to(bootstrap.ROOT)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--windows", action="store_true", help="build the Windows installer")
    for_windows = parser.parse_args().windows or sys.platform == "win32"
    under_wine = for_windows and sys.platform != "win32"
    if under_wine:
        bootstrap.provide_tools(wine.TOOLS | {"makensis": "nsis"})
    elif sys.platform == "linux":
        bootstrap.provide_system_libraries()
        bootstrap.provide_tools(TOOLS)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    # Not editable: the bundle is made from what a wheel holds.
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
    requirement = f"{bootstrap.ROOT}[bundle]"
    if under_wine:
        wine.provide(pip, requirement)
        # Wine cannot delete the links that a build for Linux left there.
        shutil.rmtree(bootstrap.ROOT / "dist" / "sudoku-table", ignore_errors=True)
        bootstrap.say("Freezing the program under Wine. This takes a few minutes.")
        failure = wine.run_python("-m", "bundle", cwd=PACKAGING)
    elif bootstrap.succeeds(*pip, "install", requirement):
        failure = subprocess.call([PYTHON, "-m", "bundle"], cwd=PACKAGING)
    else:
        sys.exit("The installation failed. Check the network connection and try again.")
    if failure:
        sys.exit(failure)
    if for_windows:
        make_installer()


if __name__ == "__main__":
    main()
