"""Build the program that needs no Python, in dist/. Run: python3 packaging/make_bundle.py

This part needs only the standard library. It sets up build/venv, where `bundle` does the rest.
"""

import shutil
import subprocess
import sys
import venv

import bootstrap

VENV = bootstrap.ROOT / "build" / "venv"
PYTHON = VENV / bootstrap.PYTHON.relative_to(bootstrap.VENV)
# Each program that a build on Linux runs, and the Debian package that holds it.
TOOLS = {"objdump": "binutils", "strip": "binutils", "patchelf": "patchelf"}


def provide_tools() -> None:
    missing = sorted({package for tool, package in TOOLS.items() if not shutil.which(tool)})
    if missing and not bootstrap.apt_install(missing):
        sys.exit(f"Install these with your package manager, and try again: {' '.join(missing)}")


def main() -> int:
    if sys.platform == "linux":
        bootstrap.provide_system_libraries()
        provide_tools()
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    # Not editable: the bundle is made from what a wheel holds.
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
    if not bootstrap.succeeds(*pip, "install", f"{bootstrap.ROOT}[bundle]"):
        sys.exit("The installation failed. Check the network connection and try again.")
    return subprocess.call([PYTHON, "-m", "bundle"], cwd=bootstrap.ROOT / "packaging")


if __name__ == "__main__":
    sys.exit(main())
