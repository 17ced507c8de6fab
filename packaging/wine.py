"""Windows' Python on Linux, in build/wine. Every workaround for Wine is in this file."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import bootstrap

HOME = bootstrap.ROOT / "build" / "wine"
PREFIX = HOME / "prefix"
PYTHON = HOME / "python" / "python.exe"
TOOLS = {"wine": "wine wine64", "objdump": "binutils", "ld": "binutils"}
PACKAGES = PYTHON.parent / "Lib" / "site-packages"
_SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
# No Mono, Gecko, Linux menu entries or debugger. NumPy needs more of the C library than Wine has.
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b"
VARIABLES = {"WINEPREFIX": str(PREFIX), "WINEDLLOVERRIDES": _OVERRIDES, "WINEDEBUG": "-all"}
# pip judges "only on Windows" by the system that it runs on.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
# For another system pip takes only wheels, and these are published without one.
_WITHOUT_WHEELS = ("lzstring",)
# grimp needs bcryptprimitives.dll, which Wine 8 lacks.
TESTS_IT_CANNOT_RUN = ("tests/test_structure.py",)
# Wine has few precise timers, and a test that never waits uses them up.
WARNING_THAT_IT_CAUSES = "Failed to create a precise timer"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def environment() -> dict[str, str]:
    return os.environ | VARIABLES


def start(*command: str | Path, cwd: Path | None = None, **variables: str) -> subprocess.Popen[str]:
    """Through pipes, since Python dies at once if its standard error is a file."""
    return subprocess.Popen(
        ["wine", *command],
        cwd=cwd,
        env=environment() | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def run(*command: str | Path) -> str:
    """Its output. A failure ends the build."""
    program = start(*command)
    output, _ = program.communicate()
    if program.returncode:
        sys.exit(f"{' '.join(map(str, command))} ended with {program.returncode}:\n{output}")
    return output


def run_python(*arguments: str, cwd: Path) -> int:
    """Its exit status. What it prints is passed on as it comes."""
    variables = {
        "WINEPATH": windows_path(PYTHON.parent / "Library" / "bin"),
        # Qt's offscreen platform finds no fonts by itself.
        "WINEQT_QPA_FONTDIR": windows_path(PACKAGES / "fontpkg_atkinson_hyperlegible" / "files"),
    }
    with start(PYTHON, "-u", *arguments, cwd=cwd, **variables) as python:
        assert python.stdout
        for line in python.stdout:
            print(line.rstrip(), flush=True)
    return python.returncode


def provide(pip: tuple[str | Path, ...], requirement: str) -> None:
    """Set up whatever is missing, and install `requirement` afresh."""
    if not PYTHON.exists():
        _from_conda_forge("python=3.11", PYTHON.parent)
    bootstrap.say(f"Installing the Windows packages in {PACKAGES}")
    shutil.rmtree(PACKAGES, ignore_errors=True)
    windows = ("--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:")
    target = ("--no-compile", f"--target={PACKAGES}", f"--find-links={HOME / 'wheels'}")
    if not (
        bootstrap.succeeds(*pip, "wheel", "--no-deps", "-w", HOME / "wheels", *_WITHOUT_WHEELS)
        and bootstrap.succeeds(*pip, "install", *windows, *target, requirement, *_WINDOWS_ONLY)
    ):
        sys.exit("The installation failed. Check the network connection and try again.")
    if not (_SYSTEM / "icuuc.dll").exists():
        _make_prefix()


def _from_conda_forge(package: str, folder: Path) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Windows' Python is fetched with micromamba. Install that, and try again.")
    bootstrap.say(f"Fetching {package} for Windows from conda-forge into {folder}")
    create = ("micromamba", "create", "--yes", "--quiet", "--platform=win-64", f"--prefix={folder}")
    if not bootstrap.succeeds(*create, "--override-channels", "--channel=conda-forge", package):
        sys.exit(f"{package} could not be fetched. Check the network connection and try again.")


def _make_prefix() -> None:
    bootstrap.say(f"Making a Wine prefix in {PREFIX}")
    run("wineboot", "-i")
    run("winecfg", "-v", "win10")
    subprocess.run(["wineserver", "--wait"], env=environment(), check=True)
    # Wine's colour management aborts when Qt reads these.
    for profile in _SYSTEM.glob("spool/drivers/color/*.icm"):
        profile.unlink()
    # Wine links the desktop and the documents to the builder's own.
    for folder in filter(Path.is_symlink, list(PREFIX.glob("drive_c/users/*/*"))):
        folder.unlink()
        folder.mkdir()
    (_SYSTEM / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON.parent / "ucrtbase.dll", _SYSTEM)
    _supply_icu()


def _supply_icu() -> None:
    """Windows has ICU with plain names. conda-forge's end in its version, so they are forwarded."""
    _from_conda_forge("icu", HOME / "icu")
    libraries = list((HOME / "icu" / "Library" / "bin").glob("icu*[0-9].dll"))
    for library in libraries:
        shutil.copy(library, _SYSTEM)
    version = libraries[0].stem[-2:]
    listing = subprocess.check_output(
        ["objdump", "-p", PACKAGES / "PySide6/Qt6Core.dll"], text=True
    )
    imported = listing.partition("DLL Name: icuuc.dll")[2].partition("\n\n")[0]
    names = re.findall(r"\s((?:u\w*|UCNV)_\w+)$", imported, re.M)
    forwards = "".join(f"{name} = icuuc{version}.{name}_{version}\n" for name in names)
    (HOME / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{forwards}")
    link = ("ld", "-m", "i386pep", "--shared", "-e", "0", HOME / "icuuc.def")
    subprocess.run([*link, "-o", _SYSTEM / "icuuc.dll"], check=True)
