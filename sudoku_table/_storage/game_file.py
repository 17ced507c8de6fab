"""One game as a JSON file, to be opened elsewhere."""

import json
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from sudoku_table._errors import SudokuTableError
from sudoku_table._storage.files import write_whole
from sudoku_table._storage.restoring import NEWER
from sudoku_table._storage.stored import StoredGame

FORMAT = "sudoku-table-game"
VERSION = 1
MOST_MEGABYTES = 10
_NOT_OURS = "It is not a Sudoku Table game."


class _Label(Struct):
    version: int


def write_game(path: Path, game: StoredGame) -> None:
    """One field or entry to a line, which is short and can still be read."""
    fields = {"format": FORMAT, "version": VERSION, **asdict(game)}
    entries = b",\n".join(b"    " + msgspec.json.encode(entry) for entry in fields.pop("entries"))
    fields["entries"] = msgspec.Raw(b"[\n%b\n  ]" % entries)
    lines = (b'  "%b": %b' % (k.encode(), msgspec.json.encode(v)) for k, v in fields.items())
    try:
        write_whole(path, b"{\n%b\n}\n" % b",\n".join(lines))
    except OSError as error:
        raise SudokuTableError(f"{path} cannot be written ({error.strerror}).") from error


def read_game(path: Path) -> StoredGame:
    """The file's shape is checked here, and its moves by `restore`."""
    most = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise SudokuTableError(f"It cannot be read ({error.strerror}).") from error
    if len(content) > most:
        raise SudokuTableError(f"It is too large. A game file is at most {MOST_MEGABYTES} MB.")
    try:
        return _decoded(content)
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        raise SudokuTableError(f"Something in it has been changed or lost. {error}") from error


def _decoded(content: bytes) -> StoredGame:
    try:
        fields = json.loads(content)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise SudokuTableError("It is empty.") from error
        if FORMAT not in error.doc:
            raise SudokuTableError(_NOT_OURS) from error
        whole = error.doc.count("{") == error.doc.count("}")
        cause = f"damaged at line {error.lineno}" if whole else "cut short"
        raise SudokuTableError(f"The file is {cause}. Try a fresh copy of it.") from error
    except (ValueError, RecursionError) as error:
        raise SudokuTableError(_NOT_OURS) from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SudokuTableError(_NOT_OURS)
    if msgspec.convert(fields, _Label).version > VERSION:
        raise SudokuTableError(NEWER)
    return msgspec.json.decode(msgspec.json.encode(fields), type=StoredGame)
