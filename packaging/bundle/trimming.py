"""Choosing, from all that PyInstaller finds, the files that the program uses."""

import sys
from fnmatch import fnmatch
from pathlib import PurePath

from PyInstaller.depend.bindepend import get_imports

from bundle.origins import Entry, debian_package_of, distribution_of

UNUSED_MODULES = [
    # The program is offline and packs nothing. These would bring OpenSSL and other libraries.
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "_uuid"),
    *("tkinter", "curses", "pydoc", "unittest", "setuptools", "pkg_resources"),
    *("PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageQt"),
    # PyInstaller adds these to QtMultimedia.
    *("PySide6.QtMultimediaWidgets", "PySide6.QtConcurrent"),
]

_PLUGINS = (
    *("platforms/*qxcb.*", "platforms/*qwayland*", "platforms/*qoffscreen.*"),
    *("platforms/qwindows.*", "platforms/*qcocoa.*"),
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    "platformthemes/*xdgdesktopportal*",
    *("wayland-shell-integration/*xdg-shell*", "wayland-decoration-client/*"),
    # Without this one, Qt draws no title bar on Wayland.
    "wayland-graphics-integration-client/*wayland-egl*",
    # For the desktop's icons in the file chooser.
    *("iconengines/*qsvgicon*", "imageformats/*qsvg*"),
    # The checking screen shows a JPEG.
    "imageformats/*qjpeg*",
    # Sound effects need no FFmpeg, whose plugin would bring Qt Quick too.
    *("multimedia/windowsmedia*", "multimedia/*darwinmedia*"),
    *("texttospeech/*", "printsupport/*"),
)

# Qt needs these on X11, and many desktops lack them. Every other Linux library is the
# system's own, since a copy could clash with its graphics drivers, fonts or sound.
_XCB_HELPERS = tuple(
    f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")
)
# Windows 10 has the C library. The rest is for finding faces, and for Qt's own tests.
_NOT_NEEDED = ("api-ms-win-*", "ucrtbase.dll", "haarcascade*", "*texttospeech_mock*")
_LOADED_BY_NAME = ("python", "pdfium")


def trimmed(entries: list[Entry]) -> list[Entry]:
    wanted = [entry for entry in entries if _is_wanted(entry)]
    unused = _unused_libraries(wanted) | {
        _library_name(entry[0]) for entry in set(entries) - set(wanted) if entry[2] == "BINARY"
    }
    return [entry for entry in wanted if _library_name(entry[0]) not in unused]


def _is_wanted(entry: Entry) -> bool:
    place, source, kind = PurePath(entry[0]), entry[1], entry[2]
    if any(fnmatch(place.name.lower(), name) for name in _NOT_NEEDED):
        return False
    if _is_in_qt(place, "plugins"):
        return any(fnmatch("/".join(place.parts[-2:]), plugin) for plugin in _PLUGINS)
    if _is_in_qt(place, "translations"):
        return place.name.startswith("qtbase_")
    if sys.platform == "linux" and kind == "BINARY" and not distribution_of(source):
        is_helper = place.name.startswith(_XCB_HELPERS) and bool(debian_package_of(source))
        return is_helper or place.name.startswith("libpython")
    return True


def _is_in_qt(place: PurePath, folder: str) -> bool:
    return place.parts[0] == "PySide6" and folder in place.parts


def _unused_libraries(entries: list[Entry]) -> set[str]:
    """Those that no Python module or Qt plugin leads to, once the other plugins have gone."""
    unused: dict[str, str] = {}
    to_follow = []
    for place, source, kind in entries:
        by_name = any(name in PurePath(place).name.lower() for name in _LOADED_BY_NAME)
        if kind == "BINARY" and not by_name and not _is_in_qt(PurePath(place), "plugins"):
            unused[_library_name(place)] = source
        elif kind in ("BINARY", "EXTENSION"):
            to_follow.append(source)
    while to_follow:
        needed = {_library_name(name) for name, _ in get_imports(to_follow.pop())}
        to_follow += [unused.pop(name) for name in needed & unused.keys()]
    return set(unused)


def _library_name(place: str) -> str:
    """A link to a library shares its name, and so does every part of a macOS framework."""
    path = PurePath(place.lower())
    frameworks = (folder.stem for folder in path.parents if folder.suffix == ".framework")
    return next(frameworks, path.name)
