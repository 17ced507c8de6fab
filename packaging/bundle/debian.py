"""The bundle as a .deb, with its place in the menu and its file types."""

import gzip
import hashlib
import shutil
import subprocess
from email.utils import formatdate
from pathlib import Path

from bundle.icons import SIDES, icon_file
from bundle.names import BUILD, DIST, FOLDER, NOTICES, PROGRAM, ROOT, VERSION
from sudoku_table._ui.app.desktop import APPLICATION_ID

_LINUX = ROOT / "packaging" / "linux"
_WORK = BUILD / "deb"
# dpkg-shlibdeps finds a package's own libraries only in a tree laid out like this.
_TREE = _WORK / "debian" / PROGRAM
_HOME = _TREE / "usr" / "lib" / PROGRAM
_MAINTAINER = "The Sudoku Table developers <nobody@sudoku-table.invalid>"
# The game goes on without these. The control file recommends what they need.
_OPTIONAL_PLUGINS = {"texttospeech", "printsupport"}


def make_deb() -> Path:
    shutil.rmtree(_WORK, ignore_errors=True)
    _lay_out_program()
    _lay_out_desktop_files()
    _lay_out_papers()
    architecture = _output_of("dpkg", "--print-architecture")
    _write_control_files(architecture)
    _set_permissions()
    deb = DIST / f"{PROGRAM}_{VERSION}_{architecture}.deb"
    _output_of("dpkg-deb", "--root-owner-group", "-Zxz", "--build", _TREE, deb)
    return deb


def _lay_out_program() -> None:
    """The X11 libraries that the bundle carries become dependencies here."""
    shutil.copytree(FOLDER, _HOME, symlinks=True, ignore=shutil.ignore_patterns("libxcb-*.so.?"))
    _place(f"usr/bin/{PROGRAM}").symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")


def _lay_out_desktop_files() -> None:
    """The system's own triggers refresh the menu and the file types, so there are no scripts."""
    for name, folder in (
        (f"{APPLICATION_ID}.desktop", "applications"),
        (f"{APPLICATION_ID}.metainfo.xml", "metainfo"),
        (f"{APPLICATION_ID}.xml", "mime/packages"),
    ):
        shutil.copy(_LINUX / name, _place(f"usr/share/{folder}/{name}"))
    for side in SIDES:
        place = f"usr/share/icons/hicolor/{side}x{side}/apps/{APPLICATION_ID}.png"
        shutil.copy(icon_file(side), _place(place))


def _lay_out_papers() -> None:
    folder = f"usr/share/doc/{PROGRAM}"
    (_HOME / NOTICES.name).rename(_place(f"{folder}/{NOTICES.name}"))
    licence = (_HOME / "LICENSE").rename(_place(f"{folder}/copyright"))
    others = f"The licences of Qt, Python and the rest are in {NOTICES.name}."
    licence.write_text(f"{licence.read_text()}\n{others}\n")
    changelog = (
        f"{PROGRAM} ({VERSION}) unstable; urgency=medium\n\n  * Version {VERSION}.\n\n"
        f" -- {_MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    _place(f"{folder}/changelog.gz").write_bytes(gzip.compress(changelog.encode(), mtime=0))
    shutil.copy(_LINUX / "lintian-overrides", _place(f"usr/share/lintian/overrides/{PROGRAM}"))


def _write_control_files(architecture: str) -> None:
    files = _files_in(_TREE)
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(_TREE)}\n" for f in files)
    _place("DEBIAN/md5sums").write_text("".join(sums))
    control = (_LINUX / "control.in").read_text()
    _place("DEBIAN/control").write_text(
        control.format(
            version=VERSION,
            architecture=architecture,
            maintainer=_MAINTAINER,
            kilobytes=sum(file.stat().st_size for file in files) // 1024,
            libraries=_linked_packages(),
        )
    )


def _linked_packages() -> str:
    binaries = [
        file
        for file in _files_in(_HOME)
        if file.parent.name not in _OPTIONAL_PLUGINS and file.read_bytes().startswith(b"\x7fELF")
    ]
    (_TREE.parent / "control").write_text(f"Source: {PROGRAM}\n")
    options = ["-O", "--warnings=0", "--ignore-missing-info", f"-l{_HOME / '_internal'}"]
    return _output_of("dpkg-shlibdeps", *options, *binaries).removeprefix("shlibs:Depends=")


def _set_permissions() -> None:
    for path in (_TREE, *_TREE.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == _HOME / PROGRAM else 0o644)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _place(name: str) -> Path:
    path = _TREE / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _output_of(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=_WORK, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.strip()
