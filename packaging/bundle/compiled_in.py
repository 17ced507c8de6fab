"""Code by others inside Qt's and Python's binaries, which come without its notices."""

from collections.abc import Iterator
from textwrap import fill

from msgspec import Struct, toml

from bundle.names import LICENCES

WIDTH = 79


class _Part(Struct, forbid_unknown_fields=True):
    licences: list[str]
    by: list[str]


def notices_inside(qt_modules: list[str]) -> Iterator[tuple[str, str]]:
    """The parts of each binary, and then each licence once."""
    listing = (LICENCES / "compiled-in.toml").read_bytes()
    parts = toml.decode(listing, type=dict[str, dict[str, _Part]])
    titles = {module: f"Inside Qt {module}" for module in qt_modules if module in parts}
    titles["Python"] = "Inside Python"
    for binary, title in titles.items():
        yield title, "\n\n".join(_credit(name, part) for name, part in parts[binary].items())
    yield "Inside Python, as its manual lists them", kept_text("Python-parts")
    used = {name for binary in titles for part in parts[binary].values() for name in part.licences}
    # These two are given with Qt itself.
    for name in sorted(used - {"GPL-3.0", "LGPL-3.0"}):
        yield f"The {name} licence, of the parts above that name it", kept_text(name)


def kept_text(name: str) -> str:
    return (LICENCES / f"{name}.txt").read_text("utf-8")


def _credit(name: str, part: _Part) -> str:
    terms = " and ".join(part.licences) or "public domain or CC0"
    holders = (f"  {holder.replace('©', 'Copyright ©')}" for holder in part.by)
    return "\n".join([fill(f"{name} ({terms})", WIDTH), *holders])
