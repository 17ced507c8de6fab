"""Build the program that needs no Python, in dist/. Run: python3 packaging/make_bundle.py

This part needs only the standard library. It sets up build/venv, where `bundle` does the rest.
"""

import subprocess
import sys
import venv

import bootstrap

VENV = bootstrap.ROOT / "build" / "venv"
PYTHON = VENV / bootstrap.PYTHON.relative_to(bootstrap.VENV)


def main() -> int:
    if sys.platform == "linux":
        bootstrap.provide_system_libraries()
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    # Not editable: the bundle is made from what a wheel holds.
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
    if not bootstrap.succeeds(*pip, "install", f"{bootstrap.ROOT}[bundle]"):
        sys.exit("The installation failed. Check the network connection and try again.")
    return subprocess.call([PYTHON, "-m", "bundle"], cwd=bootstrap.ROOT / "packaging")


if __name__ == "__main__":
    sys.exit(main())
