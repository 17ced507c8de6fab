"""Code by others inside the bundle's binaries, which come without its notices."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from textwrap import fill

from msgspec import Struct, toml

from bundle.names import LICENCES

WIDTH = 79


class _Part(Struct, forbid_unknown_fields=True):
    licences: list[str]
    by: list[str]


def notices_inside(files: list[str]) -> Iterator[tuple[str, str]]:
    """The parts of each binary, and then each licence once."""
    listing = (LICENCES / "compiled-in.toml").read_bytes()
    used: set[str] = set()
    for binary, table in toml.decode(listing, type=dict[str, dict[str, _Part | str]]).items():
        if any(fnmatchcase(file, str(table["files"])) for file in files):
            parts = {name: part for name, part in table.items() if isinstance(part, _Part)}
            yield f"Inside {binary}", "\n\n".join(map(_credit, parts, parts.values()))
            used.update(*(part.licences for part in parts.values()))
    yield "Inside Python, as its manual lists them", kept_text("Python-parts")
    # These two are given with Qt itself.
    for name in sorted(used - {"GPL-3.0", "LGPL-3.0"}):
        yield f"The {name} licence, of the parts above that name it", kept_text(name)


def kept_text(name: str) -> str:
    return (LICENCES / f"{name}.txt").read_text("utf-8")


def _credit(name: str, part: _Part) -> str:
    terms = " and ".join(part.licences) or "no notice is asked for"
    holders = (f"  {holder.replace('©', 'Copyright ©')}" for holder in part.by)
    return "\n".join([fill(f"{name} ({terms})", WIDTH), *holders])
