"""Set Sudoku Table up in .venv, then run it or its tests. This needs only the standard library.

python3 packaging/bootstrap.py [ARGUMENTS]        play; the arguments go to sudoku-table
python3 packaging/bootstrap.py test [ARGUMENTS]   run the tests; the arguments go to pytest
python3 packaging/bootstrap.py install            only install, with the development tools
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

# Each library that Qt loads on Linux, and the Debian package that holds it.
FOR_DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
FOR_SOUND = {
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    "libva-x11.so.2": "libva-x11-2",
    "libXrandr.so.2": "libxrandr2",
}
FOR_PRINTERS = {"libcups.so.2": "libcups2"}
FOR_SCREEN_READER_TESTS = ["at-spi2-core", "dbus", "python3-pyatspi", "xauth", "xdotool", "xvfb"]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, stdout=sys.stderr, check=False).returncode == 0


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def apt_install(packages: "list[str]") -> bool:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        return False
    how = "sudo apt-get, which may ask for your password" if sudo else "apt-get"
    say(f"Installing these system packages with {how}: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "-y", "--no-install-recommends", *packages)


def provide_tools(tools: "dict[str, str]") -> None:
    """`tools` are programs, each with the Debian packages that hold it."""
    lacking = (packages for tool, packages in tools.items() if not shutil.which(tool))
    missing = sorted(set(" ".join(lacking).split()))
    if missing and not apt_install(missing):
        sys.exit(f"Install these with your package manager, and try again: {' '.join(missing)}")


def provide_system_libraries() -> None:
    wanted = {**FOR_DRAWING, **FOR_SOUND, **FOR_PRINTERS}
    missing = [library for library in wanted if not loads(library)]
    if missing and not apt_install([wanted[library] for library in missing]):
        needed_for = "its window" if FOR_DRAWING.keys() & missing else "sound or printers"
        say(
            f"For {needed_for}, Sudoku Table needs these libraries. "
            f"Install them with your package manager: {' '.join(missing)}"
        )


def provide_test_tools() -> None:
    """What the test that plays over AT-SPI needs. It is skipped without them, except in CI."""
    if not apt_install(FOR_SCREEN_READER_TESTS):
        sys.exit(f"These packages could not be installed: {' '.join(FOR_SCREEN_READER_TESTS)}")


def make_venv() -> None:
    say(f"Making a private Python environment in {VENV}")
    # Debian ships Python without the part that makes environments.
    if sys.platform == "linux" and not find_spec("ensurepip"):
        apt_install([f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"])
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("The environment could not be made. Install Python's venv module and try again.")


def install(extras: str) -> None:
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed"
    installed = stamp.read_text() if stamp.exists() and PYTHON.exists() else ""
    if installed in (recipe + extras, recipe + "[dev]"):
        return
    if not installed:
        make_venv()
    say("Installing Sudoku Table and what it needs. The first time takes a few minutes.")
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
    if not succeeds(*pip, "install", "--editable", f"{ROOT}{extras}"):
        sys.exit("The installation failed. Check the network connection and try again.")
    # Where Python may not cache as it goes, each launch would otherwise compile it all again.
    succeeds(PYTHON, "-m", "compileall", "-q", ROOT / "sudoku_table")
    stamp.write_text(recipe + extras)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Sudoku Table needs Python 3.11 or later. Get it from python.org.")
    if sys.platform == "linux":
        provide_system_libraries()
    verb = arguments[0] if arguments else ""
    install("[dev]" if verb in ("test", "install") else "")
    if verb == "install":
        return 0
    if verb == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "sudoku_table", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
