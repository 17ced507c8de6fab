"""The licence of everything that is in the bundle."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path, PurePath
from textwrap import fill

from pi_heif import libheif_info
from PySide6.QtCore import qVersion

from bundle.compiled_in import WIDTH, kept_text, notices_inside
from bundle.names import PROGRAM, TITLE, VERSION
from bundle.origins import Entry, debian_package_of, distribution_of

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.py)", re.IGNORECASE)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)(?:\.so\.6|\.dll)?")
_QT_SOURCES = "https://download.qt.io/official_releases"
_MICROSOFT = re.compile(r"(?:vcruntime|msvcp|concrt|vcomp)140.*\.dll", re.IGNORECASE)
_QT_DISTRIBUTIONS = ("pyside6", "shiboken6")


def notices_for(entries: list[Entry]) -> str:
    files = [entry for entry in entries if entry[2] != "SYMLINK" and entry[1] not in (None, "-")]
    names = [PurePath(place).name for place, _, _ in files]
    modules = sorted({found[1] for name in names if (found := _QT_LIBRARY.fullmatch(name))})
    notices = dict([_of_qt(modules), _of_python(), *notices_inside(names)])
    if any(name.startswith("libicu") for name in names):
        notices["ICU, which comes with Qt"] = kept_text("ICU")
    if runtime := sorted(set(filter(_MICROSOFT.fullmatch, names))):
        words = (
            f"{', '.join(runtime)}. Copyright (C) Microsoft Corporation. These are Distributable "
            "Code under the licence terms of Microsoft Visual Studio, and are used unchanged."
        )
        notices["Microsoft's Visual C++ runtime"] = fill(words, WIDTH)
    if any("sqlite3" in name for name in names):
        notices["SQLite"] = "Its authors have placed it in the public domain."
    notices.update([_of_heif(), *_of_ffmpeg(files), *_of_packages(files), *_of_system(files)])
    contents = "\n".join(f"  {title}" for title in notices)
    rule = "=" * WIDTH
    sections = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in notices.items())
    opening = f"{TITLE} {VERSION} comes with this work of others:\n\n{contents}\n"
    return "\n".join([opening, *sections])


def _of_qt(modules: list[str]) -> tuple[str, str]:
    """Qt's wheels hold no licence texts, so copies are kept in licences/."""
    paragraphs = (
        "Copyright (C) The Qt Company Ltd. and other contributors. Used unchanged, under "
        "version 3 of the GNU Lesser General Public License. That licence follows, and then "
        "the GNU General Public License, to which it adds permissions.",
        f"The Qt libraries here are {', '.join(modules)}. They and the bindings are separate "
        "files in the PySide6 and shiboken6 folders, which you may replace with your own builds.",
        "These archives hold the source code, with the code by others that is compiled into Qt "
        "and listed below:",
    )
    qt, bindings = qVersion(), distribution("shiboken6").version
    preface = [fill(paragraph, WIDTH) for paragraph in paragraphs] + [
        f"{_QT_SOURCES}/qt/{qt.rpartition('.')[0]}/{qt}/single/qt-everywhere-src-{qt}.tar.xz",
        f"{_QT_SOURCES}/QtForPython/pyside6/PySide6-{bindings}-src/"
        f"pyside-setup-everywhere-src-{bindings}.tar.xz",
    ]
    title = f"Qt {qt}, with PySide6 and Shiboken6 {bindings}"
    return title, "\n\n".join([*preface, kept_text("LGPL-3.0"), kept_text("GPL-3.0")])


def _of_heif() -> tuple[str, str]:
    found = libheif_info()
    versions = {"libheif": found["libheif"], "libde265": found["decoders"]["libde265"].split()[-1]}
    words = (
        "Copyright (C) struktur AG and Dirk Farin. These read HEIC photos. They are separate "
        "files, used unchanged under version 3 of the GNU Lesser General Public License, which is "
        "given with Qt. Their source code is in:"
    )
    archives = (
        f"https://github.com/strukturag/{name}/releases/download/v{version}/{name}-{version}.tar.gz"
        for name, version in versions.items()
    )
    return "libheif and libde265", "\n\n".join([fill(words, WIDTH), *archives])


def _of_ffmpeg(files: list[Entry]) -> Iterator[tuple[str, str]]:
    """OpenCV links it on Linux and macOS. The library itself holds its version and its terms."""
    for library in (Path(source) for place, source, _ in files if "libavutil" in place):
        code = library.read_bytes().decode("latin-1")
        (version,) = set(re.findall(r"FFmpeg version n?([0-9][0-9.]+)", code))
        (terms,) = set(re.findall(r"libavutil license: ([ -~]+)", code))
        words = f"It comes with OpenCV, as separate files, under the {terms}. Its source is in:"
        archive = f"https://ffmpeg.org/releases/ffmpeg-{version}.tar.xz"
        yield f"FFmpeg {version}", f"{fill(words, WIDTH)}\n\n{archive}"


def _of_python() -> tuple[str, str]:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    licence = min(Path(folder).glob("LICENSE*.txt"))
    return f"Python {platform.python_version()}", licence.read_text("utf-8")


def _of_packages(files: list[Entry]) -> Iterator[tuple[str, str]]:
    owners = {owner.name: owner for _, source, _ in files if (owner := distribution_of(source))}
    # The executable itself is PyInstaller's loader.
    owners["pyinstaller"] = distribution("pyinstaller")
    for name, owner in sorted(owners.items()):
        if name != PROGRAM and not name.lower().startswith(_QT_DISTRIBUTIONS):
            yield f"{name} {owner.version}", _licence_of(owner)


def _of_system(files: list[Entry]) -> Iterator[tuple[str, str]]:
    for place, source, kind in sorted(files):
        is_borrowed = kind == "BINARY" and not distribution_of(source)
        if is_borrowed and (package := debian_package_of(source)):
            yield place, Path("/usr/share/doc", package, "copyright").read_text("utf-8")


def _licence_of(owner: Distribution) -> str:
    texts = [
        file.read_binary().decode(errors="replace")
        for file in owner.files or ()
        if file.parts[1:2] == ("licenses",) or _LICENCE_FILE.match(file.name)
    ]
    if not texts:
        sys.exit(f"{owner.name} is in the bundle, but comes with no licence text.")
    return "\n\n".join(dict.fromkeys(texts))
