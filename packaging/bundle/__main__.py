"""Draw the icons, freeze the program, try it, and pack it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from checks.commands import check_commands, check_languages

from bundle.debian import make_deb
from bundle.icons import write_icons
from bundle.names import BUILD, DIST, FOLDER, MAC_APP, NOTICES, PROGRAM, RECIPE, ROOT, VERSION


def freeze() -> None:
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    places = [f"--workpath={BUILD}", f"--distpath={DIST}"]
    spec = RECIPE / f"{PROGRAM}.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, *places, spec], check=True)
    for paper in (NOTICES, ROOT / "LICENSE"):
        shutil.copy(paper, FOLDER)


def strip_python() -> None:
    """Built from source, it is mostly debugging symbols, and searches the builder's folders."""
    inside = FOLDER / "_internal"
    libraries = [*inside.glob("libpython*"), *inside.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
    subprocess.run(["patchelf", "--remove-rpath", *libraries], check=True)


def pack() -> Path:
    stem = DIST / f"{PROGRAM}-{VERSION}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        # Python's zip files lose the links that frameworks are made of.
        archive = f"{stem}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", MAC_APP, archive], check=True)
    else:
        kind = "zip" if sys.platform == "win32" else "gztar"
        archive = shutil.make_archive(str(stem), kind, DIST, PROGRAM)
    return Path(archive)


def megabytes(path: Path) -> float:
    files = (file for file in (path, *path.rglob("*")) if file.is_file() and not file.is_symlink())
    return sum(file.stat().st_size for file in files) / 1e6


def main() -> None:
    write_icons()
    freeze()
    if sys.platform == "linux":
        strip_python()
    on_mac = sys.platform == "darwin"
    check_commands((MAC_APP / "Contents" / "MacOS" if on_mac else FOLDER) / PROGRAM)
    check_languages(MAC_APP if on_mac else FOLDER)
    made = [MAC_APP if on_mac else FOLDER, pack()]
    if sys.platform == "linux" and shutil.which("dpkg-shlibdeps"):
        made.append(make_deb())
    elif sys.platform == "linux":
        print("No .deb was made. It needs Debian or Ubuntu, with dpkg-dev installed.")
    for path in made:
        print(f"{megabytes(path):6.1f} MB  {path.relative_to(ROOT)}")


main()
